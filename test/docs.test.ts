// Runs the examples in the manual, and follows its links.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ENV, folderWith, gridwright, ROOT, wordsOf } from './support/command.js';
import { sampleOf } from './support/effort.js';

const pages = ['docs', 'src', 'kernels', 'scripts', 'test', 'examples']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .concat('README.md', 'CONTRIBUTING.md')
  .filter((name) => name.endsWith('.md'))
  .map((name) => ({ name, text: readFileSync(name, 'utf8') }));

const blocksIn = (language) =>
  pages.flatMap(({ name, text }) =>
    Array.from(text.matchAll(new RegExp(`^\`\`\`(?:${language})\n(.*?)^\`\`\``, 'gms')), ([, code]) => [
      name,
      code,
    ]),
  );

function runPipeline(line, cwd) {
  let [input, messages] = ['', ''];
  for (const command of line.split(' | ')) {
    const [program, ...args] = wordsOf(command);
    expect(['cat', 'gridwright']).toContain(program);
    const { stdout, stderr = '' } =
      program === 'cat'
        ? { stdout: readFileSync(join(cwd, args[0]), 'utf8') }
        : gridwright(args, { input, cwd });
    [input, messages] = [stdout, messages + stderr];
  }
  return messages + input;
}

test.each(sampleOf(blocksIn('console')))('a transcript in %s is true', (_, transcript) => {
  const cwd = folderWith();
  cpSync('examples', join(cwd, 'examples'), { recursive: true });
  const lines = transcript.match(/(?<=^\$ ).*/gm);
  expect(lines.map((line) => `$ ${line}\n${runPipeline(line, cwd)}`).join('')).toBe(transcript);
});

/** `value; // 26` says what the value is. */
const CLAIM = /^(?!const|let)(.+); \/\/ (-?\d[\d.]*|true|false|null|'.*'|".*"|\{.*\}|\[.*\])$/gm;

// Outside the manual, a block is a part of the project's own source and cannot run alone.
test.each(sampleOf(blocksIn('js|ts').filter(([name]) => /^(docs|README)/.test(name))))(
  'a program in %s runs, with the values in its comments',
  (_, code) => {
    const program = `import assert from 'node:assert';\n${code.replace(CLAIM, 'assert.deepStrictEqual($1, $2);')}`;
    const options = { cwd: ROOT, env: ENV, input: program, encoding: 'utf8' };
    expect(spawnSync(process.execPath, ['--input-type=module'], options)).toMatchObject({
      status: 0,
      stderr: '',
    });
  },
);

const withoutBlocks = (text) => text.replace(/```.*?```/gs, '');

/** As GitHub makes them, where a repeated heading gets a number. */
function anchorsIn(name) {
  const headings = withoutBlocks(readFileSync(name, 'utf8')).match(/(?<=^#+ ).*/gm) ?? [];
  const anchors = headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return anchors.map((anchor, at) => {
    const repeats = anchors.slice(0, at).filter((other) => other === anchor).length;
    return repeats > 0 ? `${anchor}-${repeats}` : anchor;
  });
}

test.each(pages)('every link in $name leads to a file, and to its heading', ({ name, text }) => {
  const links =
    withoutBlocks(text)
      .replace(/`.*?`/gs, '')
      .match(/(?<=\]\(|src=")(?!https?:)[^)"]+/g) ?? [];
  const isBroken = (link) => {
    const [path, anchor] = link.split('#');
    const file = path ? join(dirname(name), path) : name;
    return !existsSync(file) || (anchor !== undefined && !anchorsIn(file).includes(anchor));
  };
  expect(links.filter(isBroken)).toEqual([]);
});
