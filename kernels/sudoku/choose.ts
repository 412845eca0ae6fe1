import { BOARD_BYTES, FIELD_BITS, Fields, ONE, Spot } from './board';

export const SOLVED = -1;

/** For each spot, how often a guess there has been the last before a contradiction. */
export const BLAME = memory.data(4 * BOARD_BYTES, 16);

const BAND_SPOTS = memory.data<i32>([0, 4, 8, 0], 16);

class Score {
  /** One in each field that is not empty. */
  @inline static any(fields: v128, ones: v128, guards: v128): v128 {
    return v128.andnot(ones, i32x4.shr_u(i32x4.sub(guards, fields), 9));
  }

  /** One for each cell with two candidates or more. */
  @inline static open(cells: v128, ones: v128, guards: v128): v128 {
    return Score.any(Fields.withoutLowest(cells, ones), ones, guards);
  }

  @inline static alongRow(triads: v128): v128 {
    return Fields.sum(triads, Fields.nextStack(triads), Fields.previousStack(triads));
  }

  @inline static alongColumn(triads: v128): v128 {
    return Fields.sum(triads, Fields.nextBand(triads), Fields.previousBand(triads));
  }

  /** Ten bits that order the cells: six for the score and four for `place`. A filled cell gets none. */
  @inline static rank(cells: v128, open: v128, crowd: v128, place: i32, ones: v128, guards: v128): v128 {
    const others = Fields.withoutLowest(cells, ones);
    const pastTwo = v128.and(others, i32x4.sub(others, open));
    const overTwo = Score.any(pastTwo, ones, guards);
    const overThree = Score.any(v128.and(pastTwo, i32x4.sub(pastTwo, overTwo)), ones, guards);
    const few = i32x4.sub(i32x4.add(ones, ones), i32x4.add(overTwo, overThree));
    const score = i32x4.add(i32x4.shl(few, 4), crowd);
    const rank = v128.or(i32x4.shl(score, 4), i32x4.splat(place * ONE));
    return v128.and(rank, i32x4.sub(i32x4.shl(open, 10), open));
  }

  @inline static highest(a: v128, b: v128, c: v128): v128 {
    return i32x4.max_u(i32x4.max_u(a, b), c);
  }

  /** Compares one field of three vectors, by moving it to the top of the lane. */
  @inline static highestAt(shift: i32, a: v128, b: v128, c: v128): v128 {
    return Score.highest(i32x4.shl(a, shift), i32x4.shl(b, shift), i32x4.shl(c, shift));
  }

  /** For each band, the highest rank in one stack, with the stack's number in four new bits below it. */
  // prettier-ignore
  @inline static inStack(
    stack: i32, a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, g: v128, h: v128, i: v128,
  ): v128 {
    const shift = 22 - FIELD_BITS * stack;
    const top = Score.highest(
      Score.highestAt(shift, a, b, c), Score.highestAt(shift, d, e, f), Score.highestAt(shift, g, h, i),
    );
    return v128.or(i32x4.shl(i32x4.shr_u(top, 22), 4), i32x4.splat(stack));
  }
}

/**
 * The spot of the cell to guess at. A cell scores 32 for having two candidates or 16 for three, and one for
 * each open cell in its row and in its column, since a guess among many open cells reaches furthest.
 */
export function mostCrowded(board: usize): i32 {
  const ones = Fields.ones();
  const guards = Fields.guards();
  const open00 = Score.open(v128.load(board, 0), ones, guards);
  const open01 = Score.open(v128.load(board, 16), ones, guards);
  const open02 = Score.open(v128.load(board, 32), ones, guards);
  const open10 = Score.open(v128.load(board, 48), ones, guards);
  const open11 = Score.open(v128.load(board, 64), ones, guards);
  const open12 = Score.open(v128.load(board, 80), ones, guards);
  const open20 = Score.open(v128.load(board, 96), ones, guards);
  const open21 = Score.open(v128.load(board, 112), ones, guards);
  const open22 = Score.open(v128.load(board, 128), ones, guards);
  const row0 = Score.alongRow(Fields.sum(open00, open01, open02));
  const row1 = Score.alongRow(Fields.sum(open10, open11, open12));
  const row2 = Score.alongRow(Fields.sum(open20, open21, open22));
  const column0 = Score.alongColumn(Fields.sum(open00, open10, open20));
  const column1 = Score.alongColumn(Fields.sum(open01, open11, open21));
  const column2 = Score.alongColumn(Fields.sum(open02, open12, open22));
  if (!v128.any_true(Fields.union(column0, column1, column2))) return SOLVED;

  const rank00 = Score.rank(v128.load(board, 0), open00, i32x4.add(row0, column0), 0, ones, guards);
  const rank01 = Score.rank(v128.load(board, 16), open01, i32x4.add(row0, column1), 1, ones, guards);
  const rank02 = Score.rank(v128.load(board, 32), open02, i32x4.add(row0, column2), 2, ones, guards);
  const rank10 = Score.rank(v128.load(board, 48), open10, i32x4.add(row1, column0), 3, ones, guards);
  const rank11 = Score.rank(v128.load(board, 64), open11, i32x4.add(row1, column1), 4, ones, guards);
  const rank12 = Score.rank(v128.load(board, 80), open12, i32x4.add(row1, column2), 5, ones, guards);
  const rank20 = Score.rank(v128.load(board, 96), open20, i32x4.add(row2, column0), 6, ones, guards);
  const rank21 = Score.rank(v128.load(board, 112), open21, i32x4.add(row2, column1), 7, ones, guards);
  const rank22 = Score.rank(v128.load(board, 128), open22, i32x4.add(row2, column2), 8, ones, guards);

  const stack0 = Score.inStack(0, rank00, rank01, rank02, rank10, rank11, rank12, rank20, rank21, rank22);
  const stack1 = Score.inStack(1, rank00, rank01, rank02, rank10, rank11, rank12, rank20, rank21, rank22);
  const stack2 = Score.inStack(2, rank00, rank01, rank02, rank10, rank11, rank12, rank20, rank21, rank22);
  const bands = v128.or(Score.highest(stack0, stack1, stack2), v128.load(BAND_SPOTS));
  const best = i32x4.extract_lane(
    Score.highest(bands, Fields.nextBand(bands), Fields.previousBand(bands)),
    0,
  );
  return best & 0xff;
}

/** The spot of the open cell with the most blame for each of its candidates. */
export function mostBlamed(board: usize): i32 {
  let best = SOLVED;
  let bestWeight: f64 = 0;
  for (let spot = 0; spot < BOARD_BYTES; spot++) {
    const count = popcnt(Spot.candidates(board, spot));
    if (count < 2) continue;
    const weight = (<f64>load<u32>(BLAME + 4 * spot) + 1) / count;
    if (weight >= bestWeight) {
      best = spot;
      bestWeight = weight;
    }
  }
  return best;
}
