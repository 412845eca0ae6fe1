// A coordinate numbers one aspect of a position, such as the twist of its corners, from 0 when solved.
// Searches turn coordinates through tables, and never touch a sticker.
import type { Move } from './moves.js';
import { inverse, piecesOf, type Position, product, SOLVED, TURNED } from './position.js';

export interface Coordinate {
  readonly count: number;
  readonly of: (position: Position) => number;
  /** Some position that has this value. */
  readonly example: (value: number) => Position;
}

/** The digits of a value, lowest first, and then one more that makes their sum a multiple of the base. */
export function orientations(value: number, base: number, pieces: number): number[] {
  const digits = [];
  let sum = 0;
  for (let rest = value; digits.length < pieces - 1; rest = Math.floor(rest / base)) {
    digits.push(rest % base);
    sum += rest % base;
  }
  digits.push((base - (sum % base)) % base);
  return digits;
}

/** The twists of the first corners, as digits in base 3. */
export function twistOf(position: Position, corners: number): number {
  let twist = 0;
  for (let slot = corners - 1; slot >= 0; slot--) twist = 3 * twist + (position[3 * slot] % 3);
  return twist;
}

const BIT_COUNTS = new Uint8Array(256);
for (let bits = 1; bits < 256; bits++) BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1] + (bits & 1);

/** The place in dictionary order of up to 8 pieces, whose numbers differ in their last three bits. */
export function rankOf(pieces: Uint8Array, start: number, length: number): number {
  let rank = 0;
  let seen = 0;
  for (let at = 0; at < length; at++) {
    const piece = pieces[start + at] & 7;
    rank = rank * (length - at) + piece - BIT_COUNTS[seen & ((1 << piece) - 1)];
    seen |= 1 << piece;
  }
  return rank;
}

/** Steps to the next order in the dictionary. The last stays as it is. */
function advance(order: Uint8Array): void {
  const swap = (a: number, b: number): void => {
    const held = order[a];
    order[a] = order[b];
    order[b] = held;
  };
  let pivot = order.length - 2;
  while (pivot >= 0 && order[pivot] > order[pivot + 1]) pivot--;
  if (pivot < 0) return;
  let larger = order.length - 1;
  while (order[larger] < order[pivot]) larger--;
  swap(pivot, larger);
  for (let low = pivot + 1, high = order.length - 1; low < high; low++, high--) swap(low, high);
}

/** For each order of some slots, the rank of each `before`, then that order, then the matching `after`. */
function orderTable(
  slots: readonly number[],
  before: readonly Position[],
  after: readonly Position[],
): Uint16Array {
  const [names, sources] = [before, after].map((positions) =>
    Uint8Array.from(
      positions.flatMap((position) => slots.map((slot) => slots.indexOf(piecesOf(position)[slot]))),
    ),
  );
  const { length } = slots;
  const order = Uint8Array.from(slots.keys());
  const table = new Uint16Array(order.reduce((count, slot) => count * (slot + 1), after.length));
  const changed = new Uint8Array(length);
  const fillRow = (row: number): void => {
    for (let column = 0, start = 0; column < after.length; column++, start += length) {
      for (let slot = 0; slot < length; slot++) changed[slot] = names[start + order[sources[start + slot]]];
      table[row + column] = rankOf(changed, 0, length);
    }
  };
  for (let row = 0; row < table.length; row += after.length) {
    fillRow(row);
    advance(order);
  }
  return table;
}

/** For each order of some slots that the moves keep to themselves, its rank after each move. */
export const orderMoves = (slots: readonly number[], moves: readonly Move[]): Uint16Array =>
  orderTable(
    slots,
    moves.map(() => SOLVED),
    moves.map((move) => TURNED[move]),
  );

/** The same for its image under each symmetry. */
export const orderImages = (slots: readonly number[], symmetries: readonly Position[]): Uint16Array =>
  orderTable(slots, symmetries, symmetries.map(inverse));

/** For each value of a coordinate, its value after each move. */
export function coordinateMoves({ count, of, example }: Coordinate, moves: readonly Move[]): Uint16Array {
  const table = new Uint16Array(count * moves.length);
  const turned = new Uint8Array(48);
  for (let value = 0, filled = 0; value < count; value++) {
    const position = example(value);
    for (const move of moves) table[filled++] = of(product(position, TURNED[move], turned));
  }
  return table;
}
