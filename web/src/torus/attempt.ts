// What a saved game does not hold: the timer, whether help was taken, and the best times.
import { computed, effect, signal, untracked } from '@preact/signals';
import * as v from 'valibot';
import { remembered } from '../shell/storage.js';
import { isSolved, session, start } from './game.js';
import { sizeOf } from './limits.js';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Attempt = v.object({
  /** The game's first board, which says whose attempt this is. */
  start: v.string(),
  timer: v.picklist(['ready', 'running', 'stopped']),
  milliseconds: Count,
  /** Only a board that was scrambled here can set a best time. */
  isScramble: v.boolean(),
  hadHelp: v.boolean(),
  /** The steps of the history that the solver supplied. */
  solution: v.optional(v.object({ from: Count, length: Count, optimal: v.boolean() })),
});
type Attempt = v.InferOutput<typeof Attempt>;

const FRESH = { timer: 'ready', milliseconds: 0, isScramble: false, hadHelp: false } as const;

/** The latest, and the one before it for when the previous game is had back. */
const attempts = remembered('torus.attempts', v.array(Attempt), [], { followsOtherTabs: true });
const bestTimes = remembered('torus.best', v.record(v.string(), Count), {}, { followsOtherTabs: true });

export const attempt = computed(
  (): Attempt =>
    attempts.value.find((each) => each.start === start.value) ?? { ...FRESH, start: start.value },
);

export const bestTime = computed((): number | undefined => bestTimes.value[sizeOf(session.game.state)]);

/** Time passes only while the board can be seen. */
export const isOnScreen = signal(false);
const isPageVisible = signal(!document.hidden);

/** The time that has passed since `since` is not yet in the attempt that began with `start`. */
let counting: { readonly start: string; since: number } | undefined;

export const elapsed = (): number =>
  attempt.value.milliseconds + (counting?.start === start.value ? performance.now() - counting.since : 0);

function storeTime(): void {
  if (!counting) return;
  const { start, since } = counting;
  counting.since = performance.now();
  const passed = Math.round(counting.since - since);
  attempts.value = attempts
    .peek()
    .map((each) => (each.start === start ? { ...each, milliseconds: each.milliseconds + passed } : each));
}

export function note(changes: Partial<Attempt>): void {
  storeTime();
  const others = attempts.value.filter((each) => each.start !== start.value);
  attempts.value = [{ ...attempt.value, ...changes }, ...others.slice(0, 1)];
}

/** Call once a new game has started. */
export function beginAttempt(isScramble: boolean): void {
  note({ ...FRESH, isScramble, solution: undefined });
}

/** Call before each of the player's own moves. */
export function startTimer(): void {
  if (attempt.value.timer === 'ready') note({ timer: 'running' });
}

function finish(): void {
  note({ timer: 'stopped' });
  counting = undefined;
  const { milliseconds, isScramble, hadHelp } = attempt.value;
  if (isScramble && !hadHelp && milliseconds < (bestTime.value ?? Infinity))
    bestTimes.value = { ...bestTimes.value, [sizeOf(session.game.state)]: milliseconds };
}

export const isTicking = computed(
  () => attempt.value.timer === 'running' && isOnScreen.value && isPageVisible.value,
);

effect(() => {
  counting = isTicking.value ? { start: start.value, since: performance.now() } : undefined;
  return storeTime;
});

effect(() => {
  const { kind } = session.change;
  untracked(() => {
    // A game without moves is a new attempt, even at a board that has been played before.
    if (session.game.moves.length === 0 && attempt.value.timer !== 'ready') beginAttempt(false);
    // Another move has replaced the rest of the solution.
    if (kind === 'play' && attempt.value.solution) note({ solution: undefined });
    if (kind !== 'start' && isSolved.value && attempt.value.timer === 'running') finish();
    else storeTime();
  });
});

document.addEventListener('visibilitychange', () => (isPageVisible.value = !document.hidden));
addEventListener('pagehide', storeTime);
