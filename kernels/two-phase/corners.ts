// The order of the corners in phase two: its class under the symmetries, and how far it is from solved, alone or with
// the edges of the slice.
import { Coset } from './cosets';
import {
  BOUNDS,
  CHILDREN,
  CORNER_CLASSES,
  CORNER_DISTANCES,
  CORNER_MEMBERS,
  PIECES_BYTES,
  SCRATCH,
  SIEVE,
  SLICE_ORDERS,
  STAY,
  SYMMETRIES,
  workspace,
} from './layout';
import { PHASE_TWO_MOVES } from './moves';
import { CORNERS, EDGES, Pieces } from './pieces';

export const EVERY_SYMMETRY = (1 << SYMMETRIES) - 1;
/** Multiplying by this gathers two bits of each of three bytes at the top of the word. */
const AS_PAIRS = 0x04104000;
const UNREACHED: u8 = 255;

export class Corners {
  /** The class of the corners, above a bit for each symmetry that takes them to its leader. */
  @inline static memberOf(pieces: usize): i32 {
    return load<i32>(4 * Pieces.rank(pieces + CORNERS), CORNER_MEMBERS);
  }

  /** 1 if several symmetries take the corners to their leader, and otherwise 0. */
  @inline static isSymmetric(member: i32): i32 {
    return i32((member & (member - 1) & EVERY_SYMMETRY) !== 0);
  }

  /** How far the corners alone are from solved. This is less than their bound, but far quicker to find. */
  @inline static distanceOf(member: i32): i32 {
    return load<u8>(member >> SYMMETRIES, CORNER_DISTANCES);
  }

  /** How far the corners and the slice are from solved. */
  @inline static boundOf(pieces: usize, member: i32): i32 {
    return load<u8>(Corners.placeOf(pieces, member), BOUNDS);
  }

  /** By the class, and the image of the slice under the member's lowest symmetry. */
  @inline static placeOf(pieces: usize, member: i32): usize {
    let slice: i32;
    if (ASC_FEATURE_SIMD) slice = i32x4.extract_lane(Pieces.imageVector(pieces, EDGES, ctz(member)), 2);
    else {
      Pieces.image(workspace + SCRATCH, pieces, EDGES, ctz(member));
      slice = load<i32>(workspace + SCRATCH, 8);
    }
    return SLICE_ORDERS * (member >> SYMMETRIES) + (((slice & 0x030303) * AS_PAIRS) >>> 26);
  }
}

let cornerClasses = 0;

function addCornerClass(pieces: usize): void {
  const image = workspace + SCRATCH;
  for (let symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
    Pieces.image(image, pieces, CORNERS, symmetry);
    const member = CORNER_MEMBERS + 4 * Pieces.rank(image);
    const toLeader = 1 << Coset.fromLeader(symmetry);
    store<i32>(member, load<i32>(member) | (cornerClasses << SYMMETRIES) | toLeader);
  }
  cornerClasses++;
}

function swap(first: usize, second: usize): void {
  const held = load<u8>(first);
  store<u8>(first, load<u8>(second));
  store<u8>(second, held);
}

/** Gives a class to every order of the corners that has the same ones before `slot`. */
function classifyCorners(pieces: usize, slot: i32): void {
  if (slot === 8 && Corners.memberOf(pieces) === 0) addCornerClass(pieces);
  for (let other = slot; other < 8; other++) {
    swap(pieces + CORNERS + slot, pieces + CORNERS + other);
    classifyCorners(pieces, slot + 1);
    swap(pieces + CORNERS + slot, pieces + CORNERS + other);
  }
}

/** Gives every image of the pieces this bound, unless they have one. Returns whether they were new. */
function reach(pieces: usize, distance: i32): bool {
  let member = Corners.memberOf(pieces);
  if (Corners.boundOf(pieces, member) !== UNREACHED) return false;
  store<u8>(member >> SYMMETRIES, min(distance, Corners.distanceOf(member)), CORNER_DISTANCES);
  for (; member & EVERY_SYMMETRY; member &= member - 1)
    store<u8>(Corners.placeOf(pieces, member), distance, BOUNDS);
  return true;
}

/** A breadth-first search, whose queue borrows the place of the sieve. */
function fillBounds(): void {
  memory.fill(CORNER_DISTANCES, UNREACHED, CORNER_CLASSES);
  memory.fill(BOUNDS, UNREACHED, CORNER_CLASSES * SLICE_ORDERS);
  Pieces.product(SIEVE, Pieces.turned(STAY), Pieces.turned(STAY));
  reach(SIEVE, 0);
  let end = SIEVE + PIECES_BYTES;
  for (let at = SIEVE; at < end; at += PIECES_BYTES) {
    const distance = Corners.boundOf(at, Corners.memberOf(at)) + 1;
    for (let rest = PHASE_TWO_MOVES; rest !== 0; rest &= rest - 1) {
      Pieces.product(end, at, Pieces.turned(ctz(rest)));
      if (reach(end, distance)) end += PIECES_BYTES;
    }
  }
  memory.fill(SIEVE, 0, end + PIECES_BYTES - SIEVE);
}

export function fillCorners(): void {
  const pieces = workspace + CHILDREN;
  Pieces.product(pieces, Pieces.turned(STAY), Pieces.turned(STAY));
  classifyCorners(pieces, 0);
  fillBounds();
}
