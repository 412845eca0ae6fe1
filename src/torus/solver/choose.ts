// Which solvers a board is given to.
import { type GoalOptions, goalRanks, isSolved } from '../goal.js';
import { evenHomesOf, hasRepeats } from '../homes.js';
import { applyMove } from '../move.js';
import type { Torus } from '../torus.js';
import { searchByBeam } from './beam.js';
import { solveByBelts } from './belt/index.js';
import { solveByCycles } from './cycles/index.js';
import { merged, type Shifts } from './merge.js';
import { hasOptimalSolver, solveOptimally } from './optimal/index.js';
import { solveNear } from './optimal/near.js';
import { hasPhasedSolver, solveInPhases } from './phases/index.js';
import { moveOf, type Problem, type SolverOptions } from './problem.js';
import { TrialBoard } from './trial-board.js';

export interface Solution {
  readonly shifts: Shifts;
  /** Whether it is proved that no solution is shorter. */
  readonly optimal: boolean;
}

type Options = SolverOptions & GoalOptions;

/** The methods for a whole board take more shifts than this for each tile, so anything shorter is kept. */
const SHORT_SHIFTS_A_TILE = 0.75;

const shorter = (one: Shifts, other: Shifts | undefined): Shifts =>
  other && other.length < one.length ? other : one;

function problemOf(board: Torus, options: GoalOptions): Problem {
  return { rows: board.rows, columns: board.columns, homes: evenHomesOf(board, options) };
}

function byCycles(problem: Problem, most: number): Shifts | undefined {
  const shifts = solveByCycles(problem, Math.floor(most));
  return shifts && merged(problem, shifts);
}

/** The shortest of what the solvers of distinct tiles find. */
function solveProblem(problem: Problem, options: SolverOptions): Solution {
  const { rows, columns } = problem;
  if (hasOptimalSolver(rows, columns))
    return { shifts: merged(problem, solveOptimally(problem, options)), optimal: true };
  const near = solveNear(problem, options);
  const short = SHORT_SHIFTS_A_TILE * rows * columns;
  let shifts = near.shifts && merged(problem, near.shifts);
  if (shifts?.length !== near.atLeast)
    shifts = byCycles(problem, shifts ? shifts.length - 1 : short) ?? shifts;
  if (!shifts || shifts.length > Math.max(short, near.atLeast)) {
    const solveWhole = hasPhasedSolver(rows, columns) ? solveInPhases : solveByBelts;
    shifts = shorter(merged(problem, solveWhole(problem, options)), shifts);
    shifts = shorter(shifts, byCycles(problem, shifts.length - 1));
  }
  return { shifts, optimal: shifts.length === near.atLeast };
}

/** Shifts that solve the board, and start with these. */
function finished(board: Torus, opening: Shifts, options: Options): Shifts {
  const after = board.clone();
  for (const shift of opening) applyMove(after, moveOf(shift));
  return merged(board, [...opening, ...solveProblem(problemOf(after, options), options).shifts]);
}

/** A bound that holds for one choice of homes proves nothing here, since another choice may be nearer. */
function solveWithRepeats(board: Torus, options: Options): Solution {
  const draft = searchByBeam(new TrialBoard(board, goalRanks(board, options)), options.effort);
  const shifts = draft.misplaced === 0 ? draft.shifts : finished(board, draft.shifts, options);
  return { shifts, optimal: shifts.length === draft.atLeast };
}

/** Solves a solvable board. */
export function solveBoard(board: Torus, options: Options): Solution {
  if (isSolved(board, options)) return { shifts: new Uint16Array(), optimal: true };
  return hasRepeats(board)
    ? solveWithRepeats(board, options)
    : solveProblem(problemOf(board, options), options);
}
