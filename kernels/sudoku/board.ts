// A board is nine vectors, one for each of the nine places in a box. A vector holds that place's cell from
// all nine boxes: a 32-bit lane for each band (the fourth is zero), and in the lane a 10-bit field for each
// stack. A field is nine candidate bits under a spare guard bit, which stops a borrow at the field's edge.
//
//   vector 3r + c, lane B, field S  =  the cell in row 3B + r and column 3S + c
//
// So a box is the same field of every vector, and plain bitwise operations work on all boxes and digits at
// once. Only a step to the next band (a lane shuffle) or the next stack (a rotation) moves any bits.

export const CELLS = 81;
export const BOARD_BYTES = 144;
export const FIELD_BITS = 10;
export const ALL_DIGITS = 0x1ff;

/** One in each field of a lane. */
export const ONE = 1 | (1 << 10) | (1 << 20);

// V8 rebuilds a vector literal at each use, in three instructions. These are read from memory instead.
const ONES = memory.data<i32>([ONE, ONE, ONE, 0], 16);
const GUARDS = memory.data<i32>([ONE << 9, ONE << 9, ONE << 9, 0], 16);

/** Operations on all nine fields of a vector. */
export class Fields {
  @inline static ones(): v128 {
    return v128.load(ONES);
  }

  @inline static guards(): v128 {
    return v128.load(GUARDS);
  }

  /** Nine set bits in each field whose guard is set, and none in the others. */
  @inline static whereGuarded(fields: v128, guards: v128): v128 {
    const set = v128.and(fields, guards);
    return i32x4.sub(set, i32x4.shr_u(set, 9));
  }

  /** Each field without its lowest bit. No field may be empty. */
  @inline static withoutLowest(fields: v128, ones: v128): v128 {
    return v128.and(fields, i32x4.sub(fields, ones));
  }

  @inline static nextBand(fields: v128): v128 {
    return v128.shuffle<i32>(fields, fields, 1, 2, 0, 3);
  }

  @inline static previousBand(fields: v128): v128 {
    return v128.shuffle<i32>(fields, fields, 2, 0, 1, 3);
  }

  /** Leaves litter in the top two bits of each lane, as does `previousStack`. */
  @inline static nextStack(fields: v128): v128 {
    return v128.or(i32x4.shr_u(fields, 10), i32x4.shl(fields, 20));
  }

  @inline static previousStack(fields: v128): v128 {
    return v128.or(i32x4.shr_u(fields, 20), i32x4.shl(fields, 10));
  }

  @inline static union(a: v128, b: v128, c: v128): v128 {
    return v128.or(v128.or(a, b), c);
  }

  @inline static sum(a: v128, b: v128, c: v128): v128 {
    return i32x4.add(i32x4.add(a, b), c);
  }

  /** What is in `a` and in neither of the others. */
  @inline static only(a: v128, b: v128, c: v128): v128 {
    return v128.andnot(a, v128.or(b, c));
  }
}

/** Where one cell is kept. A spot is its lane's offset in the board, plus its stack in the low two bits. */
export class Spot {
  @inline static of(place: i32, band: i32, stack: i32): i32 {
    return 16 * place + 4 * band + stack;
  }

  @inline static candidates(board: usize, spot: i32): i32 {
    return (load<i32>(board + (spot & ~3)) >> (FIELD_BITS * (spot & 3))) & ALL_DIGITS;
  }

  /** Removes digits that are all candidates. */
  @inline static remove(board: usize, spot: i32, digits: i32): void {
    const lane = board + (spot & ~3);
    store<i32>(lane, load<i32>(lane) ^ (digits << (FIELD_BITS * (spot & 3))));
  }
}
