// The tables of phase two: for each distance up to 9, a Bloom filter of the positions that are so near to solved.
// A filter never misses a position, and a false alarm only costs time.
import { Corners, EVERY_SYMMETRY } from './corners';
import {
  CHILDREN,
  FILTERS,
  LARGE_FILTER,
  NEAR,
  PIECES_BYTES,
  PROBES,
  SCRATCH,
  STAY,
  SYMMETRIES,
  workspace,
} from './layout';
import { Moves, PHASE_TWO_MOVES } from './moves';
import { EDGES, Pieces } from './pieces';

export class Filter {
  /** Of the class of the corners, and the image of the edges under the member's lowest symmetry. */
  @inline static hashOf(pieces: usize, member: i32): i32 {
    if (ASC_FEATURE_SIMD) {
      const edges = Pieces.imageVector(pieces, EDGES, ctz(member));
      return Filter.mix(
        i32x4.extract_lane(edges, 0),
        i32x4.extract_lane(edges, 1),
        i32x4.extract_lane(edges, 2),
        member,
      );
    }
    const edges = workspace + SCRATCH;
    Pieces.image(edges, pieces, EDGES, ctz(member));
    return Filter.mix(load<i32>(edges), load<i32>(edges, 4), load<i32>(edges, 8), member);
  }

  @inline static mix(upper: i32, lower: i32, slice: i32, member: i32): i32 {
    const outer = (upper | (lower << 4)) * 0x2c9277b5;
    return ((outer ^ (outer >>> 15)) + slice * 0x6f4a3d27 + (member >> SYMMETRIES)) * 0x1b873593;
  }

  /** Each filter has four times as many words as the last, and 17 bits or more for each position in it. */
  @inline static wordOf(hash: i32, reach: i32): usize {
    const sizeBits = 2 * reach + 2;
    const start = reach > NEAR ? LARGE_FILTER : FILTERS + 4 * (0x55555555 >>> (32 - sizeBits));
    return start + 4 * (hash >>> (32 - sizeBits));
  }

  /** Three bits of one word, so that a look-up misses the cache once. */
  @inline static bitsOf(hash: i32): i32 {
    const mixed = (hash ^ (hash >>> 15)) * 0x4cf5ad43;
    return (1 << (mixed >>> 27)) | (1 << (mixed >>> 22)) | (1 << (mixed >>> 17));
  }

  /** 1 or 0. */
  @inline static has(hash: i32, reach: i32): i32 {
    return i32((Filter.bitsOf(hash) & ~load<i32>(Filter.wordOf(hash, reach))) === 0);
  }

  /** False only if the pieces are further than `reach` from solved. A filter may hold any one of their images. */
  @inline static mayBeWithin(pieces: usize, reach: i32): bool {
    let member = Corners.memberOf(pieces);
    if (Corners.boundOf(pieces, member) > reach) return false;
    while (!Filter.has(Filter.hashOf(pieces, member), reach)) {
      if (!Corners.isSymmetric(member)) return false;
      member &= member - 1;
    }
    return true;
  }
}

/** The greatest distance whose filter this thread may use. */
export let near = NEAR - 1;

export function useFilters(distance: i32): void {
  near = distance;
}

/** Of the symmetries, those that keep a move; or none, if one of them makes it an earlier move. */
function keepersOf(move: i32, symmetries: i32): i32 {
  let keepers = 0;
  for (let rest = symmetries; rest !== 0; rest &= rest - 1) {
    const image = Moves.image(move, ctz(rest));
    if (image < move) return 0;
    if (image === move) keepers |= rest & -rest;
  }
  return keepers;
}

/** The hashes of the greatest distance wait in a list, since entering each at once would stall the search. */
let waiting: usize = 0;

function enter(hash: i32, reach: i32): void {
  const word = Filter.wordOf(hash, reach);
  store<i32>(word, load<i32>(word) | Filter.bitsOf(hash));
}

function enterWaiting(): void {
  for (let at: usize = 0; at < waiting; at += 4) enter(load<i32>(workspace + at, PROBES), near);
  waiting = 0;
}

/** Enters all that the moves lead to. `symmetries` keep the path so far, and so spare some of the moves. */
function spread(pieces: usize, distance: i32, moves: i32, symmetries: i32): void {
  const child = workspace + CHILDREN + distance * PIECES_BYTES;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const move = ctz(rest);
    const keepers = symmetries === 1 ? 1 : keepersOf(move, symmetries);
    if (keepers === 0) continue;
    Pieces.product(child, pieces, Pieces.turned(move));
    const hash = Filter.hashOf(child, Corners.memberOf(child));
    store<i32>(workspace + waiting, hash, PROBES);
    waiting += 4;
    if (distance === near) continue;
    for (let reach = distance; reach < near; reach++) enter(hash, reach);
    if (waiting > 4096) enterWaiting();
    spread(child, distance + 1, Moves.after(move) & PHASE_TWO_MOVES, keepers);
  }
}

/** Fills the filters up to a distance. Those that are full already do not change. */
export function fillFilters(distance: i32): void {
  near = distance;
  spread(Pieces.turned(STAY), 0, 1 << STAY, EVERY_SYMMETRY);
  enterWaiting();
}
