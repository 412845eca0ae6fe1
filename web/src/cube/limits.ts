import { type Game, InputError, readSavedGame } from 'gridwright';
import { type Cube, loadGame, type Move } from 'gridwright/cube';
import { withCommas } from './words.js';

export const LARGEST_SIZE = 100;
/** Every step is replayed on each visit. */
const MOST_STEPS = 200_000;

const overLimit = (what: string): InputError =>
  new InputError('limit', `${what}, which is this page's limit; the command line takes more`);

/** Throws unless the page can show this saved game. */
export function requireWithinLimits(saved: string): void {
  const { start, moves } = readSavedGame(saved);
  if (start.length >= 6 * (LARGEST_SIZE + 1) ** 2)
    throw overLimit(`the cube has over ${LARGEST_SIZE} layers`);
  if (moves.length > MOST_STEPS) throw overLimit(`there are over ${withCommas(MOST_STEPS)} moves`);
}

export function loadWithinLimits(saved: string): Game<Cube, Move> {
  requireWithinLimits(saved);
  return loadGame(saved);
}
