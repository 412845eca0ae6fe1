import type { Shape } from 'gridwright/torus';
import { overLimit } from '../game/limits.js';

export const SHORTEST_SIDE = 2;
export const LONGEST_SIDE = 50;

export const sizeOf = ({ rows, columns }: Shape): string => `${rows}×${columns}`;

export function requirePlayable(board: Shape): void {
  if (Math.max(board.rows, board.columns) > LONGEST_SIDE)
    throw overLimit(`the board is ${sizeOf(board)}`, `${LONGEST_SIDE}×${LONGEST_SIDE}`);
}
