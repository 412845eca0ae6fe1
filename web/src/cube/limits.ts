import { type Game, readSavedGame } from 'gridwright';
import { type Cube, loadGame, type Move } from 'gridwright/cube';
import { overLimit } from '../game/limits.js';
import { sizeOf } from './stickers.js';

export const LARGEST_SIZE = 100;

export function requirePlayableStart(saved: string): void {
  const size = Math.floor(sizeOf(readSavedGame(saved).start));
  if (size > LARGEST_SIZE) throw overLimit(`the cube has ${size} layers`, String(LARGEST_SIZE));
}

/** A cube that is too large is refused before its moves are replayed. */
export function loadWithinLimits(saved: string): Game<Cube, Move> {
  requirePlayableStart(saved);
  return loadGame(saved);
}
