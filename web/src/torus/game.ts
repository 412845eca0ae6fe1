// The game being played, and what the screen reads from it.
import { computed } from '@preact/signals';
import type { Game } from 'gridwright';
import {
  check,
  type GoalOptions,
  homesOf,
  loadGame,
  type Move,
  newGame,
  type Tile,
  tileColours,
  type Torus,
} from 'gridwright/torus';
import { Session } from '../game/session.js';
import { Background } from '../work/background.js';
import { requirePlayable } from './limits.js';
import type { Api } from './worker.js';

const FIRST_BOARD = '6 1 12 4/14 9 3 7/5 16 2 11/10 13 8 15';

function load(saved: string): Game<Torus, Move> {
  const game = loadGame(saved);
  requirePlayable(game.state);
  return game;
}

export const session = new Session(load, () => newGame(FIRST_BOARD), 'torus');

export const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export const background = new Background<Api>(spawn);

/** Changes only when the game is replaced, not with each move. */
const game = computed(() => session.game);

export const goal = computed((): GoalOptions => {
  const { rules } = game.value;
  return typeof rules.options.goal === 'string' ? { goal: rules.readState(rules.options.goal) } : {};
});

export const colours = computed((): ReadonlyMap<Tile, string> => {
  const { state } = game.value;
  const inOrder = tileColours(state, goal.value);
  const tiles = state.toRows().flat();
  return new Map(tiles.map((tile, place) => [tile, inOrder[place]]));
});

/** Row by row. */
export const tiles = computed(() => session.game.state.toRows().flat());
export const homes = computed(() => homesOf(session.game.state, goal.value));
export const tilesHome = computed(() => homes.value.filter((home, place) => home === place).length);
export const isSolved = computed(() => session.game.solved);
export const verdict = computed(() => check(session.game.state, goal.value));

/** The one-place shifts so far. A step of a saved game may hold several. */
export const movesMade = computed(() => {
  const { moves, position } = session.game;
  return position === 0 ? [] : moves.slice(0, position).join('; ').split('; ');
});

export const readMove = (text: string): Move => session.game.rules.readMove(text);
