import { expect, test } from 'vitest';
import { effort } from '../../../../test/support/effort.js';
import { InputError } from '../../../core/input-error.js';
import { Random } from '../../../core/random.js';
import { layoutFrom, SAMURAI_GRIDS, sudokuFrom } from '../../constraints/variant-file.js';
import { breachesOf } from '../../model/breaches.js';
import { upTo } from '../../model/geometry.js';
import { classicLayout } from '../../model/layout.js';
import { toRecord } from '../../model/position.js';
import { countUpTo } from '../classic/engine.js';
import { countSolutions, solutions, solve, solveRecord } from '../solve.js';
import { Effort } from './effort.js';
import { search } from './solver.js';

const fill = (layout, seed) =>
  search(layout, new Uint8Array(layout.squares.length), 1, undefined, new Random(seed)).solutions[0];

test('it counts as the classic kernel does', () => {
  const layout = classicLayout();
  const random = new Random('kernel');
  const counts = upTo(effort(150, 10_000)).map((round) => {
    const clues = fill(layout, round).map((digit) => (random.below(81) < 26 + (round % 20) ? digit : 0));
    if (round % 3 === 0) clues[clues.indexOf(0)] = 1 + random.below(9);
    const { count } = search(layout, clues, 200);
    expect(count, clues.join('')).toBe(countUpTo(clues, 200));
    return count;
  });
  expect(counts).toEqual(expect.arrayContaining([0, 1, 2, 200]));
});

test.each([
  ['4×4 Sudokus', { size: 4 }, 288],
  ['Latin squares of order 4', { size: 4, regions: 'none' }, 576],
  [
    'Latin squares of order 5 with the first row fixed',
    { size: 5, clues: '12345'.padEnd(25, '.') },
    161_280 / 120,
  ],
])('it gives the published count of %s', (_, file, count) => {
  expect(countSolutions(sudokuFrom(file))).toBe(count);
});

test.each([{ size: 16 }, { size: 23 }, { size: 25 }, { size: 9, grids: SAMURAI_GRIDS }])(
  'it fills an empty %j, differently for each seed',
  (file) => {
    const layout = layoutFrom(file);
    const [one, other] = [fill(layout, 1), fill(layout, 2)];
    for (const { cells } of layout.houses)
      expect(new Set(cells.map((cell) => one[cell])).size).toBe(file.size);
    expect(one).not.toEqual(other);
    expect(fill(layout, 1)).toEqual(one);
  },
);

test('a cage with too many combinations to list still gets its sum', () => {
  const cells = upTo(12).map((at) => `r1c${at + 1}`);
  const layout = layoutFrom({ size: 25, rules: [{ kind: 'cage', cells, sum: 150 }] });
  const grid = fill(layout, 1);
  expect(grid.slice(0, 12).reduce((sum, digit) => sum + digit)).toBe(150);
  expect(breachesOf(layout, grid)).toEqual([]);
});

const diagonal = (shift, sum, isMirrored = false) => ({
  kind: 'little-killer',
  cells: upTo(9 - Math.abs(shift)).map((at) => {
    const column = at + 1 - Math.min(shift, 0);
    return `r${at + 1 + Math.max(shift, 0)}c${isMirrored ? 10 - column : column}`;
  }),
  sum,
});

test('four diagonals that nearly fill three boxes are seen to leave too little for their other squares', () => {
  // With the main diagonal they make 155, of which the boxes take 135. The twelve squares outside need 24.
  const beside = [diagonal(-2, 26), diagonal(-1, 29), diagonal(1, 29), diagonal(2, 26)];
  const layout = layoutFrom({ size: 9, rules: [{ kind: 'diagonal', direction: 'down' }, ...beside] });
  expect(search(layout, new Uint8Array(81), 1, new Effort(20_000)).count).toBe(0);
});

test('high diagonals that cross are merged, though each has room to spare', () => {
  const rules = [
    ...[0, -1, 1, 2, -2].map((shift) => diagonal(shift, 49, true)),
    ...[0, 1, 2].map((shift) => diagonal(shift, 49)),
  ];
  expect(search(layoutFrom({ size: 9, rules }), new Uint8Array(81), 1, new Effort(2_000_000)).count).toBe(0);
});

test('solve gives the first of the solutions, whatever was solved in between or on another thread', () => {
  const sudoku = sudokuFrom({ size: 6, rules: [{ kind: 'cage', cells: ['r1c1', 'r1c2'], sum: 7 }] });
  const listing = solutions(sudoku)[Symbol.iterator]();
  const first = listing.next().value;
  expect(solve(sudoku)).toEqual({ status: 'multiple', solution: first });
  expect(solveRecord(structuredClone(toRecord(sudoku)), {}).solution).toBe(first);
  const [, second] = solutions(sudoku);
  expect(listing.next().value).toBe(second);
});

test('a search that passes its budget reports progress and throws, and one that is stopped can be run again', () => {
  const sudoku = sudokuFrom({ size: 6 });
  const reports = [];
  const options = { limit: 1_000_000_000, budget: 2, onProgress: (progress) => reports.push(progress) };
  expect(() => countSolutions(sudoku, options)).toThrow(/did not finish within a budget of 2/);
  expect(reports.map(({ spent }) => Math.round(spent))).toEqual([1]);
  expect(reports[0].fraction).toBeGreaterThan(0);
  expect(reports[0].fraction).toBeLessThan(1);

  const onProgress = () => {
    throw new Error('stopped');
  };
  expect(() => countSolutions(sudoku, { ...options, onProgress })).toThrow('stopped');
  expect(countSolutions(sudoku, { limit: 5 })).toBe(5);
  expect(() => solve(sudoku, { budget: 0 })).toThrow(InputError);
});
