// What the player asks of the worker, and the answers that hold until the game next changes.
import { batch, computed, signal } from '@preact/signals';
import { Cube, type HintResult, loadGame, newGame, parse, type Problem } from 'gridwright/cube';
import * as v from 'valibot';
import { type Daily, playToday } from '../game/daily.js';
import type { Importer } from '../game/intake.js';
import type { Change } from '../game/session.js';
import { announce, notify } from '../shell/notices.js';
import { background, gameStickers, session } from './session.js';
import { follow, following } from './solution/solution.js';
import { cubeName } from './words.js';

interface Advice {
  readonly hint?: HintResult;
  readonly problems?: readonly Problem[];
}

const lastAdvice = signal<Advice & { readonly change?: Change }>({});
export const advice = computed((): Advice =>
  lastAdvice.value.change === session.change ? lastAdvice.value : {},
);

const lastScramble = session.note('scramble', v.object({ game: v.string(), moves: v.string() }), {
  game: '',
  moves: '',
});
/** The moves that made this game's start, if it was scrambled here. */
export const scrambleMoves = computed(() =>
  lastScramble.value.game === session.fingerprint(0) ? lastScramble.value.moves : '',
);

/** The moves of the link that this game came from, with their author's comments. */
export const commentedMoves = session.note('commented', v.string(), '');

function advise(given: Advice): void {
  lastAdvice.value = { ...given, change: session.change };
}

export function dismissAdvice(): void {
  lastAdvice.value = {};
}

function needsSolving(): boolean {
  const { solved, rules } = session.game;
  if (solved) notify('The cube is already solved.');
  else if (rules.options.stripsOnly)
    notify('This game leaves faces still as their layers turn, and the solver needs a real cube.');
  return !solved && !rules.options.stripsOnly;
}

export function startSolved(size: number): void {
  session.start(newGame(new Cube(size)), { isSpare: true });
  announce(`A solved ${cubeName(size)} cube.`);
}

export async function scramble(size: number, daily?: Daily): Promise<void> {
  const made = await background.askAbout(session, 'Scrambling', (api) => api.scramble(size, daily?.seed));
  if (!made) return;
  batch(() => {
    session.start(newGame(parse(made.facelets, { size })), {
      isSpare: true,
      contest: cubeName(size),
      ...daily,
    });
    lastScramble.value = { game: session.fingerprint(0), moves: made.scramble };
  });
  announce(`A scrambled ${cubeName(size)} cube.`);
}

export const playDaily = (): void => playToday(session, (daily) => scramble(3, daily));

export async function solve(): Promise<void> {
  if (!needsSolving()) return;
  const result = await background.askAbout(session, 'Solving', (api) => api.solve(gameStickers.value));
  if (!result) return;
  if (!result.legal) advise({ problems: result.problems });
  else if (result.solution === null) notify(`No solution was found: ${result.reason ?? 'try again'}.`);
  else await follow(result);
}

export async function askForHint(): Promise<void> {
  if (!needsSolving()) return;
  session.markAided();
  if (following.value?.hasStrayed === false) {
    notify(`The next move of the solution is ${following.value.next}.`);
    return;
  }
  const hint = await background.askAbout(session, 'Finding a hint', (api) => api.hint(gameStickers.value));
  if (hint) advise(hint.legal ? { hint } : { problems: hint.problems });
}

async function diagnose(): Promise<void> {
  const { change } = session;
  const problems = await background.ask('Checking', (api) => api.problemsOf(gameStickers.value));
  if (problems?.length && session.change === change) advise({ problems });
}

export const importer: Importer = {
  accepts:
    'Paste moves, a link to alg.cubing.net, Twizzle or CubeDB, a commands file, or a state in face or colour letters.',
  example: "R U R' U' R' F R2 U' R' U' R U R' F'",
  async read(text) {
    const found = await background.run('Reading', (api) => api.read(text, session.game.state.size));
    if (!found) return false;
    session.start(loadGame(found.saved));
    if (found.commented !== '') commentedMoves.value = found.commented;
    announce(`Opened a ${cubeName(session.game.state.size)} cube.`);
    if (session.game.moves.length === 0) await diagnose();
    return true;
  },
};
