import { InputError } from '../../core/input-error.js';
import { counted, listed, quote } from '../../core/text/wording.js';

/** The side of the largest puzzle that is recognised, to be refused by its size. */
export const WIDEST_ROW = 25;
const OTHER_SIDES = [4, 6, 8, 10, 12, 16, WIDEST_ROW];

export function otherSize(width: number, height = width): InputError {
  return new InputError('unsupported', `this is a ${width}×${height} puzzle; expected a classic 9×9 Sudoku`);
}

export function extraRules(names: readonly string[]): InputError {
  return new InputError(
    'unsupported',
    `this puzzle has extra rules (${listed([...new Set(names)])}); expected a classic Sudoku`,
  );
}

/** For a whole puzzle whose cells are not 81. `what` holds them, as in `the line`. */
export function wrongCount(what: string, count: number): InputError {
  const side = Math.sqrt(count);
  const found = `${what} has ${counted(count, 'cell')}`;
  return OTHER_SIDES.includes(side)
    ? new InputError(
        'unsupported',
        `${found}, like a ${side}×${side} puzzle; expected the 81 of a 9×9 Sudoku`,
      )
    : new InputError('syntax', `${found}; expected 81`);
}

export function droppedDigits(number: string): InputError {
  return new InputError(
    'syntax',
    `a spreadsheet dropped digits when it turned the puzzle into the number ${quote(number)}; ` +
      'expected 81 cells, so format the column as text and enter the puzzle again',
  );
}
