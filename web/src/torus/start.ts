// The ways that a new game begins.
import { fromRows, loadGame, newGame, type PlacedTile, type Shape } from 'gridwright/torus';
import * as v from 'valibot';
import { type Daily, playToday } from '../game/daily.js';
import type { Importer } from '../game/intake.js';
import { announce, notify } from '../shell/notices.js';
import { remembered } from '../shell/storage.js';
import { background, goal, session } from './game.js';
import { offerPlayback } from './help.js';
import { sizeOf } from './limits.js';

export const LETTERS = 26;

export const prefersLetters = remembered('torus.letters', v.boolean(), false);

export async function scramble({ rows, columns }: Shape, daily?: Daily): Promise<void> {
  const isLettered = prefersLetters.value && rows * columns <= LETTERS;
  const saved = await background.ask('Scrambling', (api) =>
    api.scramble({ rows, columns }, isLettered, daily?.seed),
  );
  if (saved === undefined) return;
  session.start(loadGame(saved), { isSpare: true, contest: sizeOf({ rows, columns }), ...daily });
  announce(`Scrambled a ${sizeOf({ rows, columns })} board. The timer starts at your first move.`);
}

export const playDaily = (): void => playToday(session, (daily) => scramble({ rows: 5, columns: 5 }, daily));

function begin(saved: string): void {
  session.start(loadGame(saved));
  offerPlayback();
  announce(`Opened a ${sizeOf(session.game.state)} board.`);
}

async function openSolve(text: string, index: number): Promise<void> {
  const saved = await background.run('Reading', (api) => api.gameOf(text, index));
  if (saved !== undefined) begin(saved);
}

export const importer: Importer = {
  accepts:
    'Paste a board, a row a line or on one line, a run file, a game ID of Sixteen, or solves from loopover.xyz.',
  example: '3 1 2/4 5 6/9 7 8\nCAB/DEF/GHI\n3x2:6,5,4,3,2,1',
  async read(text) {
    const found = await background.run('Reading', (api) => api.read(text));
    if (!found) return false;
    const { saved, isOneOfMany, solves } = found;
    if (solves)
      (await import('./solves-panel.js')).showSolves({ solves, open: (index) => openSolve(text, index) });
    begin(saved);
    if (isOneOfMany) notify('There are several boards here. This is the first.');
    return true;
  },
};

/** Starts afresh from the board with these two tiles exchanged. */
export function swapTiles([one, other]: readonly [PlacedTile, PlacedTile]): void {
  const rows = session.game.state.toRows();
  rows[one.row][one.column] = other.tile;
  rows[other.row][other.column] = one.tile;
  session.start(newGame(fromRows(rows), goal.value));
  announce(`Swapped ${one.tile} and ${other.tile}. The board can now be solved.`);
}
