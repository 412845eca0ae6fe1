// Every verb on a usual input and on ten times as much, in CPU time and peak memory.
import { printTable } from './support/harness.js';
import { fileOf, measure, type Words } from './support/inputs.js';

interface Case {
  readonly verb: string;
  /** What `usual` counts. */
  readonly unit: string;
  readonly usual: number;
  /** What follows the verb. */
  readonly words: (amount: number) => Words;
  readonly typed?: (amount: number) => string;
}

const SUDOKU = 'examples/sudoku.txt';
const DISTINCT_SUDOKUS = 2000;

const drawnSudokus = (count: number): Words => [`sudoku generate --seed 1 --count ${count}`];
/** Making puzzles takes longer than most verbs do, so a long file repeats them. */
const sudokus = (count: number): Words =>
  count <= DISTINCT_SUDOKUS
    ? drawnSudokus(count)
    : [
        'sudoku convert',
        ...Array.from({ length: count / DISTINCT_SUDOKUS }, () => drawnSudokus(DISTINCT_SUDOKUS)),
      ];
const cubes = (count: number, size = 3): Words => [
  `cube generate --seed 1 --format facelets --size ${size} --count ${count}`,
];
const boards = (count: number, side = 4): Words => [
  `torus generate --seed 1 --size ${side} --count ${count}`,
];
const cubeSize = (stickers: number): number => Math.round(Math.sqrt(stickers / 6));
const torusSide = (tiles: number): number => Math.round(Math.sqrt(tiles));

const of = (verb: string, usual: number, unit: string, words: Case['words']): Case => ({
  verb,
  usual,
  unit,
  words,
});
const generating = (verb: string, usual: number, unit: string): Case =>
  of(verb, usual, unit, (count) => [`--seed 1 --count ${count}`]);
const playing = (verb: string, start: string, twoCommands: string): Case => ({
  ...of(verb, 2000, 'commands', () => [start]),
  typed: (count) => twoCommands.repeat(count / 2),
});
const SOLVED_CUBE = `${Array.from('URFDLB', (face) => face.repeat(9)).join('')}\n`;

const CASES: readonly Case[] = [
  of('sudoku solve', 50_000, 'puzzles', (count) => [sudokus(count)]),
  of('sudoku check', 10_000, 'puzzles', (count) => [sudokus(count)]),
  of('sudoku convert', 10_000, 'puzzles', (count) => [sudokus(count), '--to json']),
  of('sudoku grade', 200, 'puzzles', (count) => [sudokus(count)]),
  of('sudoku hint', 200, 'puzzles', (count) => [sudokus(count)]),
  of('sudoku explain', 200, 'puzzles', (count) => [sudokus(count)]),
  of('sudoku print', 100, 'puzzles', (count) => [sudokus(count)]),
  of('sudoku draw', 50_000, 'puzzles, the last drawn', (count) => [sudokus(count), `--puzzle ${count}`]),
  generating('sudoku generate', 200, 'puzzles'),
  playing('sudoku play', SUDOKU, 'set 1 2 1\nclear 1 2\n'),

  of('cube run', 500_000, 'commands, size 100', (count) => [
    [`cube generate --seed 1 --size 100 --format commands --moves ${count}`],
  ]),
  of('cube run', 6_000_000, 'stickers', (count) => [fileOf(`${cubeSize(count)}\nrotate 0 row 0 left\n`)]),
  of('cube apply', 500_000, 'moves', (count) => [fileOf("R U2 F' D\n".repeat(count / 4))]),
  of('cube apply', 400_000, 'repeats, size 1,000', (count) => [fileOf(`(R U)${count}`), '--size 1000']),
  of('cube check', 10_000, 'cubes', (count) => [fileOf(SOLVED_CUBE.repeat(count))]),
  of('cube check', 540_000, 'stickers', (count) => [cubes(1, cubeSize(count))]),
  of('cube draw', 540_000, 'stickers', (count) => [cubes(1, cubeSize(count))]),
  of('cube solve', 100, 'cubes', (count) => [cubes(count)]),
  of('cube solve', 540_000, 'stickers', (count) => [cubes(1, cubeSize(count))]),
  of('cube solve', 1, 'cube of size 200', (count) => [cubes(count, 200)]),
  generating('cube generate', 100, 'scrambles'),
  playing('cube play', 'examples/commands.txt', 'R\nU\n'),

  of('torus run', 500_000, 'moves, 100×100', (count) => [
    [`torus generate --seed 1 --size 100 --format run --moves ${count}`],
  ]),
  of('torus run', 100_000, 'tiles', (count) => [boards(1, torusSide(count))]),
  of('torus check', 10_000, 'boards', (count) => [boards(count)]),
  of('torus check', 100_000, 'tiles', (count) => [boards(1, torusSide(count))]),
  of('torus draw', 100_000, 'tiles', (count) => [boards(1, torusSide(count))]),
  of('torus solve', 20, '4×4 boards', (count) => [boards(count)]),
  of('torus solve', 100_000, 'tiles', (count) => [boards(1, torusSide(count))]),
  of('torus solve', 1, '200×200 board', (count) => [boards(count, 200)]),
  generating('torus generate', 10_000, 'boards'),
  playing('torus play', 'examples/torus.txt', 'L 0\nU 1\n'),
];

const rows = CASES.map(({ verb, unit, usual, words, typed }) => {
  const at = (amount: number): ReturnType<typeof measure> =>
    measure([verb, ...words(amount)], typed?.(amount));
  // Building tables is done once for all, and is no part of the growth.
  if (/(cube|torus) solve/.test(verb)) at(usual);
  const [small, large] = [at(usual), at(10 * usual)];
  const input = `${usual.toLocaleString('en-US')} ${unit}`;
  const growth = large.cpuSeconds / small.cpuSeconds;
  return [`\`${verb}\``, input, small.cpuSeconds, large.cpuSeconds, growth, small.megabytes, large.megabytes];
});
printTable('Ten times the input', ['Verb', 'Usual input', 'CPU s', 'At 10×', 'Ratio', 'MB', 'At 10×'], rows);
