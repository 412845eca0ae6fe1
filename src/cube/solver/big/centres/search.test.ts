import { describe, expect, it } from 'vitest';
import { play, scrambledCube, sidesIn } from '../../../../../test/support/big-cubes.js';
import { Cube } from '../../../cube.js';
import { oddWingDepths } from '../stage.js';
import { searchCentres } from './search.js';

const tables = new Map();
const reports = [];
const solve = (cube) => [
  ...searchCentres(sidesIn(cube), { tables, onProgress: (report) => reports.push(report) }),
];

function strayCentres(cube) {
  const { size } = cube;
  const inside = (place) => place % size > 0 && place % size < size - 1;
  const strays = sidesIn(cube).filter(
    (side, at) => inside(at) && inside(Math.floor(at / size)) && side !== Math.floor(at / size ** 2),
  );
  return strays.length;
}

function expectSolved(cube, moves) {
  play(cube, moves);
  expect(strayCentres(cube)).toBe(0);
  expect(oddWingDepths(sidesIn(cube))).toEqual([]);
}

describe('searchCentres', { timeout: 120_000 }, () => {
  it.each([
    [5, 40],
    [6, 90],
    [7, 140],
    [12, 550],
  ])('solves the centres of size %i within %i moves, and makes the wings even', (size, most) => {
    const cube = scrambledCube(size, 'centres');
    expect(strayCentres(cube)).toBeGreaterThan(0);
    const moves = solve(cube);
    expectSolved(cube, moves);
    expect(moves.length).toBeLessThanOrEqual(most);
    const isOneMove = ({ first, last }) => first === last || (first === 0) !== (last === size - 1);
    expect(moves.every(isOneMove)).toBe(true);
  });

  it('gives no moves for solved centres', () => {
    for (const size of [5, 6, 9]) {
      expect(solve(play(new Cube(size), [{ axis: 0, first: 0, last: 0, quarterTurns: 1 }]))).toEqual([]);
    }
  });

  it.each([1, 2])('mends odd wings at depth %i when the centres are already solved', (depth) => {
    const cube = new Cube(6);
    const slice = { axis: 0, first: depth, last: depth, quarterTurns: 1 };
    const face = { axis: 1, first: 5, last: 5, quarterTurns: 2 };
    play(cube, [slice, face, slice, face, slice, face, slice, face, slice]);
    expect(strayCentres(cube)).toBe(0);
    expect(oddWingDepths(sidesIn(cube))).toEqual([depth]);
    expectSolved(cube, solve(cube));
  });

  it('gives the same moves every time, from small tables whose building it reports', () => {
    const cube = scrambledCube(5, 'again');
    expect(solve(cube)).toEqual(solve(cube));
    const bytes = [...tables.values()].reduce((sum, table) => sum + table.length, 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(8e6);
    expect(reports.at(-1).done).toBe(reports.at(-1).total);
  });
});
