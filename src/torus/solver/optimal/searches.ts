// The two ways to search a nearly solved board: a quick guess, and a search whose failure is a proof.
import { isOdd } from '../../../core/permutation.js';
import type { Problem, Shift } from '../problem.js';
import { DistanceGauge, TrafficGauge } from './gauges.js';
import type { Journeys } from './journeys.js';
import { type Axis, type Budget, NearSearch } from './near-search.js';
import { suspectsOf } from './suspects.js';

/** In shorter lines, tiles go the longer way round too often for a guess to rule it out. */
const LONG_LINE = 7;

/** The searches of one board, each for one length at a time. */
export class Searches {
  readonly #journeys: [Journeys, Journeys];
  #suspects: number[][] | undefined;
  /** The parity of every solution's length, if the board fixes it: when every shift is an odd permutation. */
  readonly #parity: number | undefined;

  constructor(problem: Problem, journeys: [Journeys, Journeys]) {
    this.#journeys = journeys;
    if (problem.rows % 2 === 0 && problem.columns % 2 === 0) this.#parity = Number(isOdd(problem.homes));
  }

  /** Quick, but tries only suspect lines and sends no tile the longer way round a long line. */
  guess(length: number, budget: Budget): Shift[] | undefined {
    const [byRows, byColumns] = this.#journeys;
    const suspects = (this.#suspects ??= [suspectsOf(byRows, byColumns), suspectsOf(byColumns, byRows)]);
    const [rows, columns] = this.#journeys.map((journeys, axis): Axis => {
      const Gauge = journeys.lines.length >= LONG_LINE ? TrafficGauge : DistanceGauge;
      return { lines: journeys.lines, movable: suspects[axis], gauge: new Gauge(journeys) };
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
    // Setting up the gauges and the search looks at every tile.
    budget.work -= rows.lines.count * rows.lines.length;
    const spare = length - rows.gauge.start - columns.gauge.start;
    if (spare < 0 || (this.#parity !== undefined && length % 2 !== this.#parity)) return undefined;
    // Each shift changes the traffic at every border by one, so spare shifts come in pairs.
    if (spare % 2 === 1 && [rows, columns].every(({ gauge }) => gauge instanceof TrafficGauge))
      return undefined;
    return NearSearch.find(rows, columns, length, budget);
  }
}
