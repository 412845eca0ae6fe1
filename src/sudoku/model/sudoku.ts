import { anObject } from '../../core/arguments.js';
import { InputError, requireRange } from '../../core/input-error.js';
import { cellAt } from './geometry.js';
import { ALL_CELLS, boxOf, digitsIn, PEERS, type Square, squareOf } from './grid.js';
import { classicLayout, type Layout, type VariantFile } from './layout.js';
import { SYMBOLS, symbolsOf } from './symbols.js';

export function checkedCell(square: Square, layout: Layout = classicLayout()): number {
  requireRange('the column', anObject(square, 'square').column, 1, layout.columns);
  requireRange('the row', square.row, 1, layout.rows);
  const cell = cellAt(layout, square.row, square.column);
  if (cell >= 0) return cell;
  throw new InputError('range', `r${square.row}c${square.column} lies between the grids; expected a square`);
}

/** The 81 squares, row by row. */
export const SQUARES: readonly Square[] = /* @__PURE__ */ ALL_CELLS.map(squareOf);

/** The twenty other squares that share a row, column or box with this one, row by row. */
export const peersOf = (square: Square): Square[] => PEERS[checkedCell(square)].map(squareOf);

/** The number of a square's box, from 1. Boxes run left to right, top band first. */
export const boxAt = (square: Square): number => boxOf(checkedCell(square)) + 1;

/** A Sudoku board: its clues, the digits a player has placed, and pencil marks. `parse` makes one. */
export class Sudoku {
  /** The size, regions and rules. */
  readonly layout: Layout;
  /** @internal The clue in each cell, or 0. */
  readonly clues: Uint8Array;
  /** @internal The clue or placed digit in each cell, or 0. */
  readonly digits: Uint8Array;
  /** @internal The pencil marks of each empty cell, as a mask. */
  readonly marks: Uint32Array;
  /** @internal Whether the marks are each empty cell's full candidates, and not just a player's notes. */
  marksAreCandidates: boolean;

  /** @internal Keeps the arrays, without copying them. */
  constructor(
    clues: Uint8Array,
    digits: Uint8Array = clues.slice(),
    marks: Uint32Array = new Uint32Array(clues.length),
    marksAreCandidates = false,
    layout: Layout = classicLayout(),
  ) {
    this.layout = layout;
    this.clues = clues;
    this.digits = digits;
    this.marks = marks;
    this.marksAreCandidates = marksAreCandidates;
  }

  /** The clue or placed digit in a square, or 0 if it is empty. */
  digitAt(square: Square): number {
    return this.digits[checkedCell(square, this.layout)];
  }

  isClue(square: Square): boolean {
    return this.clues[checkedCell(square, this.layout)] !== 0;
  }

  /** The pencil marks in a square, in ascending order. */
  marksAt(square: Square): number[] {
    return digitsIn(this.marks[checkedCell(square, this.layout)]);
  }

  /** Whether the marks are every candidate, as after `fill`, so that placing a digit keeps them up to date. */
  get hasFullMarks(): boolean {
    return this.marksAreCandidates;
  }

  clone(): Sudoku {
    const { clues, digits, marks, marksAreCandidates, layout } = this;
    return new Sudoku(clues.slice(), digits.slice(), marks.slice(), marksAreCandidates, layout);
  }

  /** A new board with the clues alone. */
  onlyClues(): Sudoku {
    return boardOf(this.layout, this.clues.slice());
  }

  /** Whether the other is a board with the same layout, clues, placed digits and pencil marks. */
  equals(other: Sudoku): boolean {
    return other instanceof Sudoku && other.toJSON() === this.toJSON();
  }

  /**
   * The whole board on one line, which `parse` reads. A square is a clue `5`, a placed digit `+5`, empty `.`, a
   * player's marks `[125]` or its full candidates `{125}`. A board that is not classic is the text of a variant file.
   */
  toJSON(): string {
    return this.layout.isClassic ? progressOf(this) : JSON.stringify(variantOf(this));
  }

  /** The clues and placed digits as one symbol a square, with `.` for an empty square. */
  toString(): string {
    return symbolsOf(this.digits);
  }
}

/** A board of any layout with these clues, which it keeps without copying. */
export const boardOf = (layout: Layout, clues: Uint8Array = new Uint8Array(layout.squares.length)): Sudoku =>
  new Sudoku(clues, undefined, undefined, false, layout);

function progressOf({ clues, digits, marks, marksAreCandidates }: Sudoku): string {
  return Array.from(digits, (digit, cell) => {
    if (digit !== 0) return `${clues[cell] === 0 ? '+' : ''}${SYMBOLS[digit]}`;
    if (marks[cell] === 0 && !marksAreCandidates) return '.';
    const marked = symbolsOf(digitsIn(marks[cell]));
    return marksAreCandidates ? `{${marked}}` : `[${marked}]`;
  }).join('');
}

/** The whole board as a variant file's object. */
export function variantOf(sudoku: Sudoku): VariantFile {
  const { rules, ...head } = sudoku.layout.file;
  const [clues, progress] = [symbolsOf(sudoku.clues), progressOf(sudoku)];
  return { ...head, clues, ...(progress !== clues && { progress }), ...(rules && { rules }) };
}
