// Rows and columns as the screen handles them.
import type { Move, Shape, TilePlace } from 'gridwright/torus';

export type Direction = Move['direction'];

export interface Line {
  readonly isRow: boolean;
  readonly index: number;
}

export const lineOf = ({ direction, index }: Move): Line => ({
  isRow: direction === 'L' || direction === 'R',
  index,
});

/** 1 for right or down, −1 for left or up. */
export const signOf = (direction: Direction): number => (direction === 'R' || direction === 'D' ? 1 : -1);

export function directionOf(isRow: boolean, sign: number): Direction {
  if (isRow) return sign > 0 ? 'R' : 'L';
  return sign > 0 ? 'D' : 'U';
}

export const wrapped = (index: number, length: number): number => ((index % length) + length) % length;

/** The move that carries the tile at a place in a direction. */
export const moveAt = ({ row, column }: TilePlace, direction: Direction): Move => ({
  direction,
  index: direction === 'L' || direction === 'R' ? row : column,
});

/** The next place in a direction, round the edge. */
export function neighbour({ rows, columns }: Shape, place: TilePlace, direction: Direction): TilePlace {
  const sign = signOf(direction);
  return lineOf(moveAt(place, direction)).isRow
    ? { row: place.row, column: wrapped(place.column + sign, columns) }
    : { row: wrapped(place.row + sign, rows), column: place.column };
}
