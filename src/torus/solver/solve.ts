import { InputError } from '../../core/input-error.js';
import type { TableOptions } from '../../core/tables.js';
import { listed, quote } from '../../core/text/wording.js';
import { checkHomes, type CheckResult } from './check.js';
import type { MoveList } from '../formats/write.js';
import type { GoalOptions } from '../model/goal.js';
import { evenHomesOf } from '../model/homes.js';
import { type Method, type Solution, solveBoard } from './choose.js';
import { solveInSlides } from './slides/index.js';
import { shortName } from '../model/move.js';
import { countSlides, type Metric, METRICS, moveOf } from './problem.js';
import { requireFewTiles, requireSolvableSize, type Torus } from '../model/torus.js';

/** How to solve a board. */
export interface SolveOptions extends GoalOptions, TableOptions {
  /** How much work to spend on a shorter solution, as a multiple of the usual: 0.01 to 100. Default: 1. */
  readonly effort?: number;
  /** What to have few of: `shifts`, the default, or `slides` of any distance, on up to 40,000 tiles. */
  readonly metric?: Metric;
}

/** A solution, or why there is none. More fields may be added. */
export interface SolveResult {
  readonly solvable: boolean;
  /** One-place shifts, such as `L0`. `null` if the board is unsolvable. */
  readonly moves: readonly string[] | null;
  readonly length: number | null;
  /** The length when a run of shifts of one line counts as one. */
  readonly slides: number | null;
  /** True only if it is proved that no solution is shorter, in the metric that was asked for. */
  readonly optimal: boolean;
  /** For an unsolvable board, what `check` says. */
  readonly reason?: CheckResult['reason'];
  readonly swap?: CheckResult['swap'];
}

/** A solution to iterate over, any number of times. An unsolvable board has no moves, and what `check` says. */
export interface StreamedSolution extends MoveList, CheckResult {
  /** The length when a run of shifts of one line counts as one. */
  readonly slides: number;
  /** True only if it is proved that no solution is shorter, in the metric that was asked for. */
  readonly optimal: boolean;
}

export const LEAST_EFFORT = 0.01;
export const MOST_EFFORT = 100;

export function unsolved({ reason, swap }: CheckResult): SolveResult {
  return { solvable: false, moves: null, length: null, slides: null, optimal: false, reason, swap };
}

/** The benchmark measures what a method gains by solving `without` it. */
export function findSolution(board: Torus, options: SolveOptions, without?: Method): Solution & CheckResult {
  const { effort = 1, metric = 'shifts' } = options;
  requireSolvableSize(board);
  if (!METRICS.includes(metric))
    throw new InputError('range', `the metric is ${quote(metric)}; expected ${listed(METRICS, 'or')}`);
  if (metric === 'slides') requireFewTiles(board, 'solving in few slides');
  if (!(effort >= LEAST_EFFORT && effort <= MOST_EFFORT)) {
    const message = `the effort is ${effort}; expected a number from ${LEAST_EFFORT} to ${MOST_EFFORT}`;
    throw new InputError('range', message);
  }
  const homes = evenHomesOf(board, options);
  const verdict = checkHomes(board, homes);
  if (!verdict.solvable) return { ...verdict, shifts: new Uint16Array(), optimal: false };
  const solver = metric === 'slides' ? solveInSlides : solveBoard;
  return { ...verdict, ...solver(board, homes, { ...options, effort }, without) };
}

/** As {@link solve}, for solutions of millions of moves. It holds two bytes for each, and makes them on demand. */
export function streamSolution(board: Torus, options: SolveOptions = {}): StreamedSolution {
  return streamOf(findSolution(board, options));
}

export function streamOf({ shifts, ...rest }: Solution & CheckResult): StreamedSolution {
  return {
    ...rest,
    length: shifts.length,
    slides: countSlides(shifts),
    *[Symbol.iterator]() {
      for (const shift of shifts) yield moveOf(shift);
    },
  };
}

/**
 * Solves a board of up to 1,000×1,000, and leaves it as it is. Distinct tiles get a shortest solution on
 * boards of up to 12 tiles and on 4×4.
 */
export function solve(board: Torus, options: SolveOptions = {}): SolveResult {
  const solution = streamSolution(board, options);
  const { solvable, length, slides, optimal } = solution;
  if (!solvable) return unsolved(solution);
  return { solvable, moves: Array.from(solution, shortName), length, slides, optimal };
}
