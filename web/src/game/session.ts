// One puzzle's game on the page: what redraws when it changes, and what keeps it in "My games".
import { batch, computed, signal, untracked } from '@preact/signals';
import { type Game, InputError, type PuzzleName, readSavedGame } from 'gridwright';
import * as v from 'valibot';
import { notify, reportFailure } from '../shell/notices.js';
import { repeatInSlices } from '../work/slices.js';
import { ATTEMPT, Clock, FRESH } from './attempt.js';
import type { Entry } from './entry.js';
import { download } from './files.js';
import { hashOf } from './hash.js';
import { entries, now, onCatchUp } from './shelf.js';
import { entriesOf, lastOpen, Slot } from './slot.js';

/** What last happened, for a board that animates it. `step` is the step made or undone. */
export type Change =
  { readonly kind: 'play' | 'forward' | 'back'; readonly step: string } | { readonly kind: 'start' | 'jump' };

/** What must be fetched before a saved game can be loaded, if anything. */
type Preparation = (saved: string) => Promise<unknown> | undefined;

/** How a game came to be. Without any of these, it is the player's own, and is kept even before its first move. */
export interface Origin {
  /** The page could make another like it, so it is kept only from its first move. */
  readonly isSpare?: boolean;
  /** The best time that it could set. */
  readonly contest?: string;
  readonly id?: string;
  readonly name?: string;
}

/** A burst of moves is stored once. */
const STORE_MILLISECONDS = 150;

export class Session<State, Move> {
  readonly puzzle: PuzzleName;
  readonly clock: Clock;
  readonly #load: (saved: string) => Game<State, Move>;
  readonly #first: () => Game<State, Move>;
  readonly #prepare: Preparation | undefined;
  readonly #slot: Slot;
  readonly #change = signal<Change>({ kind: 'start' });
  readonly #latest = computed(() => ({ change: this.#change.value, game: this.#game }));
  readonly #start = computed(() => this.game.start);
  readonly #startHash = computed(() => hashOf(this.#start.value));
  #game: Game<State, Move>;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `first` makes the game to show when none is stored. The stored one must have been prepared for. */
  constructor(
    load: (saved: string) => Game<State, Move>,
    first: () => Game<State, Move>,
    puzzle: PuzzleName,
    prepare?: Preparation,
  ) {
    this.puzzle = puzzle;
    this.#load = load;
    this.#first = first;
    this.#prepare = prepare;
    this.#slot = new Slot(puzzle, 'game', (entry) => this.#follow(entry));
    const last = lastOpen(puzzle, 'game');
    const restored = last && this.#restore(last.text);
    this.#slot.hold(restored ? last : this.#slot.blank());
    this.#game = restored ?? first();
    if (!restored) this.#slot.write({ text: this.#game.save() });
    this.clock = new Clock(puzzle, this.note('attempt', ATTEMPT, FRESH));
    onCatchUp(() => {
      this.#flush();
      this.clock.note();
    });
  }

  /** A component that reads this, or `game`, is drawn again after every change. */
  get change(): Change {
    return this.#latest.value.change;
  }

  get game(): Game<State, Move> {
    return this.#latest.value.game;
  }

  get isUnderWay(): boolean {
    return this.game.moves.length > 0 && !this.game.solved;
  }

  /** Tells whether something remembered belongs to this game as it stood after so many steps. */
  fingerprint(steps: number): string {
    return `${this.#startHash.value} ${hashOf(this.game.moves.slice(0, steps).join())}`;
  }

  /** Something about the game that a saved game does not hold. Each game has its own value, which is kept with it. */
  note<Value>(
    name: string,
    schema: v.GenericSchema<unknown, Value>,
    initial: NoInfer<Value>,
  ): { value: Value } {
    const slot = this.#slot;
    const stored = computed(() => slot.entry.notes[name]);
    const checked = computed(() => {
      const read = v.safeParse(schema, stored.value);
      return read.success ? read.output : initial;
    });
    return {
      get value(): Value {
        return checked.value;
      },
      set value(next: Value) {
        slot.write({ notes: { [name]: next } });
      },
    };
  }

  /** Call on giving the player any hint, check or solution. The game can then set no best time. */
  markAided(): void {
    const { hadHelp, timer } = untracked(() => this.clock.attempt);
    if (!hadHelp && timer !== 'stopped') this.clock.note({ hadHelp: true });
  }

  /** Replaces the game. The old one stays in "My games". */
  start(game: Game<State, Move>, { isSpare = false, contest, id, name }: Origin = {}): void {
    this.#flush();
    this.clock.note();
    const text = game.save();
    // What is opened twice is one game.
    const twin = entriesOf(this.puzzle, 'game').find((entry) => entry.text === text && !isSpare && !id);
    batch(() => {
      this.#switchTo(twin ?? this.#slot.blank(id), game);
      if (twin) this.#slot.write({ used: now(), isSpare });
      else this.#slot.write({ text, name, isSpare, notes: { attempt: { ...FRESH, contest } } });
    });
  }

  /** Starts a saved game, or says why not. */
  open(saved: string): void {
    this.#oncePrepared(saved, () => {
      const [{ id }, wasUnderWay] = [this.#slot.entry, this.isUnderWay];
      this.start(this.#load(saved));
      const action = { label: 'Go back to it', run: () => this.resume(id) };
      if (wasUnderWay && id !== this.#slot.entry.id)
        notify('The game that you were playing is in My games.', { action });
    });
  }

  /** Goes on with one of "My games". Gives false if there is none with this id. */
  resume(id: string): boolean {
    this.#flush();
    this.clock.note();
    const entry = entries.peek().get(id);
    if (!entry) return false;
    this.#oncePrepared(entry.text, () => {
      this.#switchTo(entry, this.#load(entry.text));
      this.#slot.write({ used: now() });
    });
    return true;
  }

  /**
   * Makes one step. If it is refused, this says why and returns false. The step that could be redone counts as
   * a redo and keeps those after it, so that a solution can be followed by hand.
   */
  play(step: string | readonly Move[]): boolean {
    const { moves, position, rules } = this.#game;
    const written = typeof step === 'string' ? step : step.map((move) => rules.writeMove(move)).join('; ');
    const wasSolved = this.#game.solved;
    if (written === moves.at(position)) {
      if (!wasSolved) this.#startClock();
      this.goTo(position + 1);
      return true;
    }
    try {
      this.#game.play(step);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notify(error.message);
      return false;
    }
    if (!wasSolved) this.#startClock();
    this.#changed({ kind: 'play', step: this.#game.moves[position] });
    return true;
  }

  /**
   * Puts a solution ahead, in place of any steps that could be redone. A game learns its steps by playing them, and
   * there may be tens of thousands, so a copy does that. If this game changes meanwhile, it says so and gives false.
   */
  async queue(solution: readonly (string | readonly Move[])[]): Promise<boolean> {
    const change = this.#change.peek();
    const saved = readSavedGame(this.#game.save());
    const steps = [...saved.moves.slice(0, saved.position), ...solution];
    const copy = this.#load(JSON.stringify({ ...saved, moves: [], position: 0 }));
    await repeatInSlices(steps.length, (at) => copy.play(steps[at]));
    await repeatInSlices(solution.length, () => copy.back());
    if (change !== this.#change.peek()) {
      notify('The solution was dropped, because the game changed meanwhile.');
      return false;
    }
    this.#game = copy;
    this.markAided();
    this.#changed({ kind: 'jump' });
    return true;
  }

  /** A position one away counts as an undo or a redo. One off the ends does nothing. */
  goTo(position: number): void {
    const { moves, position: from } = this.#game;
    if (position === from || position < 0 || position > moves.length) return;
    this.#game.goTo(position);
    if (Math.abs(position - from) > 1) this.#changed({ kind: 'jump' });
    else this.#changed({ kind: position > from ? 'forward' : 'back', step: moves[Math.min(position, from)] });
  }

  #oncePrepared(saved: string, load: () => void): void {
    const report = (error: unknown): void => reportFailure('The game could not be opened', error);
    try {
      const waiting = this.#prepare?.(saved);
      if (waiting) waiting.then(load).catch(report);
      else load();
    } catch (error) {
      report(error);
    }
  }

  #startClock(): void {
    if (this.clock.attempt.timer === 'ready') this.clock.note({ timer: 'running' });
  }

  #changed(change: Change): void {
    this.#timer ??= setTimeout(() => this.#flush(), STORE_MILLISECONDS);
    if (this.clock.attempt.timer === 'running' && this.#game.solved) this.clock.finish();
    this.#change.value = change;
  }

  #flush(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#slot.write({ text: this.#game.save(), isSpare: false });
    this.clock.note();
  }

  #switchTo(entry: Entry, game: Game<State, Move>): void {
    batch(() => {
      this.#flush();
      this.clock.pause();
      this.#slot.hold(entry);
      this.#game = game;
      this.#change.value = { kind: 'start' };
    });
  }

  /** Shows another tab's moves, or the first game in place of one that was deleted. */
  #follow(entry: Entry | undefined): void {
    if (this.#timer !== undefined) {
      // This tab has moves of its own that are not yet stored, so it goes on as a game apart.
      this.#slot.hold({ ...this.#slot.entry, id: this.#slot.blank().id });
    } else if (entry) {
      this.#oncePrepared(entry.text, () => {
        this.#game = this.#load(entry.text);
        this.#change.value = { kind: 'jump' };
      });
    } else {
      batch(() => {
        // With no text, the deleted entry is not stored again as its clock stops.
        this.#slot.hold(this.#slot.blank());
        this.start(this.#first(), { isSpare: true });
      });
    }
  }

  #restore(saved: string): Game<State, Move> | undefined {
    try {
      return this.#load(saved);
    } catch (error) {
      const action = {
        label: 'Download it',
        run: (): void => download(`${this.puzzle}-unreadable.json`, [saved]),
      };
      reportFailure('Your stored game could not be opened, and stays in My games', error, action);
      return undefined;
    }
  }
}
