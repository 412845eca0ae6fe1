// Phase one's view of a cube: the twist of its corners, the flip of its edges, and which slots hold the four
// edges of the slice between U and D. All three are 0 exactly when U, D and half turns can solve the cube.
import { type Coordinate, coordinateMoves, orientations, twistOf } from '../coordinates.js';
import { MOVES } from '../moves.js';
import { conjugate, FIRST_EDGE, positionOf } from '../position.js';
import { SYMMETRIES, SYMMETRY_COUNT } from './symmetry.js';

export const TWIST: Coordinate = {
  count: 3 ** 7,
  of: (position) => twistOf(position, 7),
  example: (twist) => positionOf({ twists: orientations(twist, 3, 8) }),
};

export const FLIP_BITS = 11;

export const FLIP: Coordinate = {
  count: 2 ** FLIP_BITS,
  of(position) {
    let flip = 0;
    for (let slot = 0; slot < FLIP_BITS; slot++) flip |= (position[FIRST_EDGE + 2 * slot] & 1) << slot;
    return flip;
  },
  example: (flip) => positionOf({ flips: orientations(flip, 2, 12) }),
};

const FIRST_SLICE_STICKER = FIRST_EDGE + 2 * 8;

/** Every choice of four edge slots, as bits. The slice's own slots come first. */
const SLOT_SETS: number[] = [];
const SLOT_SET_RANKS = new Uint16Array(2 ** 12);
for (let slots = 2 ** 12 - 1; slots > 0; slots--) {
  let count = 0;
  for (let rest = slots; rest !== 0; rest &= rest - 1) count++;
  if (count === 4) SLOT_SET_RANKS[slots] = SLOT_SETS.push(slots) - 1;
}

export const SLICE: Coordinate = {
  count: SLOT_SETS.length,
  of(position) {
    let slots = 0;
    // The sign bit stands in for a comparison, whose branch could not be predicted.
    for (let slot = 0; slot < 12; slot++)
      slots |= ((FIRST_SLICE_STICKER - 1 - position[FIRST_EDGE + 2 * slot]) >>> 31) << slot;
    return SLOT_SET_RANKS[slots];
  },
  example(slice) {
    let [inSlice, outside] = [8, 0];
    const isInSlice = (slot: number): boolean => ((SLOT_SETS[slice] >> slot) & 1) === 1;
    return positionOf({
      edges: Array.from({ length: 12 }, (_, slot) => (isInSlice(slot) ? inSlice++ : outside++)),
    });
  },
};

/** The move tables have a row of 18 for each value, and the image tables a row of 16. */
export interface CosetTables {
  readonly twistMoves: Uint16Array;
  readonly flipMoves: Uint16Array;
  readonly sliceMoves: Uint16Array;
  readonly twistImages: Int32Array;
  readonly flipImages: Int32Array;
  /**
   * The image of the slice, above 11 bits of flip. A quarter rotation flips the edges that are in or out of
   * the slice wrongly, so the image of all the edges is this XOR the image of the flip.
   */
  readonly sliceImages: Int32Array;
}

export function cosetTables(): CosetTables {
  const images = ({ count, example }: Coordinate, read: Coordinate['of']): Int32Array => {
    const table = new Int32Array(count * SYMMETRY_COUNT);
    const image = new Uint8Array(48);
    for (let value = 0, filled = 0; value < count; value++) {
      const position = example(value);
      for (const each of SYMMETRIES) table[filled++] = read(conjugate(position, each, image));
    }
    return table;
  };
  return {
    twistMoves: coordinateMoves(TWIST, MOVES),
    flipMoves: coordinateMoves(FLIP, MOVES),
    sliceMoves: coordinateMoves(SLICE, MOVES),
    twistImages: images(TWIST, TWIST.of),
    flipImages: images(FLIP, FLIP.of),
    sliceImages: images(SLICE, (position) => (SLICE.of(position) << FLIP_BITS) | FLIP.of(position)),
  };
}
