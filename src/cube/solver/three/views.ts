// A cube has six views that are equally far from solved, but differ to a two-phase search: each axis may be
// the one that phase two keeps, and the inverse may be solved in place of the cube.
import { axisOf, type Move, undo } from '../moves.js';
import { conjugate, inverse, type Position, symmetry } from '../position.js';

/** None, a third and two thirds of a turn about the URF corner. */
export const ROTATIONS: readonly Position[] = ['URFDLB', 'RFULBD', 'FURBDL'].map(symmetry);

export const rotateMove = (move: Move, thirds: number): Move =>
  move + 3 * (((axisOf(move) + thirds) % 3) - axisOf(move));

export interface View {
  readonly position: Position;
  /** Makes a solution of the view into one of the cube. */
  readonly restore: (moves: readonly Move[]) => Move[];
}

/** The views, without the repeats that a symmetric pattern has. */
export function viewsOf(position: Position): View[] {
  const views = [false, true].flatMap((isInverse) =>
    ROTATIONS.map((rotation, thirds): View => ({
      position: conjugate(isInverse ? inverse(position) : position, rotation),
      restore: (moves) => (isInverse ? undo(moves) : moves).map((move) => rotateMove(move, 3 - thirds)),
    })),
  );
  const same = (a: View, b: View): boolean =>
    a.position.every((sticker, place) => sticker === b.position[place]);
  return views.filter((view, index) => views.findIndex((other) => same(view, other)) === index);
}
