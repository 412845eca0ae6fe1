import { checked, type Fields, optionsOf, type Reader } from '../core/arguments.js';
import { sudokus } from '../sudoku/arguments.js';
import type { Sudoku } from '../sudoku/model/sudoku.js';
import { font } from './arguments.js';
import { type BookOptions, book as bind } from './book/book.js';
import type { BookFile } from './book/file.js';
import { Manuscript } from './book/read.js';
import { type BookletOptions, booklet as print } from './booklet.js';
import { refusals as findRefusals } from './refusals.js';

export * from './cube/index.js';
export type { BookFile, BookletOptions, BookOptions };
export type { BookChapter, BookLabels } from './book/file.js';
export type { Refusal } from './refusals.js';

const OPTIONS: Fields = {
  answers: 'boolean',
  font,
  gutter: 'string',
  labelledBy: ['difficulty', 'level'],
  onNote: 'function',
  paper: 'string',
  perPage: [1, 2, 4, 6],
};
const bookletOptions: Reader = (value, name) => optionsOf(value, name, OPTIONS);

/**
 * A PDF of the puzzles' clues, numbered and labelled by difficulty, and then their answers. It rejects with an
 * `InputError` for a bad argument, a letter that no font has, or the first of the {@link refusals}.
 */
export async function booklet(
  puzzles: Iterable<Sudoku | string>,
  options?: BookletOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  return checked(print, { puzzles: sudokus, options: bookletOptions })(puzzles, options);
}

const BOOK_OPTIONS: Fields = {
  ignoreRules: 'boolean',
  kdp: 'boolean',
  onIgnoredRules: 'function',
  onNote: 'function',
  readFile: 'function',
};
const bookOptions: Reader = (value, name) => optionsOf(value, name, BOOK_OPTIONS);

/**
 * The whole interior of a Sudoku book as a PDF, from a book file's object or its text. It rejects with an
 * `InputError` that names the field at fault, or lists the puzzles that are unsound or repeated, even in disguise.
 */
export async function book(file: BookFile | string, options?: BookOptions): Promise<Uint8Array<ArrayBuffer>> {
  return bind(file, bookOptions(options, 'options') as BookOptions);
}

/** Checks the fields of a book file, from its text or its object. Throws an `InputError` that names the one at fault. */
export const readBook = (file: unknown): BookFile => new Manuscript(file).file;

/** The puzzles whose clues have no solution, have several, fill the grid or repeat an earlier puzzle's. */
export const refusals = /* @__PURE__ */ checked((puzzles: Iterable<Sudoku>) => findRefusals(puzzles), {
  puzzles: sudokus,
});
