import type { PuzzleName } from 'gridwright';

export const TITLES: Readonly<Record<PuzzleName, string>> = {
  sudoku: 'Sudoku',
  cube: 'Cube',
  torus: 'Torus',
};
export const PUZZLES = Object.keys(TITLES) as PuzzleName[];
