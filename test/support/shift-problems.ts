// Boards for the torus solvers, and a replay that shares no code with them.
import { isOdd } from '../../src/core/permutation.js';
import type { Random } from '../../src/core/random.js';
import { moveOf, type Problem, type Shift } from '../../src/torus/solver/problem.js';

export function solvedProblem(rows: number, columns: number): Problem {
  return { rows, columns, homes: Uint32Array.from({ length: rows * columns }, (_, place) => place) };
}

/** A solvable board on which at most `count` tiles, anywhere, are shuffled. */
export function shuffledProblem(
  rows: number,
  columns: number,
  random: Random,
  count = rows * columns,
): Problem {
  const problem = solvedProblem(rows, columns);
  const { homes } = problem;
  const places = random.shuffle(homes.slice()).subarray(0, count);
  random.shuffle(places.slice()).forEach((home, at) => (homes[places[at]] = home));
  if (rows % 2 === 1 && columns % 2 === 1 && isOdd(homes)) {
    [homes[places[0]], homes[places[1]]] = [homes[places[1]], homes[places[0]]];
  }
  return problem;
}

export function afterShifts({ rows, columns, homes: start }: Problem, shifts: Iterable<Shift>): Problem {
  const homes = start.slice();
  for (const shift of shifts) {
    const { direction, index } = moveOf(shift);
    const isRow = direction === 'L' || direction === 'R';
    if (index >= (isRow ? rows : columns)) throw new Error(`${direction} ${index} is off the board`);
    let [place, stride, length] = isRow ? [index * columns, 1, columns] : [index, columns, rows];
    if (direction === 'R' || direction === 'D') [place, stride] = [place + (length - 1) * stride, -stride];
    const first = homes[place];
    for (; length > 1; length--, place += stride) homes[place] = homes[place + stride];
    homes[place] = first;
  }
  return { rows, columns, homes };
}

export function solves(problem: Problem, shifts: Iterable<Shift> | undefined): boolean {
  return shifts !== undefined && afterShifts(problem, shifts).homes.every((home, place) => home === place);
}
