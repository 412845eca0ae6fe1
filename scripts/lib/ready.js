// Installs and builds when needed. Imports no package, since it runs before any is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { filesIn, fingerprint, ROOT, runNode } from './project.js';

const INSTALL_STAMP = join(ROOT, 'node_modules', '.gridwright-installed');
const BUILD_STAMP = join(ROOT, '.build', 'built');
const LOCK = join(ROOT, '.build', 'lock');

/**
 * Standard input and output belong to the user's command.
 * @type {import('node:child_process').StdioOptions}
 */
const ASIDE = ['ignore', 2, 2];

/** @type {(file: string) => string | undefined} */
const contents = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

/** @returns {string} */
function sourceFingerprint() {
  const inputs = [
    'src',
    'kernels',
    'web',
    'scripts',
    'package.json',
    'package-lock.json',
    'tsconfig.library.json',
  ];
  return fingerprint(inputs.flatMap(filesIn).filter((file) => !/^src\/generated\/|\.test\.ts$/.test(file)));
}

/** @returns {void} */
export function markBuilt() {
  mkdirSync(join(ROOT, '.build'), { recursive: true });
  writeFileSync(BUILD_STAMP, sourceFingerprint());
}

/** @returns {boolean} */
function install() {
  const wanted = fingerprint(['package-lock.json']);
  if (contents(INSTALL_STAMP) === wanted) return true;
  console.error('Installing dependencies…');
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  const npm = process.env.npm_execpath;
  const installed = npm?.endsWith('npm-cli.js')
    ? runNode([npm, ...args], ASIDE)
    : spawnSync(`npm ${args.join(' ')}`, { cwd: ROOT, stdio: ASIDE, shell: true }).status === 0;
  if (installed) writeFileSync(INSTALL_STAMP, wanted);
  return installed;
}

/** @returns {boolean} */
function isBuilt() {
  const outputs = ['dist/cli/main.cjs', 'dist/web/index.html', 'src/generated', 'node_modules'];
  return (
    outputs.every((path) => existsSync(join(ROOT, path))) && contents(BUILD_STAMP) === sourceFingerprint()
  );
}

/** @returns {boolean} */
function lockIsAbandoned() {
  try {
    process.kill(Number(contents(LOCK)), 0);
    return false;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH';
  }
}

/**
 * Both ends of `npm start … | npm start …` start at once, and only one may build.
 * @returns {Promise<void>}
 */
async function takeLock() {
  mkdirSync(join(ROOT, '.build'), { recursive: true });
  for (;;) {
    try {
      writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
      return;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
      if (lockIsAbandoned()) rmSync(LOCK, { force: true });
      else await sleep(200);
    }
  }
}

/**
 * Returns once the project is installed and built; ends the process if it cannot be.
 * @returns {Promise<void>}
 */
export async function getReady() {
  if (isBuilt()) return;
  await takeLock();
  const ready = isBuilt() || (install() && runNode(['scripts/build.js'], ASIDE));
  rmSync(LOCK, { force: true });
  if (!ready) process.exit(2);
}
