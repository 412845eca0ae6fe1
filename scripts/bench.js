// Runs each bench/NAME.bench.ts in a process of its own: `npm run bench -- [NAME…] [--peer NAME=COMMAND]…`.
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { filesIn, ROOT, runNode } from './lib/project.js';
import { getReady } from './lib/ready.js';

await getReady();
const { build } = await import('rolldown');

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string', multiple: true, default: [] } },
});
const all = filesIn('bench')
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => basename(file, '.bench.ts'));
const chosen = all.filter(
  (name) => positionals.length === 0 || positionals.some((word) => name.includes(word)),
);
if (chosen.length === 0) {
  console.error(`No such benchmark. There are: ${all.join(', ')}`);
  process.exit(2);
}

for (const name of chosen) {
  const file = join(ROOT, '.build/bench', `${name}.js`);
  await build({
    cwd: ROOT,
    input: `./bench/${name}.bench.ts`,
    platform: 'node',
    external: /^(?![./]|[A-Za-z]:[\\/])/,
    output: { file, codeSplitting: false },
  });
  console.log(`\n## ${name}\n`);
  if (!runNode([file, ...values.peer])) process.exitCode = 1;
}
