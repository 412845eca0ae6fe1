// The address says which puzzle is shown, `#/cube`, and may bring a game, `#/cube?sum=…&game=…`.
import { signal } from '@preact/signals';
import { type PuzzleName, readSavedGame } from 'gridwright';
import type { Entry } from '../game/entry.js';
import { requireFewSteps } from '../game/limits.js';
import { gameLinkedIn } from '../game/link.js';
import { reportFailure } from './notices.js';
import { PUZZLES, TITLES } from './puzzles.js';
import { readItem, writeItem } from './storage.js';

const puzzleNamed = (name: string | undefined): PuzzleName | undefined =>
  PUZZLES.find((each) => each === name);

export const shownPuzzle = signal<PuzzleName>(puzzleNamed(readItem('puzzle')) ?? 'sudoku');

/** A saved game, or with an id one of "My games", that waits for its puzzle's screen to take it. */
export const arrival = signal<
  (Pick<Entry, 'puzzle' | 'kind' | 'text'> & { readonly id?: string }) | undefined
>();

export const showsMyGames = signal(false);

export function openMyGames(): void {
  showsMyGames.value = true;
}

function show(puzzle: PuzzleName): void {
  shownPuzzle.value = puzzle;
  document.title = `${TITLES[puzzle]} · gridwright`;
  // With the game left in the address, a reload would undo every move made since.
  history.replaceState(null, '', `#/${puzzle}`);
  writeItem('puzzle', puzzle);
}

/** Goes to the screen of a saved game's puzzle, and opens it there. Throws if it is not one, or is too long. */
export function openSavedGame(text: string): void {
  const { puzzle, moves } = readSavedGame(text);
  requireFewSteps(moves.length);
  arrival.value = { puzzle, kind: 'game', text };
  show(puzzle);
}

export function openEntry(entry: Entry): void {
  arrival.value = entry;
  show(entry.puzzle);
}

export async function followAddress(): Promise<void> {
  const [path] = location.hash.replace(/^#\/?/, '').split('?');
  try {
    const saved = await gameLinkedIn(location.hash);
    if (saved !== undefined) {
      openSavedGame(saved);
      return;
    }
  } catch (error) {
    reportFailure('The link could not be opened', error);
  }
  show(puzzleNamed(path) ?? shownPuzzle.value);
}
