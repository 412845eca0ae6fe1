// Phase one brings the eight centres of L and R onto those two sides, in any order.
import { tableFor, type TableStore } from '../../../../core/tables.js';
import { centresOfAxis, R, slotsOfAxis, turnSet } from './centre-sets.js';
import { closers, NO_MOVE, PHASE_ONE_MOVES, PHASE_TWO_MOVES, SLOT_COUNT, successors } from './moves.js';
import { UNSEEN } from './orbit.js';
import type { View } from './views.js';

const GOAL = slotsOfAxis(R);
const CENTRES_OF_AXIS = 8;
const HALF = SLOT_COUNT / 2;
const HALF_SETS = 1 << HALF;

/** Numbers the sets of eight slots from 0, as the sum of a part for each half of the set's bits. */
class SetRanks {
  readonly count: number;
  readonly #low = new Int32Array(HALF_SETS);
  readonly #high = new Int32Array(HALF_SETS);

  constructor() {
    const sizes = new Uint8Array(HALF_SETS);
    const setsOfSize = new Int32Array(HALF + 1);
    for (let set = 0; set < HALF_SETS; set++) {
      sizes[set] = sizes[set >> 1] + (set & 1);
      this.#low[set] = setsOfSize[sizes[set]]++;
    }
    let count = 0;
    for (let set = 0; set < HALF_SETS; set++) {
      this.#high[set] = count;
      if (sizes[set] <= CENTRES_OF_AXIS) count += setsOfSize[CENTRES_OF_AXIS - sizes[set]];
    }
    this.count = count;
  }

  of(set: number): number {
    return this.#high[set >> HALF] + this.#low[set & (HALF_SETS - 1)];
  }
}

function buildDistances(ranks: SetRanks): Uint8Array {
  const distances = new Uint8Array(ranks.count).fill(UNSEEN);
  const queue = new Int32Array(ranks.count);
  distances[ranks.of(GOAL)] = 0;
  queue[0] = GOAL;
  for (let at = 0, end = 1; end < ranks.count; at++) {
    const distance = distances[ranks.of(queue[at])] + 1;
    for (const move of PHASE_ONE_MOVES) {
      const set = turnSet(queue[at], move);
      if (distances[ranks.of(set)] !== UNSEEN) continue;
      distances[ranks.of(set)] = distance;
      queue[end++] = set;
    }
  }
  return distances;
}

export class PhaseOne {
  readonly #ranks = new SetRanks();
  readonly #successors = successors(PHASE_ONE_MOVES);
  readonly #closers = closers(PHASE_ONE_MOVES, PHASE_TWO_MOVES);
  readonly #distances: Uint8Array;

  constructor(store: TableStore | undefined) {
    this.#distances = tableFor('cube-4-one-axis-v1', store, () => buildDistances(this.#ranks));
  }

  /** Reports up to `limit` solutions of exactly this length, in an array that it then reuses. Returns how many. */
  search(view: View, length: number, limit: number, found: (moves: readonly number[]) => void): number {
    const [ranks, distances] = [this.#ranks, this.#distances];
    const moves = new Array<number>(length).fill(0);
    let count = 0;
    const descend = (set: number, left: number, previous: number): void => {
      if (left === 0) {
        count++;
        found(moves);
        return;
      }
      const choices = (left === 1 ? this.#closers : this.#successors)[previous];
      for (let at = 0; at < choices.length && count < limit; at++) {
        const move = choices[at];
        const next = turnSet(set, move);
        if (distances[ranks.of(next)] >= left) continue;
        moves[length - left] = move;
        descend(next, left - 1, move);
      }
    };
    const start = centresOfAxis(view.sides, R);
    if (distances[ranks.of(start)] <= length) descend(start, length, NO_MOVE);
    return count;
  }
}
