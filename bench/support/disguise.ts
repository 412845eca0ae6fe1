import type { Random } from '../../src/core/random.js';

/** The same Sudoku with its digits relabelled, its lines shuffled and perhaps its sides swapped. */
export function disguise(puzzle: string, random: Random): string {
  const lines = (): number[] =>
    random.shuffle([0, 3, 6]).flatMap((first) => random.shuffle([first, first + 1, first + 2]));
  const [rows, columns] = [lines(), lines()];
  const [down, across] = random.shuffle([9, 1]);
  const labels = ['.', ...random.shuffle(['1', '2', '3', '4', '5', '6', '7', '8', '9'])];
  return rows
    .flatMap((row) => columns.map((column) => labels[Number(puzzle[row * down + column * across]) || 0]))
    .join('');
}
