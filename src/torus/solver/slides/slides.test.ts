import { expect, test } from 'vitest';
import { effort as samples } from '../../../../test/support/effort.js';
import { replay, rowsOf } from '../../../../test/support/torus.js';
import { Random } from '../../../core/random.js';
import { fromRows, generate, homesOf, solve, solveByMethod } from '../../index.js';
import { shiftsOf } from '../cycles/slide.js';
import { canBeLast } from '../keyhole.js';
import { isSolved } from '../problem.js';
import { afterShifts } from '../replay.js';
import { solveBySwaps } from './swaps.js';

const effort = 0.01;

test('swaps solve every shape, with either belt', () => {
  const sides = [2, 3, 4, 5, 8, 13];
  const random = new Random('swaps');
  for (const [rows, columns] of sides.flatMap((rows) => sides.map((columns) => [rows, columns]))) {
    for (let index = 0; index < samples(10, 500); index++) {
      const moves = index % 2 === 0 ? undefined : index;
      const problem = {
        rows,
        columns,
        homes: homesOf(generate({ rows, columns, moves, seed: 1, index }).board),
      };
      for (const isVertical of [false, true].filter((way) => canBeLast(problem, way)))
        expect(isSolved(afterShifts(problem, shiftsOf(solveBySwaps(problem, isVertical, random))))).toBe(
          true,
        );
    }
  }
});

test.each([
  ['2×6', rowsOf(2, 6)],
  ['12×15', rowsOf(12, 15)],
  ['stripes', rowsOf(12, 12, (row) => row)],
])('asking for few slides gives fewer, on %s', (_, rows) => {
  const goal = fromRows(rows);
  const { board } = generate({ goal, seed: 'slides' });
  const { moves, slides, optimal } = solve(board, { goal, effort, metric: 'slides' });
  expect(replay(board.toRows(), moves)).toEqual(rows);
  const lines = moves.map((move) => move.replace('L', 'R').replace('U', 'D'));
  expect(slides).toBe(lines.filter((line, at) => line !== lines[at - 1]).length);
  expect(slides).toBeLessThan(solve(board, { goal, effort }).slides);
  expect(optimal).toBe(false);
});

test('it gives no more slides than players take, who beat the swaps on a thin board', () => {
  const { board } = generate({ goal: fromRows(rowsOf(60, 2)), seed: 'slides' });
  expect(solve(board, { effort, metric: 'slides' }).slides).toBeLessThanOrEqual(solveByMethod(board).slides);
});

test('only what is proved is called the fewest slides', () => {
  expect(solve('CDAB/EFGH', { metric: 'slides' })).toMatchObject({ length: 2, slides: 1, optimal: true });
  expect(solve('CHA/GBF/IDE', { metric: 'slides' }).optimal).toBe(true);
  expect(() => solve('AB/CD', { metric: 'turns' })).toThrow(/expected shifts or slides/);
});
