// Where the squares lie on the board, and boards as text that can be stored or sent to the worker.
import { rules, type Square, type Sudoku } from 'gridwright/sudoku';

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const ROWS: readonly (readonly Square[])[] = DIGITS.map((row) =>
  DIGITS.map((column) => ({ row, column })),
);
export const SQUARES = ROWS.flat();

export const indexOf = ({ row, column }: Square): number => 9 * (row - 1) + column - 1;
export const isSame = (one: Square, other: Square): boolean => indexOf(one) === indexOf(other);

/** From 1, left to right, top band first. */
export const boxOf = ({ row, column }: Square): number =>
  3 * Math.floor((row - 1) / 3) + Math.ceil(column / 3);

export const inLineOrBox = (one: Square, other: Square): boolean =>
  one.row === other.row || one.column === other.column || boxOf(one) === boxOf(other);

export const readBoard = (text: string): Sudoku => rules().readState(text);
export const writeBoard = (board: Sudoku): string => rules().writeState(board);

export const cluesOf = (board: Sudoku): string =>
  SQUARES.map((square) => (board.isClue(square) ? board.digitAt(square) : '.')).join('');

export const countOf = (board: Sudoku, digit: number): number =>
  SQUARES.filter((square) => board.digitAt(square) === digit).length;
