import { describe, expect, it } from 'vitest';
import {
  afterShifts,
  shuffledProblem,
  solvedProblem,
  solves,
} from '../../../../test/support/shift-problems.js';
import { Random } from '../../../core/random.js';
import { DOWN, LEFT, RIGHT, UP, shiftOf, type Problem } from '../problem.js';
import { solveByCycles } from './index.js';

function cycled(rows: number, columns: number, ...places: number[]): Problem {
  const problem = solvedProblem(rows, columns);
  places.forEach((place, at) => (problem.homes[place] = places[(at + 1) % places.length]));
  return problem;
}

function lengthOf(problem: Problem, most = Infinity): number {
  const shifts = solveByCycles(problem, most);
  expect(solves(problem, shifts), `${problem.rows}×${problem.columns}`).toBe(true);
  return shifts?.length ?? NaN;
}

describe('solveByCycles', () => {
  it.each([
    [2, 2],
    [2, 5],
    [3, 2],
    [3, 4],
    [6, 3],
    [5, 5],
  ])('solves every swap and 3-cycle through one place of %i×%i', (rows, columns) => {
    const tiles = rows * columns;
    for (let second = 1; second < tiles; second++) {
      if (tiles % 2 === 0) lengthOf(cycled(rows, columns, 0, second));
      for (let third = 1; third < tiles; third++) {
        if (third !== second) lengthOf(cycled(rows, columns, 0, second, third));
      }
    }
  });

  it('solves any board if it is given room', () => {
    const random = new Random('any');
    for (let board = 0; board < 100; board++) {
      lengthOf(shuffledProblem(2 + random.below(7), 2 + random.below(7), random));
    }
  });

  it('turns a corner of three neighbours in four shifts', () => {
    expect(lengthOf(cycled(100, 100, 505, 506, 605))).toBe(4);
  });

  it('swaps neighbours with one lap of the shorter even side', () => {
    expect(lengthOf(cycled(100, 100, 0, 1))).toBe(201);
    expect(lengthOf(cycled(6, 100, 0, 1))).toBe(13);
    expect(lengthOf(cycled(100, 6, 0, 6))).toBe(13);
    expect(lengthOf(cycled(2, 100, 0, 100))).toBe(1);
  });

  it('takes about a side for each misplaced tile', () => {
    const random = new Random('few');
    for (const side of [20, 101, 300]) {
      expect(lengthOf(shuffledProblem(side, side, random, 30))).toBeLessThan(30 * side);
    }
  });

  it('shifts whole lines back first', () => {
    const lines = [shiftOf(LEFT, 3), shiftOf(UP, 40), shiftOf(UP, 40), shiftOf(RIGHT, 77), shiftOf(DOWN, 9)];
    expect(lengthOf(afterShifts(solvedProblem(100, 100), lines))).toBe(5);
    expect(lengthOf(afterShifts(cycled(100, 100, 505, 506, 605), lines))).toBe(9);
  });

  it('gives up beyond the limit', () => {
    const problem = shuffledProblem(50, 50, new Random('limit'), 12);
    const length = lengthOf(problem);
    expect(lengthOf(problem, length)).toBe(length);
    expect(solveByCycles(problem, length - 1)).toBeUndefined();
    expect(solveByCycles(shuffledProblem(200, 200, new Random('far')), 140_000)).toBeUndefined();
    expect(solveByCycles(solvedProblem(5, 5), 0)).toEqual([]);
  });
});
