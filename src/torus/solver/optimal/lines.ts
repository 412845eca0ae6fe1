// Rows and columns under one description, so that each search is written once for both.
import { LEFT, type Problem, type Shift, shiftOf, UP } from '../problem.js';

/** The rows of a board, or its columns. */
export interface Lines {
  readonly count: number;
  /** Tiles in each line. */
  readonly length: number;
  /** From a place to the same place of the next line. */
  readonly across: number;
  /** From a place to the next place of the same line. */
  readonly along: number;
  /** The direction towards a line's first place. One more is the opposite direction. */
  readonly backward: number;
}

export type Size = Pick<Problem, 'rows' | 'columns'>;

export function linesOf({ rows, columns }: Size): [rows: Lines, columns: Lines] {
  return [
    { count: rows, length: columns, across: columns, along: 1, backward: LEFT },
    { count: columns, length: rows, across: 1, along: columns, backward: UP },
  ];
}

/** Every different shift. In a line of two tiles both directions are the same. */
export function shiftsOf(size: Size): Shift[] {
  return linesOf(size).flatMap(({ count, length, backward }) =>
    (length === 2 ? [backward + 1] : [backward, backward + 1]).flatMap((direction) =>
      Array.from({ length: count }, (_, line) => shiftOf(direction, line)),
    ),
  );
}

export function shiftLine(tiles: Uint32Array, lines: Lines, line: number, isForward: boolean): void {
  const start = line * lines.across;
  const end = start + (lines.length - 1) * lines.along;
  const step = isForward ? -lines.along : lines.along;
  const last = isForward ? start : end;
  let place = isForward ? end : start;
  const wrapped = tiles[place];
  for (; place !== last; place += step) tiles[place] = tiles[place + step];
  tiles[last] = wrapped;
}

/** The board after these shifts. */
export function afterShifts(problem: Problem, shifts: Iterable<Shift>): Problem {
  const [rows, columns] = linesOf(problem);
  const homes = problem.homes.slice();
  for (const shift of shifts) shiftLine(homes, shift & UP ? columns : rows, shift >> 2, (shift & 1) === 1);
  return { rows: problem.rows, columns: problem.columns, homes };
}

export function solvedBoard({ rows, columns }: Size): Problem {
  const homes = new Uint32Array(rows * columns);
  for (let place = 0; place < homes.length; place++) homes[place] = place;
  return { rows, columns, homes };
}

export const isSolved = ({ homes }: Problem): boolean => homes.every((home, place) => home === place);
