// Runs every check and then the tests. Arguments go to Vitest alone: `npm test -- torus`.
import { execFile } from 'node:child_process';
import { CHROMIUM } from './lib/chromium.js';
import { ROOT, runNode, tool } from './lib/project.js';
import { getReady } from './lib/ready.js';

await getReady();

// The package checks pack the project, which must not build it again.
process.env.npm_config_ignore_scripts = 'true';

const filters = process.argv.slice(2);
const checks = {
  lint: [tool('eslint'), '--max-warnings', '0', '.'],
  format: [tool('prettier'), '--check', '--log-level', 'warn', '.'],
  types: [tool('typescript', 'tsc')],
  'page types': [tool('typescript', 'tsc'), '-p', 'web'],
  imports: [tool('dependency-cruiser', 'depcruise'), 'src', 'web/src'],
  package: [tool('publint'), '--strict'],
  'package types': [tool('@arethetypeswrong/cli', 'attw'), '--pack', '--format', 'ascii'],
};

if (!process.env.GRIDWRIGHT_DATA) {
  console.log('GRIDWRIGHT_DATA is not set, so the tests on public data sets will be skipped.');
}
if (!CHROMIUM) {
  console.log(
    'No Chromium is on the path or in GRIDWRIGHT_CHROMIUM, so the tests of the page will be skipped.',
  );
}

/** @type {string[]} */
const failed = [];
const waiting = filters.length === 0 ? Object.entries(checks) : [];

/**
 * Takes checks until none is left, and shows what a failing one printed.
 * @returns {Promise<void>}
 */
async function takeChecks() {
  for (let check = waiting.shift(); check; check = waiting.shift()) {
    const [name, args] = check;
    const [error, stdout] = await new Promise((resolve) => {
      execFile(process.execPath, args, { cwd: ROOT, maxBuffer: Infinity }, (...outcome) => resolve(outcome));
    });
    console.log(error ? `== ${name}: FAILED\n${stdout}${error.message}` : `== ${name}: passed`);
    if (error) failed.push(name);
  }
}

// The lint takes as long as all the others together.
await Promise.all([takeChecks(), takeChecks()]);
if (!runNode([tool('vitest'), 'run', ...filters])) failed.push('tests');
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(', ')}`);
  process.exitCode = 1;
}
