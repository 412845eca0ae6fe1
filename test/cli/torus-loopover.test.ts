import { expect, test } from 'vitest';
import { solveByMethod } from '../../src/torus/index.js';
import { gridwright, jsonLines } from '../support/command.js';

const torus = (args, input) => gridwright(['torus', ...args], { input });
const LOOPOVER = ['--notation', 'loopover'];
const BOARD = 'PCAK/GBFO/IDEN/MLJH';
const EXPORT = 'examples/loopover.json';

test('a lesson is a run file in either notation, and its JSON is the library’s', () => {
  for (const notation of [[], LOOPOVER]) {
    const lesson = torus(['solve', BOARD, '--method', 'human', ...notation]).stdout;
    expect(lesson).toContain('# The 2×2 block');
    expect(torus(['run', '-', ...notation], lesson).stdout).toBe('A B C D\nE F G H\nI J K L\nM N O P\n');
  }
  const json = torus(['solve', BOARD, '--method', 'human', '--json', ...LOOPOVER]).stdout;
  expect(jsonLines(json)).toMatchObject([solveByMethod(BOARD)]);
  expect(jsonLines(torus(['run', '-', '--json'], json).stdout)[0].solved).toBe(true);
});

test('each exported solve has its length beside ours', () => {
  expect(jsonLines(torus(['solve', EXPORT, '--from-start', '--json']).stdout)).toMatchObject([
    { optimal: true, attempt: { length: 7, slides: 5, solved: true, event: '3x3' } },
    { optimal: true, attempt: { length: 4, slides: 3, solved: true, event: '4x2' } },
  ]);
});

test('the prompt opens an exported solve, and speaks its notation', () => {
  const { stdout } = torus(['play', EXPORT, ...LOOPOVER], 'back\nhint human\n2R1; 1R1\n');
  expect(stdout).toMatch(
    /^This is solve 2 of 2.*took 4 shifts in 3 slides; ours takes.*Hint: -1R1\n.*Solved in 4/s,
  );
});

test('hints keep to the human method once it is named, and the first plain one offers it', () => {
  const kinds = (args, input) =>
    torus(['play', BOARD, ...args], input)
      .stdout.split('Hint: ')
      .slice(1)
      .map((text) => /The first tile|type hint human/.exec(text)?.[0] ?? 'short');
  expect(kinds([], 'hint\nhint\nhint human\nhint\n')).toEqual([
    'type hint human',
    'short',
    'The first tile',
    'The first tile',
  ]);
  expect(kinds(['--method', 'human'], 'hint\nhint short\nhint\n')).toEqual([
    'The first tile',
    'short',
    'short',
  ]);
});

test.each([
  [['solve', BOARD, '--method', 'human', '--metric', 'slides'], 'cannot be used together'],
  [['generate', ...LOOPOVER], 'expected --format run'],
  [['play', BOARD, '--solve', '1'], 'loopover.xyz exported'],
  [['play', EXPORT, '--solve', '3'], 'from 1 to 2'],
])('%j is refused', (args, message) => {
  expect(torus(args, '')).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
