import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * The files at or below a path of the project, with forward slashes.
 * @param {string} path
 * @returns {string[]}
 */
export function filesIn(path) {
  const full = join(ROOT, path);
  if (!existsSync(full)) return [];
  if (!statSync(full).isDirectory()) return [path];
  return readdirSync(full)
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

/**
 * Changes whenever one of the files does.
 * @param {string[]} files
 * @returns {string}
 */
export function fingerprint(files) {
  const hash = createHash('sha1');
  for (const file of files) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

/**
 * Runs a script with this Node in the project's folder, and says whether it succeeded.
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} stdio
 * @returns {boolean}
 */
export function runNode(args, stdio = 'inherit') {
  return spawnSync(process.execPath, args, { cwd: ROOT, stdio }).status === 0;
}

/**
 * The script behind an installed package's command. Running it directly needs no shell.
 * @param {string} packageName
 * @param {string} command
 * @returns {string}
 */
export function tool(packageName, command = packageName) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}
