// Each verb at the limits that bear on it. A refusal or a wrong answer ends the benchmark.
import assert from 'node:assert';
import { printTable } from './support/harness.js';
import { fileOf, measure, type Words } from './support/inputs.js';

const LINE_LIMIT = 64 * 2 ** 20;
const LINK_LIMIT = 2 ** 20;
const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';

const commands: Words = ['cube generate --seed 1 --size 10000 --format commands --moves 1000'];
const result: Words = ['cube run', commands];
const cube: Words = ['cube generate --seed 1 --size 1000 --format facelets'];
const largestBoard: Words = ['torus generate --seed 1 --size 2000'];
const board: Words = ['torus generate --seed 1 --size 1000'];

interface Case {
  readonly limit: string;
  readonly words: Words;
  /** For a verb whose answer is checked: what it is given to read, and what it must print. */
  readonly typed?: string;
  readonly answer?: RegExp;
}

const answering = (limit: string, words: Words, answer: RegExp, typed = ''): Case => ({
  limit,
  words,
  answer,
  typed,
});

const CASES: readonly Case[] = [
  { limit: 'Size 10,000', words: commands },
  { limit: 'Size 10,000', words: result },
  answering('Size 10,000', ['cube run', commands, '--expect', result], /as expected/),
  answering('Size 10,000', ['cube check', result], /^legal/),
  answering('Size 10,000', ['cube draw', result], /<\/svg>/),
  { limit: 'Size 1,000', words: cube },
  { limit: 'Size 1,000', words: ['cube solve', cube] },
  answering(
    'Size 1,000, its solution',
    ['cube apply --json --from', cube, ['cube solve', cube]],
    /"solved":true/,
  ),
  answering('Size 1,000', ['cube play', cube], /Hint: /, 'R\nback\nhint\n'),
  answering('10 million moves', ['cube apply --json', fileOf('R U\n'.repeat(5e6))], /"length":10000000/),
  answering(
    '10 million moves, size 1,000',
    ['cube apply --json --size 1000', fileOf('(500Rw U)5000000')],
    /"length":10000000/,
  ),
  { limit: 'Side 2,000', words: largestBoard },
  { limit: 'Side 2,000', words: ['torus run', largestBoard] },
  answering('Side 2,000', ['torus check', largestBoard], /^solvable/),
  answering('Side 2,000', ['torus draw', largestBoard], /<\/svg>/),
  answering('Side 2,000', ['torus play', largestBoard], /command:\n$/, 'U 0\n'),
  { limit: 'Side 1,000', words: ['torus solve', board] },
  answering('Side 1,000, its solution', ['torus run --json', ['torus solve', board]], /"solved":true/),
  answering('A 64 MB line', ['sudoku solve', fileOf(PUZZLE.padEnd(LINE_LIMIT))], /^534678912/),
  answering(
    'A 64 MB line',
    ['cube apply --json', fileOf('R'.padEnd(8).repeat(LINE_LIMIT / 8))],
    /"solved":true/,
  ),
  answering(
    'A 1 MB link',
    [
      'sudoku solve',
      fileOf(`https://www.sudokuwiki.org/sudoku.htm?bd=${PUZZLE}&note=`.padEnd(LINK_LIMIT, 'a')),
    ],
    /^534678912/,
  ),
];

const rows = CASES.map(({ limit, words, typed, answer }) => {
  const { cpuSeconds, megabytes, stdout } = measure(words, typed);
  const verb = (words[0] as string).split(' ', 2).join(' ') + (words.includes('--expect') ? ' --expect' : '');
  assert(!answer || answer.test(stdout), `${verb} gave a wrong answer at: ${limit}`);
  return [limit, `\`${verb}\``, cpuSeconds, megabytes];
});
printTable('At the limits', ['Limit', 'Verb', 'CPU s', 'MB'], rows);
