// Shortest solutions of any position, on the boards that are small enough.
import type { Problem, Shift, SolverOptions } from '../problem.js';
import { MOST_TILES } from './ball.js';
import { solveFourByFour } from './four-by-four.js';
import { solveByMeeting } from './meet.js';

export function hasOptimalSolver(rows: number, columns: number): boolean {
  return rows * columns <= MOST_TILES || (rows === 4 && columns === 4);
}

/** A shortest solution, on a board for which `hasOptimalSolver` holds. Effort changes nothing. */
export function solveOptimally(problem: Problem, options: SolverOptions): Shift[] {
  const { rows, columns, homes } = problem;
  if (!hasOptimalSolver(rows, columns))
    throw new RangeError(`there is no optimal solver for ${rows}×${columns}`);
  return homes.length <= MOST_TILES ? solveByMeeting(problem, options) : solveFourByFour(problem, options);
}
