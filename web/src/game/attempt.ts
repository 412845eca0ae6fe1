// A game's clock, whether help was taken, and the best times.
import { computed, effect, type Signal, signal, untracked } from '@preact/signals';
import type { PuzzleName } from 'gridwright';
import * as v from 'valibot';
import { remembered } from '../shell/storage.js';
import { writeTime } from './time.js';

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
export const ATTEMPT = v.object({
  timer: v.picklist(['ready', 'running', 'stopped']),
  milliseconds: COUNT,
  /** The best time that it could set, such as `4×4`. Only a puzzle that was made here has one. */
  contest: v.optional(v.string()),
  hadHelp: v.boolean(),
});
export type Attempt = v.InferOutput<typeof ATTEMPT>;
export const FRESH: Attempt = { timer: 'ready', milliseconds: 0, hadHelp: false };

export const BEST_TIMES = v.record(v.string(), COUNT);
const bestOf = (puzzle: PuzzleName): Signal<Record<string, number>> =>
  remembered(`${puzzle}.best`, BEST_TIMES, {}, { followsOtherTabs: true });
export const bestTimes = { sudoku: bestOf('sudoku'), cube: bestOf('cube'), torus: bestOf('torus') };

const isPageVisible = signal(!document.hidden);
document.addEventListener('visibilitychange', () => (isPageVisible.value = !document.hidden));

/**
 * Each tab stores the whole time as its own clock has it, and never adds to what another stored. So a game that is
 * open in two windows counts no second twice.
 */
export class Clock {
  /** Time passes only while the board can be seen. */
  readonly isOnScreen = signal(false);
  readonly isTicking = computed(
    () => this.#attempt.value.timer === 'running' && this.isOnScreen.value && isPageVisible.value,
  );
  readonly #attempt: { value: Attempt };
  readonly #best: Signal<Record<string, number>>;
  /** When the clock would have stood at zero, had it never paused. */
  #zero: number | undefined;

  constructor(puzzle: PuzzleName, attempt: { value: Attempt }) {
    this.#attempt = attempt;
    this.#best = bestTimes[puzzle];
    effect(() => {
      const { milliseconds, timer } = attempt.value;
      if (this.isTicking.value)
        this.#zero = Math.min(this.#zero ?? Infinity, performance.now() - milliseconds);
      else if (timer === 'running') untracked(() => this.pause());
      else this.#zero = undefined;
    });
  }

  get attempt(): Attempt {
    return this.#attempt.value;
  }

  get elapsed(): number {
    const { milliseconds, timer } = this.attempt;
    if (this.#zero === undefined || timer !== 'running') return milliseconds;
    return Math.max(milliseconds, Math.round(performance.now() - this.#zero));
  }

  /** The time to beat, if this game could set one. */
  get best(): number | undefined {
    return this.#best.value[this.attempt.contest ?? ''];
  }

  /** How the time of a solved game compares. Empty if there is nothing to compare it with. */
  get bestInWords(): string {
    const { milliseconds, contest = '', hadHelp } = this.attempt;
    if (this.best === undefined) return '';
    return !hadHelp && milliseconds === this.best
      ? `Your best ${contest} time!`
      : `Your best ${contest} time is ${writeTime(this.best)}.`;
  }

  /** Stores the time, with any other changes. */
  note(changes: Partial<Attempt> = {}): void {
    const milliseconds = this.elapsed;
    if (milliseconds !== this.attempt.milliseconds || Object.keys(changes).length > 0)
      this.#attempt.value = { ...this.attempt, milliseconds, ...changes };
  }

  /** Stores the time, and counts no more until the attempt next changes, as it does when another game opens. */
  pause(): void {
    this.note();
    this.#zero = undefined;
  }

  /** For a move that is no part of a fair solve, though it is no help either. */
  withdraw(): void {
    if (this.attempt.timer !== 'stopped') this.note({ contest: undefined });
  }

  finish(): void {
    this.note({ timer: 'stopped' });
    const { milliseconds, contest, hadHelp } = this.attempt;
    if (contest !== undefined && !hadHelp && milliseconds < (this.best ?? Infinity))
      this.#best.value = { ...this.#best.value, [contest]: milliseconds };
  }
}
