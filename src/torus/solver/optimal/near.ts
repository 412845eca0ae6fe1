// Short solutions of nearly solved boards of any size.
import { isOdd } from '../../../core/permutation.js';
import type { Problem, Shift, SolverOptions } from '../problem.js';
import { DistanceGauge, type Journeys, journeysOf, TrafficGauge } from './gauges.js';
import { afterShifts, isSolved } from './lines.js';
import { type Axis, type Budget, NearSearch } from './near-search.js';
import { excerptOf, suspectsOf } from './suspects.js';

export interface NearSolution {
  /** Absent if no short solution was found. */
  readonly shifts?: Shift[];
  /** No solution is shorter than this. */
  readonly atLeast: number;
}

/** Solutions up to this length are sought with `SURE_WORK`, whatever the effort. */
const SURE_LENGTH = 8;
const SURE_WORK = 200e6;
/** The usual work for longer solutions, and for proving a solution shortest. */
const USUAL_WORK = 10e6;
const LONGEST = 200;
/** A board whose tiles are at least this share as far from home as a random board's is not nearly solved. */
const SHUFFLED = 0.75;
/** In shorter lines, tiles go the longer way round too often for a guess to rule it out. */
const LONG_LINE = 7;

/** On a random board a tile is about a quarter of a line from home. */
function isShuffled(journeys: readonly Journeys[]): boolean {
  let [total, expected] = [0, 0];
  for (const { lines, total: distance } of journeys) {
    total += distance;
    expected += lines.count * Math.floor(lines.length ** 2 / 4);
  }
  return total >= SHUFFLED * expected;
}

/** The searches of one board, each for one length at a time. */
class Searches {
  readonly #journeys: [Journeys, Journeys];
  readonly #suspects: number[][];
  /** The parity of every solution's length, if the board fixes it: when every shift is an odd permutation. */
  readonly #parity: number | undefined;

  constructor(problem: Problem) {
    const [byRows, byColumns] = (this.#journeys = journeysOf(problem));
    this.#suspects = [suspectsOf(byRows, byColumns), suspectsOf(byColumns, byRows)];
    if (problem.rows % 2 === 0 && problem.columns % 2 === 0) this.#parity = Number(isOdd(problem.homes));
  }

  /** Quick, but tries only suspect lines and sends no tile the longer way round a long line. */
  guess(length: number, budget: Budget): Shift[] | undefined {
    const [rows, columns] = this.#journeys.map((journeys, axis): Axis => {
      const Gauge = journeys.lines.length >= LONG_LINE ? TrafficGauge : DistanceGauge;
      return { lines: journeys.lines, movable: this.#suspects[axis], gauge: new Gauge(journeys) };
    });
    return this.#find(rows, columns, length, budget);
  }

  /** Misses nothing, unless the budget runs out. */
  exhaust(length: number, budget: Budget): Shift[] | undefined {
    const [rows, columns] = this.#journeys.map((journeys, axis): Axis => {
      const { lines, detour } = journeys;
      const Gauge = length - this.#journeys[1 - axis].atLeast < detour ? TrafficGauge : DistanceGauge;
      return { lines, movable: [...Array(lines.count).keys()], gauge: new Gauge(journeys) };
    });
    return this.#find(rows, columns, length, budget);
  }

  #find(rows: Axis, columns: Axis, length: number, budget: Budget): Shift[] | undefined {
    const spare = length - rows.gauge.start - columns.gauge.start;
    if (spare < 0 || (this.#parity !== undefined && length % 2 !== this.#parity)) return undefined;
    // Each shift changes the traffic at every border by one, so spare shifts come in pairs.
    if (spare % 2 === 1 && [rows, columns].every(({ gauge }) => gauge instanceof TrafficGauge))
      return undefined;
    return NearSearch.find(rows, columns, length, budget);
  }
}

/** Searches from a length known to be needed up to `longest`. */
function deepen(problem: Problem, atLeast: number, longest: number, work: number): NearSolution {
  const searches = new Searches(problem);
  let shifts: Shift[] | undefined;
  const [sureGuessing, guessing] = [{ work: SURE_WORK }, { work }];
  for (let length = atLeast; length <= longest && !shifts && guessing.work >= 0; length++) {
    shifts = searches.guess(length, length <= SURE_LENGTH ? sureGuessing : guessing);
  }
  const [sure, usual] = [{ work: SURE_WORK }, { work }];
  for (; atLeast < (shifts?.length ?? longest + 1); atLeast++) {
    const budget = !shifts && atLeast <= SURE_LENGTH ? sure : usual;
    const shortest = searches.exhaust(atLeast, budget);
    if (shortest) return { shifts: shortest, atLeast };
    if (budget.work < 0) break;
  }
  return shifts ? { shifts, atLeast } : { atLeast };
}

/** A short solution if the board is nearly solved, and a lower bound in any case. */
export function solveNear(problem: Problem, { effort }: SolverOptions): NearSolution {
  const journeys = journeysOf(problem);
  const atLeast = journeys[0].atLeast + journeys[1].atLeast;
  const longest = isShuffled(journeys) ? SURE_LENGTH : LONGEST;
  if (atLeast > longest) return { atLeast };

  const excerpt = excerptOf(...journeys);
  const found = deepen(excerpt, atLeast, longest, effort * USUAL_WORK);
  if (excerpt.homes.length === problem.homes.length) return found;
  // What holds for an excerpt is not proved for the whole board.
  const shifts = found.shifts?.map(excerpt.restore);
  return shifts && isSolved(afterShifts(problem, shifts)) ? { shifts, atLeast } : { atLeast };
}
