// A method's solution, in the shapes that the solver's have.
import type { Torus } from '../model/torus.js';
import { check } from '../solver/check.js';
import { type SolveResult, type StreamedSolution, streamOf, unsolved } from '../solver/solve.js';
import { type Course, courseFor, type MethodOptions } from './course.js';
import type { MethodStage } from './stage.js';

/** A solution in stages, or why there is none. It is `optimal` only if the board is solved already. */
export interface MethodResult extends SolveResult {
  /** Their moves, joined, are `moves`. Empty if the board is solved or unsolvable. */
  readonly stages: readonly MethodStage[];
}

export function streamByMethod(
  board: Torus,
  options: MethodOptions,
): StreamedSolution & Pick<Course, 'stages'> {
  const { stages, shifts } = courseFor(board, options) ?? { stages: [], shifts: new Uint16Array() };
  const verdict = check(board, options);
  const optimal = verdict.solvable && shifts.length === 0;
  return Object.assign(streamOf({ ...verdict, shifts, optimal }), { stages });
}

export function solveByMethod(board: Torus, options: MethodOptions = {}): MethodResult {
  const solution = streamByMethod(board, options);
  const { solvable, length, slides, optimal, stages } = solution;
  if (!solvable) return { ...unsolved(solution), stages };
  return { solvable, moves: stages.flatMap((stage) => stage.moves), length, slides, optimal, stages };
}
