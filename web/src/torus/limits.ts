import type { Shape } from 'gridwright/torus';

export const SHORTEST_SIDE = 2;
export const LONGEST_SIDE = 50;

export const sizeOf = ({ rows, columns }: Shape): string => `${rows}×${columns}`;

export function requirePlayable(board: Shape): void {
  if (Math.max(board.rows, board.columns) <= LONGEST_SIDE) return;
  throw new Error(
    `the board is ${sizeOf(board)}, and this page plays up to ${LONGEST_SIDE}×${LONGEST_SIDE}; ` +
      'the gridwright command takes larger ones',
  );
}
