import { conflicts } from '../../sudoku/conflicts.js';
import { ALL_CELLS, cellOf, digitsIn, squareOf } from '../../sudoku/grid.js';
import type { Sudoku } from '../../sudoku/sudoku.js';
import type { Colours } from '../prompt.js';

const THIRDS = [0, 1, 2];

/** The board for a terminal: framed and numbered, with `*` beside each conflict, and the pencil marks. */
export function displaySudoku(sudoku: Sudoku, colours: Colours): string {
  const { clues, digits, marks } = sudoku;
  const inConflict = new Set(conflicts(sudoku).flatMap(({ squares }) => squares.map(cellOf)));
  const square = (cell: number): string => {
    const digit = String(digits[cell]);
    if (inConflict.has(cell)) return colours.bold(colours.red(` ${digit}*`));
    return ` ${digits[cell] === 0 ? colours.dim('·') : clues[cell] === 0 ? colours.cyan(digit) : colours.bold(digit)} `;
  };
  const acrossBoxes = (item: (column: number) => string, between: string): string =>
    THIRDS.map((box) => THIRDS.map((at) => item(3 * box + at)).join('')).join(between);
  const rule = (left: string, middle: string, right: string): string =>
    colours.dim(`   ${left}${acrossBoxes(() => '───', middle)}${right}`);
  const bar = colours.dim('│');
  const notes = (row: number): string =>
    ALL_CELLS.slice(9 * row, 9 * row + 9)
      .filter((cell) => marks[cell] !== 0)
      .map((cell) => ` ${colours.dim(`${squareOf(cell).column}:`)}${digitsIn(marks[cell]).join('')}`)
      .join('');
  const line = (row: number): string =>
    `${colours.dim(` ${row + 1} `)}${bar}${acrossBoxes((column) => square(9 * row + column), bar)}${bar}${notes(row)}`;
  const bands = THIRDS.map((band) => THIRDS.map((at) => line(3 * band + at)).join('\n'));
  return [
    colours.dim(`Y\\X ${acrossBoxes((column) => ` ${column + 1} `, ' ')}`),
    rule('┌', '┬', '┐'),
    bands.join(`\n${rule('├', '┼', '┤')}\n`),
    rule('└', '┴', '┘'),
  ].join('\n');
}
