// The cube's game, and the worker that serves it.
import { computed } from '@preact/signals';
import { apply, Cube, newGame } from 'gridwright/cube';
import { Session } from '../game/session.js';
import { Background } from '../work/background.js';
import { loadWithinLimits } from './limits.js';
import { stickersOf } from './stickers.js';
import type { CubeApi } from './worker.js';

/** A random scramble needs the solver, which a first visit should not wait for. */
const FIRST_SCRAMBLE = "F2 D' L2 B U2 R' F D2 L' U B2 R D' F' L2 U' R2 B' D L";

export const session = new Session(
  loadWithinLimits,
  () => newGame(apply(new Cube(3), FIRST_SCRAMBLE)),
  'cube',
);

export const gameStickers = computed(() => stickersOf(session.game.state));

export const background = new Background<CubeApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
