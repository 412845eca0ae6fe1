// COMMAND was typed in one folder and runs in another, so the paths in it are made absolute.
import { existsSync } from 'node:fs';
import { basename, delimiter, normalize, resolve } from 'node:path';
import type { Program } from '../../node/supervise.js';

const CLASS_PATH_OPTION = /^(?:-cp|-classpath|--class-path|--module-path)$/;
const SHELL = /^(?:ba|da|z)?sh$/;
/** A word of a shell's script, with its quotes and escapes, and the `>` before it if output goes there. */
const SCRIPT_WORD = /(>\s*)?((?:[^\s;&|()<>'"\\]|\\.|'[^']*'|"[^"]*")+)/g;
const QUOTING = /\\(.)|'([^']*)'|"([^"]*)"/g;

const shellQuoted = (path: string): string => `'${path.replaceAll("'", "'\\''")}'`;

/**
 * The program, and the paths that were found in its words. `caseFiles` are the names that mean a file of the case,
 * even if the current folder has one too.
 */
export function programOf(
  words: readonly string[],
  caseFiles: readonly string[],
): { program: Program; paths: string[] } {
  const paths: string[] = [];
  function absolute(word: string): string | undefined {
    // A bare word, such as the `cube` of `gridwright cube run`, may be a file's name only by chance.
    if (!/[./\\]/.test(word) || caseFiles.includes(normalize(word)) || !existsSync(word)) return undefined;
    paths.push(word);
    return resolve(word);
  }
  const inScript = (script: string): string =>
    script.replace(SCRIPT_WORD, (typed: string, redirection: string | undefined, word: string) => {
      const path = !redirection && word !== '.' && absolute(word.replace(QUOTING, '$1$2$3'));
      return path ? shellQuoted(path) : typed;
    });
  const [file, ...args] = words.map((word, at) => {
    const before = at > 0 ? words[at - 1] : '';
    if (CLASS_PATH_OPTION.test(before))
      return word
        .split(delimiter)
        .map((path) => resolve(path))
        .join(delimiter);
    if (/^-\w*c$/.test(before) && words.slice(0, at).some((each) => SHELL.test(basename(each))))
      return inScript(word);
    const option = /^--[\w-]+=/.exec(word)?.[0] ?? '';
    const value = word.slice(option.length);
    return option + (absolute(value) ?? value);
  });
  // `prog`, `java Main` and `python -m cube` are looked for in the current folder too.
  const searched = ['PATH', 'CLASSPATH', ...(words.includes('-m') ? ['PYTHONPATH'] : [])];
  const searchPaths = searched.map((name): [string, string] => [
    name,
    [process.env[name] ?? [], process.cwd()].flat().join(delimiter),
  ]);
  return { program: { file, args, env: { ...process.env, ...Object.fromEntries(searchPaths) } }, paths };
}
