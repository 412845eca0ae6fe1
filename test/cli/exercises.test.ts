// `exercises` and `test` as a teacher uses them. The rules of comparing are tested beside their source.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { describe, expect, test, vi } from 'vitest';
import { ENV, folderWith, gridwright, jsonLines, MAIN, ROOT } from '../support/command.js';
import { effort } from '../support/effort.js';

const RUN = '0 1\n2 3\n1\nL 0\n';
const ONE_CASE = { 'cases/01/run.txt': RUN, 'cases/01/expected.txt': '1 0\n2 3\n' };
const RIGHT = 'echo 1 0; echo 2 3';
const read = (...path) => readFileSync(join(...path), 'utf8');

function classroom(files = ONE_CASE) {
  const cwd = folderWith();
  for (const [name, text] of Object.entries({ ...files, 'tmp/.keep': '' })) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text, { mode: 0o755 });
  }
  const env = { TMPDIR: join(cwd, 'tmp'), NOTES: cwd };
  const run = (line, ...command) => gridwright([...line.split(' '), ...command], { cwd, env });
  const mark = (script, options = '--json') => run(`torus test cases ${options} -- sh -c`, script);
  return { cwd, env, run, mark };
}

test.each(['cube run', 'torus run', 'sudoku play'])('%s passes its own exercises', (verb) => {
  const { run } = classroom({});
  const [puzzle] = verb.split(' ');
  const count = effort(2, 15);
  expect(run(`${puzzle} exercises -o cases --seed a --count ${count}`).status).toBe(0);
  const { status, stdout, stderr } = run(
    `${puzzle} test cases --`,
    process.execPath,
    MAIN,
    ...verb.split(' '),
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain(`${count} of ${count} cases passed.`);
});

test('exercises writes nothing if a case would be replaced', () => {
  const { cwd, run } = classroom({ 'cases/02/expected.txt': 'mine' });
  expect(run('cube exercises -o cases')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/02: it exists/),
  });
  expect(readdirSync(join(cwd, 'cases'), { recursive: true })).toHaveLength(2);
  expect(read(cwd, 'cases/02/expected.txt')).toBe('mine');
});

test('a failure is shrunk to one command, and its slip is named', () => {
  const { run } = classroom({
    'cases/01/run.txt': '0 1\n2 3\n4 5\n4\nL 0\nR 2\nU 1\nL 1\n',
    'cases/01/expected.txt': '1 3\n4 2\n5 0\n',
  });
  const { status, stdout } = run(
    'torus test cases --json --',
    process.execPath,
    join(ROOT, 'examples/student.mjs'),
  );
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    slip: 'direction-reversed',
    shrunk: { commands: 1, files: { 'run.txt': '0 1\n2 3\n4 5\n1\nU 1\n' }, expected: '0 3\n2 5\n4 1\n' },
  });
});

test('--trace ends in the result, and prints nothing after an error', () => {
  const { run } = classroom({ 'commands.txt': '2\nrotate 0 row 1 left\nshrink\n' });
  const last = run('cube run commands.txt').stdout;
  expect(run('cube run --trace').stdout.split(/^# .*\n/m)).toEqual([
    '',
    expect.stringMatching(/^0 0\n1 1\n/),
    last,
  ]);
  expect(jsonLines(run('torus run --trace --json', RUN).stdout)).toEqual([
    {
      board: [
        [1, 0],
        [2, 3],
      ],
      solved: false,
      length: 1,
      command: 'L 0',
    },
  ]);
  expect(run('cube run --trace', '2\nshrink\nshrink')).toMatchObject({ status: 2, stdout: '' });
});

test('sudoku play --expect names the first line that differs', () => {
  const source = join(ROOT, 'test/cases/sudoku-play');
  const wrong = read(source, 'output.txt').replace('square 8,5', 'square 5,8');
  const check = (file) =>
    gridwright(['sudoku', 'play', '--expect', file], { cwd: source, input: read(source, 'input.txt') });
  expect(check('output.txt')).toMatchObject({ status: 0, stdout: 'The result is as expected.\n' });
  const { status, stdout } = check(join(folderWith({ wrong }), 'wrong'));
  expect(status).toBe(1);
  expect(stdout).toMatch(/wrong:49: first difference at command 3: .*8,5 is 9.*5,8 is 9/);
});

describe.skipIf(process.platform === 'win32')('with programs in shell', () => {
  test.each([
    ['hangs', 'sleep 60', '--timeout 0.2', /timed out after 0.2 seconds$/],
    ['floods', 'yes 0123456789', '', /output passed the limit of 16 MB$/],
    ['floods a file', 'yes > log', '', /output passed the limit of 16 MB$/],
    ['goes on for ever', `${RIGHT}; yes Again:`, '', /did not stop/],
    ['prints a million rows', 'yes 1 | head -n 1000000', '', /^row 0/],
    ['goes on after a long gap', `${RIGHT}; yes '' | head -n 70000; echo 4`, '', /far longer/],
    ['crashes', `${RIGHT}; kill -SEGV $$`, '', /result is right, but it crashed with SIGSEGV/],
    ['copies the answer', 'cat expected.txt', '', /exit code 1/],
  ])('a program that %s fails', (_, script, options, reason) => {
    const { cwd, mark } = classroom();
    const { status, stdout } = mark(script, `--json --shrink none ${options}`.trim());
    expect({ status, reason: JSON.parse(stdout).reason }).toEqual({
      status: 1,
      reason: expect.stringMatching(reason),
    });
    expect(readdirSync(join(cwd, 'tmp'))).toEqual(['.keep']);
  });

  const isAlive = (pid) =>
    /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);
  const daemon = process.platform === 'linux' ? 'setsid ' : '';
  const CHILDREN = `sleep 60 & a=$!; ${daemon}sleep 60 & echo $a $! > "$NOTES/draft"; mv "$NOTES/draft" "$NOTES/pids"`;
  const survivors = (cwd) => read(cwd, 'pids').trim().split(' ').filter(isAlive);

  test('children that hold its pipes neither fail a program nor outlive it', () => {
    const { cwd, mark } = classroom();
    expect(mark(`${CHILDREN}; ${RIGHT}`).status).toBe(0);
    expect(survivors(cwd)).toEqual([]);
  });

  test('Ctrl-C ends them too, and leaves no folder and no report', async () => {
    const { cwd, env } = classroom();
    const args = [MAIN, ...'torus test cases -o marks.csv -- sh -c'.split(' '), `${CHILDREN}; wait`];
    const child = spawn(process.execPath, args, { cwd, env: { ...ENV, ...env } });
    await vi.waitUntil(() => existsSync(join(cwd, 'pids')), { timeout: 30_000 });
    expect(survivors(cwd)).toHaveLength(2);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect(survivors(cwd)).toEqual([]);
    expect(readdirSync(cwd, { recursive: true }).filter((name) => /marks|gridwright/.test(name))).toEqual([]);
  });

  test('a run that passes a limit is shrunk too', () => {
    const { mark } = classroom({
      'cases/01/run.txt': '0 1\n2 3\n2\nU 1\nL 0\n',
      'cases/01/expected.txt': '3 0\n2 1\n',
    });
    const { shrunk } = JSON.parse(mark('grep -q U run.txt && yes 0123456789').stdout);
    expect(shrunk.files).toEqual({ 'run.txt': '0 1\n2 3\n1\nU 1\n' });
  });

  test("a case's other files are given, but for what an editor left", () => {
    const { cwd, mark } = classroom({ ...ONE_CASE, 'cases/01/expected.txt~': '', 'cases/01/notes': '' });
    symlinkSync('nowhere', join(cwd, 'cases/01/.#run.txt'));
    expect(mark(`[ "$(ls -A | xargs)" = 'notes run.txt' ] || exit; ${RIGHT}`).status).toBe(0);
  });

  test.each(['cases/01/run.txt', 'prog.sh'])('the report does not replace %s', (file) => {
    const { cwd, run } = classroom({ ...ONE_CASE, 'prog.sh': RUN });
    expect(run(`torus test cases -o ./${file} -- sh prog.sh`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${file}: the test uses this file`),
    });
    expect(read(cwd, file)).toBe(RUN);
  });

  test("a case's file of over 8 MB is refused", () => {
    const { cwd, run } = classroom();
    truncateSync(join(cwd, 'cases/01/expected.txt'), 8 * 2 ** 20 + 1);
    expect(run('torus test cases -- true')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/expected.txt.*limit of 8 MB/),
    });
  });

  test.each([
    [['a b/prog']],
    [['sh', 'a b/prog', 'run.txt']],
    [['sh', '-c', './a\\ b/prog run.txt && test -f "a b"/prog']],
  ])('the paths in %j are those of the current folder, but for the files of the case', (command) => {
    const program = `#!/bin/sh\ngrep -q L "\${1:-run.txt}" || exit; ${RIGHT}`;
    const { run } = classroom({ ...ONE_CASE, 'a b/prog': program, 'run.txt': 'another' });
    expect(run('torus test cases --', ...command).status).toBe(0);
  });

  test("a teacher's own cases decide, however they were saved", () => {
    const { mark } = classroom({
      'cases/week 10/run.txt': `\ufeff${RUN.trim().replaceAll('\n', '\r\n')}`,
      'cases/week 10/expected.txt': Buffer.from('\ufeff# By hand\r\n0 1\r\n2 3\r\n1\r\nL 0', 'utf16le'),
      'cases/week 2/run.txt': 'Bad input!\n',
      'cases/week 2/expected.txt': 'Bad input!\n',
      'cases/notes/plan.txt': '',
    });
    const { stdout, stderr } = mark(`printf 'File name: '; read name; tr '\\r' X < $name; grep -q L $name`);
    expect(jsonLines(stdout)).toEqual(
      ['week 2', 'week 10'].map((name) => ({ case: name, passed: true, reason: null })),
    );
    expect(stderr).toMatch(/notes: skipped[^]*week 10.expected.txt: this is not gridwright's answer/);
  });

  test('a result.txt that was left in a case is not the program’s', () => {
    const result = '0\n1\n2\n3\n4\n5\n';
    const { run } = classroom({ 'c/commands.txt': '1\n', 'c/expected.txt': result, 'c/result.txt': result });
    expect(run('cube test c -- seq 0 5').stdout).toContain('it left no result.txt, but printed the result');
  });

  test.each([
    ['torus test cases -- ./absent', /absent: cannot be started: there is no such file/],
    ['torus test cases -- ./crlf', /crlf: cannot be started: its #! line/],
    ['cube test cases -- true', /01: there is no commands.txt/],
    ['torus test tmp -- true', /there is no case in it/],
    ['torus test cases --timeout 0 -- true', /--timeout is "0"/],
    ['torus test cases --format junit -o marks.csv -- true', /expected one format/],
  ])('%s is refused', (line, message) => {
    expect(classroom({ ...ONE_CASE, crlf: '#!/bin/sh\r\n' }).run(line)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  test('names and output stay text in every report', () => {
    const name = '=1+1,"<b>&\x1b[2J\x9b';
    const shown = '=1+1,"<b>&\\u001b[2J\\u009b';
    const { mark } = classroom({
      [`cases/${name}/run.txt`]: RUN,
      [`cases/${name}/expected.txt`]: '1 0\n2 3\n',
    });
    const [table, json, csv, junit] = ['table', 'json', 'csv', 'junit'].map((format) => {
      const script = `printf '1 ]]> \\033]0;\\007 \\000 \\377'; printf '\\033c' >&2`;
      const { stdout } = mark(script, `--format ${format} --name @ada`);
      expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
      return stdout;
    });
    expect(table).toContain(`${shown}  FAIL`);
    expect(JSON.parse(json).case).toBe(name);
    expect([...csvParse(csv)]).toMatchObject([{ name: "'@ada", case: `'${shown}`, passed: 'false' }]);
    expect(XMLValidator.validate(junit)).toBe(true);
    const { testsuite } = new XMLParser({ ignoreAttributes: false, htmlEntities: true }).parse(
      junit,
    ).testsuites;
    expect(testsuite).toMatchObject({ '@_failures': '1', testcase: { '@_name': shown } });
  });
});
