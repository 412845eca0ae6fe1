// The game being played, and where the player is pointing.
import { batch, computed, signal } from '@preact/signals';
import type { Move, Square, Sudoku, SudokuGame } from 'gridwright/sudoku';
import { DIFFICULTIES, LEVELS, SYMBOLS } from 'gridwright/sudoku/line';
import * as v from 'valibot';
import { type Daily, playToday } from '../game/daily.js';
import { Session } from '../game/session.js';
import { announce } from '../shell/notices.js';
import { remembered } from '../shell/storage.js';
import { capitalised } from '../ui/words.js';
import { loadGame, newGame, readBoard } from './library.js';
import { solver } from './solver.js';
import { indexOf } from './squares.js';
import { prepareFor } from './variants.js';
import { placeOf } from './words.js';
import type { Kind } from './worker.js';

/** A first visit has something to play without waiting for the generator. */
const OPENING = {
  clues: '..4...35.8..3..26..3.7.9..1...19873.4.8...6.5.13456...1..6.3.7..86..4..3.27...9..',
  difficulty: 'easy',
  level: 1,
  rating: 1.2,
} as const;

export const session = new Session(loadGame, () => newGame(readBoard(OPENING.clues)), 'sudoku', prepareFor);

/** A copy, since the game's own board changes in place and so would not redraw anything. */
export const board = computed(() => session.game.state.clone());
export const position = computed(() => board.value.toJSON());
export const clues = computed(() => board.value.onlyClues().toJSON());
export const isSolved = computed(() => session.game.solved);

/** A size and the variants to combine, as the generator names them. */
export const KIND = v.object({ size: v.number(), variants: v.array(v.string()) });
export const CLASSIC: Kind = { size: 9, variants: [] };

/** The puzzle, once it is found to have one solution, with its kind if it was made here. */
export const graded = session.note(
  'grade',
  v.object({
    clues: v.string(),
    difficulty: v.picklist(DIFFICULTIES),
    level: v.optional(v.number()),
    rating: v.number(),
    isLowerBound: v.optional(v.boolean()),
    kind: v.optional(KIND),
  }),
  OPENING,
);
export const grade = computed(() => (graded.value.clues === clues.value ? graded.value : undefined));

const nameOfLevel = (level: number): string => LEVELS[level - 1];

/** A game that was stored without a level keeps its difficulty. */
export const gradeInWords = computed(
  () =>
    grade.value && capitalised(grade.value.level ? nameOfLevel(grade.value.level) : grade.value.difficulty),
);

export const ratingInWords = computed(() =>
  grade.value ? `rated ${grade.value.isLowerBound ? 'at least ' : ''}${grade.value.rating.toFixed(1)}` : '',
);

function firstEmpty(): Square {
  const { squares } = board.value.layout;
  return squares.find((square) => board.value.digitAt(square) === 0) ?? squares[0];
}

export const selected = signal(firstEmpty());
export const isPencilling = remembered('sudoku.pencil', v.boolean(), false);
export const showsForced = session.note('forced', v.boolean(), false);

/** For when the game comes back into view, in place of a board of another shape. */
export function keepSelectionOnBoard(): void {
  if (indexOf(board.value.layout, selected.value) < 0) selected.value = firstEmpty();
}

/** Calls the listener after each later change to the game. */
export function onGameChange(listener: (isNewGame: boolean) => void): void {
  let last = session.change;
  computed(() => session.change).subscribe((change) => {
    if (change !== last) listener(change.kind === 'start');
    last = change;
  });
}

onGameChange((isNewGame) => {
  if (!isNewGame) return;
  selected.value = firstEmpty();
  isPencilling.value = false;
});

/** Whether the square holds a clue, which it then says. */
export function refusesClue(shown: Sudoku, square: Square): boolean {
  if (shown.isClue(square))
    announce(`The ${SYMBOLS[shown.digitAt(square)]} in ${placeOf(square)} is a clue.`);
  return shown.isClue(square);
}

/** Makes one step of the history, if there is one to make. A copy finds the moves, so that the session can tell a redo. */
export function play(act: (game: SudokuGame) => readonly Move[]): boolean {
  const moves = act(newGame(board.value));
  return moves.length > 0 && session.play(moves);
}

/** Says what a step did. */
export const tell = (text: string): void => announce(`${text}${isSolved.value ? ' Solved!' : ''}`);

const contestOf = (level: number, { size, variants }: Kind): string =>
  [capitalised(nameOfLevel(level)), ...(size === CLASSIC.size ? [] : [`${size}×${size}`]), ...variants].join(
    ' ',
  );

export async function startNew(level: number, kind: Kind, daily?: Daily): Promise<void> {
  const before = clues.value;
  const made = await solver.ask('Making a puzzle', async (api) => {
    const found = await api.generate(level, kind, daily?.seed);
    await prepareFor(found.puzzle);
    return found;
  });
  if (!made || clues.value !== before) return;
  batch(() => {
    const contest = contestOf(level, kind);
    session.start(newGame(readBoard(made.puzzle)), { isSpare: true, contest, ...daily });
    graded.value = { clues: made.puzzle, difficulty: made.difficulty, level, rating: made.rating, kind };
  });
  announce(`New ${nameOfLevel(level)} puzzle.`);
}

const DAILY_LEVEL = 4;

export const playDaily = (): void => playToday(session, (daily) => startNew(DAILY_LEVEL, CLASSIC, daily));
