import { InputError, requireRange } from '../../core/input-error.js';
import { type Course, courseFor } from '../methods/course.js';
import type { MethodName, MethodStage } from '../methods/stage.js';
import { check, type CheckResult } from '../solver/check.js';
import { goalRanks } from '../model/goal.js';
import { hasRepeats } from '../model/homes.js';
import { describeMove, writeMove } from '../model/move.js';
import { findSolution, type SolveOptions } from '../solver/solve.js';
import { hasOptimalSolver } from '../solver/optimal/index.js';
import { moveOf, type Shifts } from '../solver/problem.js';
import { TrialBoard } from '../solver/trial-board.js';
import type { Torus } from '../model/torus.js';

/** A solution, and a point along it. */
interface Plan extends Partial<Course> {
  readonly shifts: Shifts;
  /** The method or the metric that it was made for. */
  readonly kind: string;
  readonly next: number;
  /** The board as it stands before the next shift. */
  readonly board: Torus;
  /** The ranks that the solution ends in. */
  readonly goal: Uint32Array;
}

/** One move of a hint. */
export interface HintStep {
  /** Such as `L 0`. */
  readonly move: string;
  /** In plain words. */
  readonly text: string;
}

/** The next moves towards solving a board, or what `check` says against it. More fields may be added. */
export interface HintResult extends CheckResult {
  /** Empty if the board is solved or unsolvable. */
  readonly steps: readonly HintStep[];
  /** The length of the rest of the solution, these steps included. */
  readonly remaining: number;
  /** With a `method`, the stage that the steps belong to, less the moves of it that are made already. */
  readonly stage?: MethodStage;
  /** @internal */
  readonly plan?: Plan;
}

/** What {@link hint} accepts. */
export interface HintOptions extends SolveOptions {
  /** Solves as people do, and gives the rest of a stage unless `moves` says otherwise. */
  readonly method?: MethodName;
  /**
   * How many moves to give. Default: 1 where solutions are always shortest, and elsewhere as many as it takes
   * to have more tiles home than now, up to 20,000.
   */
  readonly moves?: number;
  /**
   * The last hint given. Its solution is kept while the board is on it. Without this, each hint starts a new
   * solution, and following them is sure to end only if `moves` is left out and every step is played.
   */
  readonly previous?: HintResult;
}

/** How far along a plan, either way, a player may have gone since the last hint, beyond its own steps. */
const SLACK = 4;
/** More than a whole solution of a 70×70 board. */
const MOST_STEPS = 20_000;

/** The plan moved to where the board now is, if it is still near. */
function follow({ plan, steps }: HintResult, board: Torus, goal: Uint32Array): Plan | undefined {
  if (plan?.board.rows !== board.rows || plan.board.columns !== board.columns) return undefined;
  if (plan.goal.some((rank, place) => rank !== goal[place])) return undefined;
  const { shifts, next } = plan;
  const reach = steps.length + SLACK;
  const [first, last] = [Math.max(0, next - reach), Math.min(shifts.length, next + reach)];
  const walker = new TrialBoard(plan.board, board.ranks());
  for (let at = next; at < last; at++) walker.shift(shifts[at]);
  // A solution may pass through one board twice, and only the later visit makes progress.
  let at = last;
  while (walker.misplaced > 0 && at > first) walker.shift(shifts[--at] ^ 1);
  return walker.misplaced === 0 ? { ...plan, next: at, board: board.clone() } : undefined;
}

/** How many shifts make progress that no later hint can lose: a shorter distance, or more tiles home. */
function shiftsToProgress({ shifts, next, board, goal, kind }: Plan): number {
  if (kind === 'shifts' && hasOptimalSolver(board.rows, board.columns) && !hasRepeats(board)) return 1;
  const walker = new TrialBoard(board, goal);
  const { misplaced } = walker;
  const most = Math.min(MOST_STEPS, shifts.length - next);
  let count = 0;
  while (count < most && walker.misplaced >= misplaced) walker.shift(shifts[next + count++]);
  return count;
}

/** What is left of the stage that a plan has reached. */
function stageAhead({ stages = [], next }: Plan): MethodStage | undefined {
  let made = next;
  for (const stage of stages) {
    if (made >= stage.moves.length) {
      made -= stage.moves.length;
      continue;
    }
    const moves = stage.moves.slice(made);
    const parts = stage.parts.filter((part) => (made -= part.moves.length) < 0);
    const extra = parts.reduce((sum, part) => sum + part.moves.length, -moves.length);
    if (extra > 0) parts[0] = { moves: parts[0].moves.slice(extra), text: `Finish this: ${parts[0].text}` };
    return { ...stage, moves, parts };
  }
  return undefined;
}

function solutionFor(board: Torus, options: HintOptions): Pick<Plan, 'shifts' | 'stages'> | undefined {
  if (options.method !== undefined) return courseFor(board, options);
  const { solvable, shifts } = findSolution(board, options);
  return solvable ? { shifts } : undefined;
}

export function hint(board: Torus, options: HintOptions = {}): HintResult {
  const { previous, moves, method, metric } = options;
  if (method && metric)
    throw new InputError('ambiguous', 'there is both a method and a metric; expected at most one');
  const kind = method ?? metric ?? 'shifts';
  if (moves !== undefined) requireRange('the number of moves', moves, 1, Number.MAX_SAFE_INTEGER);
  const goal = goalRanks(board, options);
  let plan = previous?.plan?.kind === kind ? follow(previous, board, goal) : undefined;
  if (!plan) {
    const solution = solutionFor(board, options);
    if (!solution) return { ...check(board, options), steps: [], remaining: 0 };
    plan = { ...solution, kind, next: 0, board: board.clone(), goal };
  }
  const rest = plan.shifts.subarray(plan.next);
  const stage = stageAhead(plan);
  const count = moves ?? stage?.moves.length ?? shiftsToProgress(plan);
  const steps = Array.from(rest.subarray(0, count), moveOf).map((move) => ({
    move: writeMove(move),
    text: describeMove(move),
  }));
  const result = { solvable: true, reason: null, steps, remaining: rest.length, ...(stage && { stage }) };
  // Hidden, so that a hint prints and serialises as the small thing that it looks like.
  return Object.defineProperty(result, 'plan', { value: plan });
}
