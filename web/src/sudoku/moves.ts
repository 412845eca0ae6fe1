// The moves that carry out what the player asks for, and their short names.
import {
  candidates,
  type HintStep,
  type Mistake,
  type Move,
  rules,
  type Square,
  type SquareDigit,
  type Sudoku,
} from 'gridwright/sudoku';
import { inLineOrBox, isSame, SQUARES } from './squares.js';
import { shortPlaceOf } from './words.js';

const isMarked = (board: Sudoku, mark: SquareDigit): boolean => board.marksAt(mark).includes(mark.digit);

const unmarking = (board: Sudoku, marks: readonly SquareDigit[]): Move[] =>
  marks.filter((mark) => isMarked(board, mark)).map((mark) => ({ ...mark, kind: 'unmark' }));

/** Writes over any digit there, and rubs out the notes that the new one makes false. */
export function placing(board: Sudoku, placed: SquareDigit): Move[] {
  const around = SQUARES.filter((square) => inLineOrBox(square, placed) && !isSame(square, placed));
  const notes = board.hasFullMarks ? [] : around.map((square) => ({ ...square, digit: placed.digit }));
  const clearing = board.digitAt(placed) === 0 ? [] : erasing(board, placed);
  return [...clearing, { ...placed, kind: 'set' }, ...unmarking(board, notes)];
}

export const pencilling = (board: Sudoku, mark: SquareDigit): Move[] => [
  { ...mark, kind: isMarked(board, mark) ? 'unmark' : 'mark' },
];

export function erasing(board: Sudoku, { row, column }: Square): Move[] {
  if (board.digitAt({ row, column }) !== 0) return [{ kind: 'clear', row, column }];
  return board.marksAt({ row, column }).map((digit) => ({ kind: 'unmark', row, column, digit }));
}

/** Clears wrong digits, and marks again a square whose right digit was crossed out. */
export function mending(board: Sudoku, mistakes: readonly Mistake[]): Move[] {
  return mistakes
    .flatMap(({ kind, row, column }): Move[] => {
      if (kind === 'wrong-digit') return [{ kind: 'clear', row, column }];
      const digits = candidates(board).find((square) => isSame(square, { row, column }))?.digits ?? [];
      const marks = digits.map((digit) => ({ row, column, digit }));
      return marks.filter((mark) => !isMarked(board, mark)).map((mark) => ({ ...mark, kind: 'mark' }));
    })
    .toSorted((one, other) => Number(one.kind === 'clear') - Number(other.kind === 'clear'));
}

/** Makes the steps on a copy of the board, and gives the moves made and the copy. */
export function following(
  start: Sudoku,
  steps: readonly HintStep[],
  fillsMarks: boolean,
): { moves: Move[]; board: Sudoku } {
  const board = start.clone();
  const moves: Move[] = [];
  const make = (next: readonly Move[]): void => {
    for (const move of next) rules().apply(board, move);
    moves.push(...next);
  };
  if (fillsMarks && !board.hasFullMarks) make([{ kind: 'fill' }]);
  for (const { eliminations, placements } of steps) {
    make(unmarking(board, eliminations));
    for (const placed of placements) make(placing(board, placed));
  }
  return { moves, board };
}

/** A step of the history by its main move, such as `r1c3=4`. */
export function spell(step: string): string {
  const moves = step.split(';').map((text) => rules().readMove(text));
  const placed = moves.filter(({ kind }) => kind === 'set');
  const main = placed.length > 0 ? placed : moves;
  const [move] = main;
  if (move.kind === 'fill') return 'Fill marks';
  const sign = { set: '=', mark: '+', unmark: '−', clear: ' erased' }[move.kind];
  return `${shortPlaceOf(move)}${sign}${'digit' in move ? move.digit : ''}${main.length > 1 ? '…' : ''}`;
}
