// The ways in which the two passes can be laid over one board.
import { isOdd } from '../../../core/permutation.js';
import type { Problem } from '../problem.js';
import { wrap } from '../ring.js';
import { type Axis, columnBelt, rowBelt } from './belt.js';
import type { Deck } from './deal.js';

export interface Layout {
  /** Whether `board` is the inverse of the problem, so that its solution must be played backwards. */
  readonly isInverse: boolean;
  /** The tile at each place. A tile is named after its home. */
  readonly board: readonly number[];
  readonly gathering: Axis;
  /** The line that must gather each tile. */
  readonly lineOf: readonly number[];
  /** Whether the first belt must stop at an odd or an even offset, if it matters. */
  readonly offsetParity: number | undefined;
  readonly dealing: Axis;
  readonly deck: Deck;
}

/** The axis of the first pass, and that of the second. */
export type Axes = readonly [Axis, Axis];

/** Both orders of the two axes. The longer belt gathers first, which on a large board is usually the better. */
export function ordersOfAxes({ rows, columns }: Problem): Axes[] {
  const axes = [rowBelt(rows, columns), columnBelt(rows, columns)];
  const [long, short] = columns >= rows ? axes : axes.reverse();
  return [
    [long, short],
    [short, long],
  ];
}

/** Dealing either way along the lines, to solve the board or its inverse. */
export const LAYOUTS = 4;

function inverseOf(homes: Uint32Array): number[] {
  const inverse = Array.from(homes);
  homes.forEach((home, place) => (inverse[home] = place));
  return inverse;
}

export function layoutOf({ homes }: Problem, [gathering, dealing]: Axes, variant: number): Layout {
  const isInverse = (variant & 2) !== 0;
  const step = variant & 1 ? -1 : 1;
  const board = isInverse ? inverseOf(homes) : Array.from(homes);
  const homeLines = ({ lineStride, length }: Axis): number[] =>
    board.map((_, tile) => Math.floor(tile / lineStride) % length);
  // A second belt of odd length cannot change the parity, and the dealing lines make an odd number of odd shifts.
  const parityMatters = dealing.length % 2 === 1 && gathering.length % 2 === 0;
  return {
    isInverse,
    board,
    gathering,
    // Dealing stops one shift short of a lap, so each tile waits one line before its own.
    lineOf: homeLines(gathering).map((line) => wrap(line - step, gathering.length)),
    offsetParity: parityMatters ? Number(!isOdd(homes)) : undefined,
    dealing,
    deck: { lineOf: homeLines(dealing), step },
  };
}
