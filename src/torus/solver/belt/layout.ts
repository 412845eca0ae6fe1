// The ways in which the two passes can be laid over one board.
import { isOdd } from '../../../core/permutation.js';
import type { Problem } from '../problem.js';
import { columnBelt, rowBelt, type Axis } from './belt.js';
import { wrap } from './ring.js';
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

export const LAYOUTS = 8;

function inverseOf(homes: Uint32Array): number[] {
  const inverse = Array.from(homes);
  homes.forEach((home, place) => (inverse[home] = place));
  return inverse;
}

/** One of the `LAYOUTS`. The even ones gather with the shorter belt, since the second pass sorts a long one better. */
export function layoutOf({ rows, columns, homes }: Problem, variant: number): Layout {
  const axes = [rowBelt(rows, columns), columnBelt(rows, columns)];
  if (columns > rows !== (variant % 2 === 1)) axes.reverse();
  const [gathering, dealing] = axes;
  const isInverse = (variant & 2) !== 0;
  const step = variant & 4 ? -1 : 1;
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
