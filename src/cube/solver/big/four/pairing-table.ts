// How many moves of phase three each even pairing needs. Symmetry shrinks the 12!/2 of them to 31 million:
// a pairing is turned so that its head, the first four entries, is the least of its class.
import { isOdd } from '../../../../core/permutation.js';
import { tableFor, type TableOptions } from '../../../../core/tables.js';
import { EDGE_COUNT } from './halves.js';
import { NO_MOVE, PHASE_THREE_MOVES } from './moves.js';
import {
  applyChange,
  HEAD_LENGTH,
  MOVE_CHANGES,
  NO_CHANGE,
  oneThenOther,
  type Pairing,
  SYMMETRIES,
} from './pairing.js';

/** The table stops here, and calls the rest one move further. It keeps the first solve short. */
const DEPTH = 8;
const FAR = DEPTH + 1;
const TASK = 'building the 4×4×4 tables';
/** Parity decides the last two entries, so the orders of the other eight number 8!/2. */
const RANKED_LENGTH = EDGE_COUNT - 2;
const TAIL_COUNT = 20_160;
const HEAD_COUNT = EDGE_COUNT ** HEAD_LENGTH;
const SYMMETRY_COUNT = SYMMETRIES.length;
const CHANGES_PER_MOVE = SYMMETRY_COUNT * EDGE_COUNT;

/** Each move, and no move, followed by each symmetry. The first symmetry changes nothing. */
const CHANGES = [...MOVE_CHANGES, NO_CHANGE].flatMap((move) =>
  SYMMETRIES.map((each) => oneThenOther(move, each)),
);
const SOURCES = Uint8Array.from(CHANGES.flatMap(({ sources }) => [...sources]));
const NAMES = Uint8Array.from(CHANGES.flatMap(({ names }) => [...names]));

const BIT_COUNTS = new Uint8Array(1 << EDGE_COUNT);
for (let bits = 1; bits < BIT_COUNTS.length; bits++) BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1] + (bits & 1);

/** The head after the change that starts at this place, as digits in base 12. */
function headAfter(pairing: Pairing, change: number): number {
  let head = 0;
  for (let at = 0; at < HEAD_LENGTH; at++)
    head = head * EDGE_COUNT + NAMES[change + pairing[SOURCES[change + at]]];
  return head;
}

/** The rank of the rest after that change. `taken` has a bit for each edge in the head. */
function tailAfter(pairing: Pairing, change: number, taken: number): number {
  let rank = 0;
  for (let at = HEAD_LENGTH; at < RANKED_LENGTH; at++) {
    const edge = NAMES[change + pairing[SOURCES[change + at]]];
    rank = rank * (EDGE_COUNT - at) + edge - BIT_COUNTS[taken & ((1 << edge) - 1)];
    taken |= 1 << edge;
  }
  return rank;
}

/** Entries are four bits each. */
const read = (table: Uint8Array, index: number): number => (table[index >> 1] >> ((index & 1) << 2)) & 0xf;

function replaceFar(table: Uint8Array, index: number, distance: number): void {
  if (read(table, index) === FAR) table[index >> 1] ^= (FAR ^ distance) << ((index & 1) << 2);
}

const UNMOVED = NO_MOVE * CHANGES_PER_MOVE;

interface HeadClass {
  readonly head: Uint8Array;
  /** The edges that are not in the head, in order. */
  readonly others: Uint8Array;
  /** Whether any symmetry but the first leaves the head as it is. */
  readonly isSymmetric: boolean;
}

export class PairingTable {
  readonly #classes: HeadClass[] = [];
  /** By head: its class, the symmetry that makes it the least of that class, and the edges then in it. */
  readonly #classOf = new Uint16Array(HEAD_COUNT);
  readonly #symmetryOf = new Uint8Array(HEAD_COUNT);
  readonly #takenBy = new Uint16Array(HEAD_COUNT);
  readonly #distances: Uint8Array;

  constructor(options: TableOptions) {
    for (let head = 0; head < HEAD_COUNT; head++) this.#classify(head);
    this.#distances = tableFor(`cube-4-pairing-${DEPTH}-v1`, options.tables, () => this.#build(options));
  }

  /** No more than the moves that the pairing needs after this move, which may be `NO_MOVE`. */
  distanceAfter(pairing: Pairing, move: number): number {
    return read(this.#distances, this.#indexAfter(pairing, move));
  }

  #indexAfter(pairing: Pairing, move: number): number {
    const start = move * CHANGES_PER_MOVE;
    const head = headAfter(pairing, start);
    const tail = tailAfter(pairing, start + this.#symmetryOf[head] * EDGE_COUNT, this.#takenBy[head]);
    return this.#classOf[head] * TAIL_COUNT + tail;
  }

  #classify(value: number): void {
    const head = new Uint8Array(HEAD_LENGTH).map(
      (_, at) => Math.floor(value / EDGE_COUNT ** (HEAD_LENGTH - 1 - at)) % EDGE_COUNT,
    );
    const taken = head.reduce((bits, edge) => bits | (1 << edge), 0);
    if (BIT_COUNTS[taken] < HEAD_LENGTH) return;
    const images = SYMMETRIES.map((_, symmetry) => headAfter(head, UNMOVED + symmetry * EDGE_COUNT));
    const least = Math.min(...images);
    if (least === value) {
      const others = NO_CHANGE.names.filter((edge) => !head.includes(edge));
      this.#classOf[value] = this.#classes.push({ head, others, isSymmetric: images.includes(value, 1) }) - 1;
      this.#takenBy[value] = taken;
    } else {
      this.#classOf[value] = this.#classOf[least];
      this.#symmetryOf[value] = images.indexOf(least);
      this.#takenBy[value] = this.#takenBy[least];
    }
  }

  /** Breadth-first search from the paired state. */
  #build({ onProgress }: TableOptions): Uint8Array {
    const table = new Uint8Array((this.#classes.length * TAIL_COUNT) / 2).fill(FAR * 0x11);
    const tails = allTails();
    replaceFar(table, this.#indexAfter(NO_CHANGE.names, NO_MOVE), 0);
    for (let depth = 0; depth < DEPTH; depth++) {
      onProgress?.({ task: TASK, done: depth, total: DEPTH });
      for (const index of this.#classes.keys()) this.#spread(table, tails, index, depth);
    }
    onProgress?.({ task: TASK, done: DEPTH, total: DEPTH });
    return table;
  }

  /** Marks the neighbours of the pairings of one class that are at this depth. */
  #spread(table: Uint8Array, tails: readonly Uint8Array[], classIndex: number, depth: number): void {
    const { head, others } = this.#classes[classIndex];
    const [pairing, neighbour] = [new Uint8Array(EDGE_COUNT), new Uint8Array(EDGE_COUNT)];
    pairing.set(head);
    pairing.set(others, HEAD_LENGTH);
    const parity = Number(isOdd(pairing));
    for (let tail = 0; tail < TAIL_COUNT; tail++) {
      if (read(table, classIndex * TAIL_COUNT + tail) !== depth) continue;
      const order = tails[2 * tail + parity];
      for (let at = 0; at < order.length; at++) pairing[HEAD_LENGTH + at] = others[order[at]];
      for (const move of PHASE_THREE_MOVES) {
        const index = this.#indexAfter(pairing, move);
        if (read(table, index) !== FAR) continue;
        replaceFar(table, index, depth + 1);
        // A symmetric head gives the same pairing several entries.
        if (!this.#classes[(index / TAIL_COUNT) | 0].isSymmetric) continue;
        for (let symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
          applyChange(pairing, CHANGES[move * SYMMETRY_COUNT + symmetry], neighbour);
          replaceFar(table, this.#indexAfter(neighbour, NO_MOVE), depth + 1);
        }
      }
    }
  }
}

/** For each rank of a tail, its even order and then its odd one. */
function allTails(): Uint8Array[] {
  const orders = (items: number[]): number[][] =>
    items.length === 0
      ? [[]]
      : items.flatMap((first) =>
          orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
        );
  const all = orders(Array.from({ length: EDGE_COUNT - HEAD_LENGTH }, (_, at) => at));
  return all.map((_, at) => Uint8Array.from(all[at ^ Number(isOdd(all[at & ~1]))]));
}
