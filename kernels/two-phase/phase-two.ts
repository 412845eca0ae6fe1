// Phase two: solving with U, D and half turns, which only reorder the pieces.
import { Corners } from './corners';
import { Filter, near } from './filters';
import { CHILDREN, HASHES, PIECES_BYTES, workspace } from './layout';
import { Moves, PHASE_TWO_MOVES } from './moves';
import { Pieces } from './pieces';

/** Lists the hash of each position `left - reach` moves on, beside the bit of its first move. Returns the list's end. */
function listHashes(pieces: usize, left: i32, reach: i32, moves: i32, first: i32, end: usize): usize {
  const child = workspace + CHILDREN + left * PIECES_BYTES;
  for (let rest = moves; rest !== 0; rest &= rest - 1) {
    const bit = first === 0 ? rest & -rest : first;
    Pieces.product(child, pieces, Pieces.turned(ctz(rest)));
    let member = Corners.memberOf(child);
    const isInReach = i32(Corners.boundOf(child, member) < left);
    if (left - 1 > reach) {
      if (isInReach)
        end = listHashes(child, left - 1, reach, Moves.after(ctz(rest)) & PHASE_TWO_MOVES, bit, end);
      continue;
    }
    for (; ; member &= member - 1) {
      store<i32>(end, Filter.hashOf(child, member));
      store<i32>(end, bit, 4);
      end += 8 * isInReach;
      if (!Corners.isSymmetric(member)) break;
    }
  }
  return end;
}

/** The moves that may be followed up in time. Hashes come first and reads after, so that the cache misses overlap. */
function promising(pieces: usize, left: i32, moves: i32): i32 {
  if (left > near + 2) return moves;
  const reach = min(left - 1, near);
  const hashes = workspace + HASHES;
  let found = 0;
  for (let at = hashes, end = listHashes(pieces, left, reach, moves, 0, hashes); at < end; at += 8)
    found |= -Filter.has(load<i32>(at), reach) & load<i32>(at, 4);
  return found;
}

/** Whether exactly `left` moves solve the pieces, the first being one of `moves`. If so, they are written to `path`. */
function extend(pieces: usize, left: i32, moves: i32, path: usize): bool {
  if (left === 0) return Pieces.areSolved(pieces);
  const child = workspace + CHILDREN + left * PIECES_BYTES;
  for (let rest = promising(pieces, left, moves); rest !== 0; rest &= rest - 1) {
    const move = ctz(rest);
    store<u8>(path, move);
    Pieces.product(child, pieces, Pieces.turned(move));
    if (extend(child, left - 1, Moves.after(move) & PHASE_TWO_MOVES, path + 1)) return true;
  }
  return false;
}

/** Writes the fewest moves that solve the pieces to `path`, and returns how many; or -1 if that is over `most`. */
export function solvePhaseTwo(pieces: usize, most: i32, openings: i32, path: usize): i32 {
  const bound = Corners.boundOf(pieces, Corners.memberOf(pieces));
  const fewest = Filter.mayBeWithin(pieces, min(most, near)) ? bound : max(bound, near + 1);
  for (let length = fewest; length <= most; length++) {
    if (length <= near && !Filter.mayBeWithin(pieces, length)) continue;
    if (extend(pieces, length, openings & PHASE_TWO_MOVES, path)) return length;
  }
  return -1;
}
