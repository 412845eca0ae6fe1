import { describe, expect, it } from 'vitest';
import { shuffledProblem, solvedProblem, solves } from '../../../../test/support/shift-problems.js';
import { Random } from '../../../core/random.js';
import { solveByBelts } from './index.js';

function meanLength(rows: number, columns: number, effort: number, boards: number): number {
  const random = new Random('mean', rows, columns);
  let total = 0;
  for (let board = 0; board < boards; board++) {
    const problem = shuffledProblem(rows, columns, random);
    const shifts = [...solveByBelts(problem, { effort })];
    expect(solves(problem, shifts)).toBe(true);
    total += shifts.length;
  }
  return total / boards;
}

describe('solveByBelts', () => {
  it('solves every shape up to 13×13, with and without a search', () => {
    const random = new Random('shapes');
    for (let rows = 2; rows <= 13; rows++) {
      for (let columns = 2; columns <= 13; columns++) {
        for (const effort of [1e-9, 1e-9, 0.001]) {
          const problem = shuffledProblem(rows, columns, random);
          expect(solves(problem, solveByBelts(problem, { effort })), `${rows}×${columns}`).toBe(true);
        }
      }
    }
  });

  it('solves larger shapes, shuffled wholly or in part', () => {
    const random = new Random('larger');
    for (let board = 0; board < 30; board++) {
      const [rows, columns] = [2 + random.below(50), 2 + random.below(50)];
      const problem = shuffledProblem(rows, columns, random, board % 2 === 0 ? 4 : undefined);
      expect(solves(problem, solveByBelts(problem, { effort: 0.005 })), `${rows}×${columns}`).toBe(true);
    }
  });

  it('leaves a solved board alone', () => {
    expect([...solveByBelts(solvedProblem(9, 12), { effort: 1 })]).toEqual([]);
  });

  it('gives the same answer again and leaves the problem unchanged', () => {
    const problem = shuffledProblem(11, 14, new Random('again'));
    const homes = problem.homes.slice();
    expect([...solveByBelts(problem, { effort: 0.01 })]).toEqual([
      ...solveByBelts(problem, { effort: 0.01 }),
    ]);
    expect(problem.homes).toEqual(homes);
  });

  it('finds shorter solutions with more effort', () => {
    expect(meanLength(12, 12, 0.05, 4)).toBeLessThan(meanLength(12, 12, 0.0004, 4));
  });

  it.each([
    [10, 10, 3.1],
    [20, 20, 3.4],
    [41, 41, 3.4],
    [100, 100, 3.4],
    [9, 9, 4.8],
    [9, 40, 4.8],
    [200, 10, 4.8],
    [9, 1000, 4.8],
    [2, 31, 11],
    [50, 3, 11],
    [2, 1000, 11],
  ])('solves %i×%i in at most %d shifts a tile', (rows, columns, perTile) => {
    expect(meanLength(rows, columns, 0.05, 2)).toBeLessThanOrEqual(perTile * rows * columns);
  });
});
