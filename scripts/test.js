// Runs every check and then the tests. Arguments go to Vitest alone: `npm test -- torus`.
import { CHROMIUM } from './lib/chromium.js';
import { runNode, tool } from './lib/project.js';
import { getReady } from './lib/ready.js';

await getReady();

// The package checks pack the project, which must not build it again.
process.env.npm_config_ignore_scripts = 'true';

const filters = process.argv.slice(2);
const checks = {
  format: [tool('prettier'), '--check', '--log-level', 'warn', '.'],
  lint: [tool('eslint'), '--max-warnings', '0', '.'],
  types: [tool('typescript', 'tsc')],
  'page types': [tool('typescript', 'tsc'), '-p', 'web'],
  imports: [tool('dependency-cruiser', 'depcruise'), 'src', 'web/src'],
  package: [tool('publint'), '--strict'],
  'package types': [tool('@arethetypeswrong/cli', 'attw'), '--pack', '--format', 'ascii'],
};
const steps = { ...(filters.length === 0 ? checks : {}), tests: [tool('vitest'), 'run', ...filters] };

if (!process.env.GRIDWRIGHT_DATA) {
  console.log('GRIDWRIGHT_DATA is not set, so the tests on public data sets will be skipped.');
}
if (!CHROMIUM) {
  console.log(
    'No Chromium is on the path or in GRIDWRIGHT_CHROMIUM, so the tests of the page will be skipped.',
  );
}
const failed = [];
for (const [name, args] of Object.entries(steps)) {
  console.log(`\n== ${name}`);
  if (!runNode(args)) failed.push(name);
}
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(', ')}`);
  process.exitCode = 1;
}
