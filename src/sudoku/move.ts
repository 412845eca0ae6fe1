import { InputError, requireRange } from '../core/input-error.js';
import { counted, quote } from '../core/text/wording.js';
import { splitWords, wholeNumber } from '../core/text/words.js';
import { ALL_DIGITS, maskOf, type Square, type SquareDigit } from './grid.js';
import { checkedCell, type Sudoku } from './sudoku.js';

/** A move in a Sudoku game. More kinds may be added. */
export type Move =
  (SquareDigit & { readonly kind: 'set' | 'mark' | 'unmark' }) | (Square & { readonly kind: 'clear' });

const KINDS = ['set', 'clear', 'mark', 'unmark'] as const;
const ARGUMENTS = ['X (the column)', 'Y (the row)', 'V (the value)'];

const kindOf = (text: string): Move['kind'] | undefined =>
  KINDS.find((kind) => kind === splitWords(text).at(0)?.toLowerCase());

export const isMeantAsMove = (text: string): boolean => kindOf(text) !== undefined;

export function readMove(text: string): Move {
  const kind = kindOf(text);
  if (!kind)
    throw new InputError('syntax', `${quote(text)} is not a move; expected set, clear, mark or unmark`);
  const words = splitWords(text).slice(1);
  const names = kind === 'clear' ? ['X', 'Y'] : ['X', 'Y', 'V'];
  if (words.length !== names.length) {
    const message = `the '${kind}' command has ${counted(words.length, 'argument')}; expected ${kind} ${names.join(' ')}`;
    throw new InputError('syntax', message);
  }
  const [column, row, digit] = words.map((word, at) => {
    const value = wholeNumber(word) ?? 0;
    if (value >= 1 && value <= 9) return value;
    throw new InputError('range', `${ARGUMENTS[at]} is ${quote(word)}; expected a number from 1 to 9`);
  });
  return kind === 'clear' ? { kind, row, column } : { kind, row, column, digit };
}

export function writeMove(move: Move): string {
  return `${move.kind} ${move.column} ${move.row}${move.kind === 'clear' ? '' : ` ${move.digit}`}`;
}

export function applyMove({ clues, digits, marks, marksAreCandidates }: Sudoku, move: Move): void {
  const cell = checkedCell(move);
  const refusal = (because: string): InputError =>
    new InputError('refused', `The '${move.kind}' command cannot run, because ${because}.`);
  if (move.kind === 'clear') {
    if (digits[cell] === 0) throw refusal('the space is already empty');
    if (clues[cell] !== 0) throw refusal('the space holds a clue');
    digits[cell] = 0;
    // With full candidates, a square without marks would read as impossible.
    if (marksAreCandidates) marks[cell] = ALL_DIGITS;
    return;
  }
  requireRange('the digit', move.digit, 1, 9);
  if (digits[cell] !== 0) throw refusal('the space already holds a value');
  if (move.kind === 'set') {
    digits[cell] = move.digit;
    marks[cell] = 0;
    return;
  }
  const isMarked = (marks[cell] & maskOf(move.digit)) !== 0;
  if (isMarked === (move.kind === 'mark'))
    throw refusal(`${move.digit} is ${isMarked ? 'already' : 'not'} marked there`);
  marks[cell] ^= maskOf(move.digit);
}
