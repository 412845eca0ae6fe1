// Which methods a board is given to. README.md describes each.
import { type GoalOptions, goalRanks, isSolved } from '../model/goal.js';
import { evenHomesOf, hasRepeats } from '../model/homes.js';
import { Torus } from '../model/torus.js';
import { solveByBelts } from './belt/index.js';
import { solveByCycles } from './cycles/index.js';
import { searchByInsertions } from './insertion-beam.js';
import { hasLearnedBeam, solveByLearnedBeam } from './learned-beam/index.js';
import { merged } from './merge.js';
import { solveNear } from './near/index.js';
import { hasOptimalSolver, solveOptimally } from './optimal/index.js';
import { type Problem, type Shift, type Shifts, type SolverOptions } from './problem.js';
import { afterShifts } from './replay.js';
import { TrialBoard } from './trial-board.js';

export interface Solution {
  readonly shifts: Shifts;
  /** Whether it is proved that no solution is shorter. */
  readonly optimal: boolean;
}

/** `optimal` is two methods, which share no shape: meeting in the middle, and IDA* on 4×4. */
export type Method = 'optimal' | 'near' | 'insertion-beam' | 'cycles' | 'learned-beam' | 'belts';

export type Options = SolverOptions & GoalOptions;

/** The methods for a whole board take more shifts than this for each tile of a shuffled one. */
const SHORT_SHIFTS_A_TILE = 0.75;
/** Unlike the belts, the learned beam gains from tiles that are home, and often beats 3-cycles. */
const SHORT_FOR_LEARNED_BEAM = 8;
/** More shifts a tile than this mean that the learned beam lost its way early, and belts may do better. */
const LONG_FOR_LEARNED_BEAM = 2.5;
/** A board may be a few dozen shifts from solved if this share of its tiles is home, beyond what chance gives. */
const LEAST_SHARE_HOME = 0.1;
const HOME_BY_CHANCE = 3;

/** Tries methods on one board, the quick ones first, and keeps the shortest solution. */
class Portfolio {
  readonly #board: Torus;
  readonly #options: Options;
  readonly #without: Method | undefined;
  readonly #problem: Problem;
  /** Shifts that bring many tiles home, after which 3-cycles may do the rest. */
  readonly #openings: Shifts[] = [new Uint16Array()];
  #best: Shifts | undefined;
  #atLeast = 1;

  constructor(board: Torus, homes: Uint32Array, options: Options, without: Method | undefined) {
    this.#board = board;
    this.#options = options;
    this.#without = without;
    this.#problem = { rows: board.rows, columns: board.columns, homes };
  }

  run(): Solution {
    const { rows, columns, homes } = this.#problem;
    const short = shortLengthFor(this.#board);
    if (hasRepeats(this.#board)) this.#tryInsertions();
    if (hasOptimalSolver(rows, columns) && this.#without !== 'optimal') {
      if (!this.#hasWithin(short)) this.#tryOptimal();
    } else {
      if (!this.#isProved) this.#tryNear();
      if (!this.#best && !hasRepeats(this.#board) && isPartlyHome(homes)) this.#tryInsertions();
      this.#tryCycles(short);
      if (!this.#hasWithin(short)) {
        this.#tryWholeBoard();
        this.#tryCycles(Infinity);
      }
    }
    if (!this.#best) throw new Error('no moves were found; please report this');
    return { shifts: this.#best, optimal: this.#isProved };
  }

  get #isProved(): boolean {
    return this.#best?.length === this.#atLeast;
  }

  #hasWithin(length: number): boolean {
    return this.#isProved || (this.#best !== undefined && this.#best.length <= length);
  }

  #offer(shifts: Iterable<Shift>): void {
    const short = merged(this.#board, shifts);
    if (!this.#best || short.length < this.#best.length) this.#best = short;
  }

  /** A bound for one choice of homes proves nothing about repeated tiles, since another may be nearer. */
  #boundProblem(atLeast: number): void {
    if (!hasRepeats(this.#board)) this.#atLeast = Math.max(this.#atLeast, atLeast);
  }

  #tryOptimal(): void {
    const shifts = solveOptimally(this.#problem, this.#options);
    this.#offer(shifts);
    this.#boundProblem(shifts.length);
  }

  #tryNear(): void {
    if (this.#without === 'near') return;
    const { shifts, atLeast } = solveNear(this.#problem, this.#options);
    if (shifts) this.#offer(shifts);
    this.#boundProblem(atLeast);
  }

  #tryInsertions(): void {
    if (this.#without === 'insertion-beam') return;
    const trial = new TrialBoard(this.#board, goalRanks(this.#board, this.#options));
    const { shifts, misplaced, atLeast } = searchByInsertions(trial, this.#options.effort);
    this.#atLeast = Math.max(this.#atLeast, atLeast);
    if (misplaced === 0) this.#offer(shifts);
    else if (shifts.length > 0) this.#openings.unshift(shifts);
  }

  #tryCycles(most: number): void {
    if (this.#without === 'cycles') return;
    for (const opening of this.#openings) {
      const left = Math.min(most, (this.#best?.length ?? Infinity) - 1) - opening.length;
      if (this.#isProved || left < 1) continue;
      const homes =
        opening.length === 0
          ? this.#problem.homes
          : evenHomesOf(boardAfter(this.#board, opening), this.#options);
      const rest = solveByCycles({ ...this.#problem, homes }, left);
      if (rest) this.#offer([...opening, ...rest]);
    }
  }

  #tryWholeBoard(): void {
    const { rows, columns } = this.#problem;
    if (hasLearnedBeam(rows, columns) && this.#without !== 'learned-beam') {
      this.#offer(solveByLearnedBeam(this.#problem, this.#options));
      if (this.#hasWithin(LONG_FOR_LEARNED_BEAM * rows * columns)) return;
    }
    if (this.#without !== 'belts') this.#offer(solveByBelts(this.#problem, this.#options));
  }
}

function boardAfter(board: Torus, shifts: Shifts): Torus {
  const { rows, columns, kinds } = board;
  return new Torus(rows, columns, kinds, afterShifts({ rows, columns, homes: board.ranks() }, shifts).homes);
}

/** A solution of at most this length is not worth running a whole-board method against. */
function shortLengthFor(board: Torus): number {
  const { rows, columns } = board;
  if (hasLearnedBeam(rows, columns) && !hasRepeats(board)) return SHORT_FOR_LEARNED_BEAM;
  return Math.floor(SHORT_SHIFTS_A_TILE * rows * columns);
}

function isPartlyHome(homes: Uint32Array): boolean {
  return (
    homes.filter((home, place) => home === place).length > HOME_BY_CHANCE + LEAST_SHARE_HOME * homes.length
  );
}

/** Solves a solvable board, and replays the solution. */
export function solveBoard(board: Torus, homes: Uint32Array, options: Options, without?: Method): Solution {
  if (isSolved(board, options)) return { shifts: new Uint16Array(), optimal: true };
  const solution = new Portfolio(board, homes, options, without).run();
  requireSolution(board, solution.shifts, options);
  return solution;
}

export function requireSolution(board: Torus, shifts: Shifts, options: GoalOptions): void {
  if (!isSolved(boardAfter(board, shifts), options))
    throw new Error('the moves that were found do not solve the board; please report this');
}
