// Joins the two phases. A candidate is some pre-moves, a path from the start, and an ending from the table.
import { Corners } from './corners';
import { CANDIDATE, FOLLOWED, PIECES_BYTES, SOLUTION, STAY, workspace } from './layout';
import { MOVE_BITS, Moves, Path } from './moves';
import { solvePhaseTwo } from './phase-two';
import { Pieces } from './pieces';

/** What the search that is running was asked for, and how far it has come. */
export class Search {
  static view: usize = 0;
  /** The bounds on phase one, without the pre-moves; on phase two; and on the whole solution. */
  static shortest: i32 = 0;
  static longest: i32 = 0;
  static deepest: i32 = 0;
  static limit: i32 = 0;
  static isDeep: bool = false;
  static openings: i32 = 0;
  static candidates: i32 = 0;
  /** The length of the solution, once there is one. */
  static found: i32 = -1;
}

/** Writes the moves, a byte each, and returns where they end. */
function write(at: usize, path: u64): usize {
  for (let rest = path; rest !== 0; rest = Path.rest(rest)) store<u8>(at++, Path.first(rest));
  return at;
}

/** The half turn of a quarter turn's face. Faces begin at 1, 4, 7 and so on. */
function halfTurnOf(move: i32): i32 {
  return ctz(Moves.onFaceOf(move)) + 1;
}

/** Finds the pieces that a path leads to, from which each of its endings goes on. */
export function followPath(preMoves: u64, path: u64): void {
  const pieces = workspace + FOLLOWED;
  Pieces.follow(pieces, Pieces.turned(STAY), preMoves);
  Pieces.product(workspace + CANDIDATE, pieces, Search.view);
  Pieces.follow(pieces, workspace + CANDIDATE, path);
}

/** Whether phase two can finish. The crossing on each side of it stands for both directions, so all are tried. */
export function tryCandidate(preMoves: u64, path: u64, ending: u64): bool {
  const endingLength = Path.count(ending);
  const length = Path.count(path) + endingLength;
  const most = min(Search.limit - length - Path.count(preMoves), Search.deepest);
  Search.candidates++;

  const pieces = workspace + CANDIDATE;
  const turned = pieces + PIECES_BYTES;
  Pieces.follow(pieces, workspace + FOLLOWED, ending);
  // Each reversal brings the corners at most a move nearer.
  if (Corners.distanceOf(Corners.memberOf(pieces)) > most + (preMoves === 0 ? 1 : 2)) return false;

  const last = endingLength > 0 ? Path.first(ending >> (MOVE_BITS * (endingLength - 1))) : 0;
  const solution = workspace + SOLUTION;
  for (let reversed = 0; reversed < (preMoves !== 0 ? 4 : 2); reversed++) {
    if (reversed === 2) Pieces.product(pieces, Pieces.turned(halfTurnOf(Path.first(preMoves))), pieces);
    Pieces.product(turned, pieces, Pieces.turned(reversed & 1 && last !== 0 ? halfTurnOf(last) : 0));
    const more = solvePhaseTwo(turned, most, ~Moves.onFaceOf(last), solution + length);
    if (more < 0) continue;
    const phaseTwo = write(write(solution, path), ending);
    const end = write(phaseTwo + more, preMoves);
    if (reversed & 1) store<u8>(phaseTwo - 1, Moves.inverse(last));
    if (reversed & 2) store<u8>(phaseTwo + more, Moves.inverse(Path.first(preMoves)));
    Search.found = i32(end - solution);
    return true;
  }
  return false;
}
