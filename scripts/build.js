// Builds everything, or the parts named: `npm run build -- cli`. The kernels are built whenever they have changed.
import { chmodSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'rolldown';
import generate from './lib/generated.js';
import { filesIn, ROOT, runNode, tool } from './lib/project.js';
import { markBuilt } from './lib/ready.js';

const VERB_FILE = /^src\/cli\/(cache|serve|(?:sudoku|cube|torus)\/[a-z]+)\.ts$/;

/** Ordinary runs need these, and each costs milliseconds to find and load as a package of its own. */
const BUNDLED = ['d3-dsv', 'saxes', 'xmlchars/.*', 'valibot', 'commander', 'env-paths', 'is-safe-filename'];

/** @returns {void} */
function buildLibrary() {
  if (!runNode([tool('typescript-native', 'tsc'), '-p', 'tsconfig.library.json'], ['ignore', 2, 2]))
    process.exit(1);
}

/**
 * The command is bundled as CommonJS: Node's module loader alone would double what it adds to start-up.
 * @returns {Promise<void>}
 */
async function buildCli() {
  const dir = join(ROOT, 'dist/cli');
  const entries = filesIn('src/cli/entries').map((file) => [basename(file, '.ts'), file]);
  const verbs = filesIn('src/cli').flatMap((file) => {
    const name = VERB_FILE.exec(file)?.[1];
    return name ? [[`verb-${name.replace('/', '-')}`, file]] : [];
  });
  rmSync(dir, { recursive: true, force: true });
  await build({
    cwd: ROOT,
    input: Object.fromEntries([...entries, ...verbs]),
    platform: 'node',
    external: new RegExp(`^(?!(?:${BUNDLED.join('|')})$|[./]|src/|[A-Za-z]:[\\\\/])`),
    output: {
      dir,
      format: 'cjs',
      exports: 'named',
      entryFileNames: '[name].cjs',
      chunkFileNames: 'part-[name].cjs',
      // Parts export through getters, which V8 will not inline in a hot loop. No export ever changes, so a copy will do.
      footer: ({ isEntry }) => (isEntry ? '' : 'module.exports = { ...module.exports };'),
      // Each file and each byte adds to start-up, so what most verbs load is one small file.
      codeSplitting: { groups: [{ name: 'shared', minShareCount: 15 }] },
      minify: { compress: false, mangle: false },
    },
  });
  chmodSync(join(dir, 'main.cjs'), 0o755);
}

/** @returns {Promise<void>} */
async function buildPage() {
  const vite = await import('vite');
  await vite.build({ configFile: join(ROOT, 'web/vite.config.js'), configLoader: 'native' });
}

const PARTS = { library: buildLibrary, cli: buildCli, web: buildPage };
const named = process.argv.slice(2);
if (named.length === 0) {
  console.error('Building…');
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
}
generate();
for (const [name, buildPart] of Object.entries(PARTS)) {
  if (named.length === 0 || named.includes(name)) await buildPart();
}
if (named.length === 0) markBuilt();
