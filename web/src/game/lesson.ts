// A lesson: a method's stages, and the place in the game's history at which each was begun.
import { batch, computed } from '@preact/signals';
import * as v from 'valibot';
import type { Session } from './session.js';

/** How far the puzzle is through a stage. */
export interface Progress {
  /** How many of the stage's steps are made. It is missing while the player goes another way. */
  readonly done: number | undefined;
  /** The steps that are left. */
  readonly ahead: readonly string[];
  readonly isFinished: boolean;
}

/** A stage that is under way. */
export interface Begun<Stage> {
  readonly stages: readonly Stage[];
  readonly index: number;
  /** The stage's steps. */
  readonly steps: readonly string[];
  /** The game's position when it was begun, and the state then. */
  readonly from: number;
  readonly state: string;
}

export type Place<Stage> = Begun<Stage> & Progress;

/** What is particular to a puzzle. */
interface Teacher<Stage> {
  readonly schema: v.GenericSchema<unknown, Stage>;
  /** The stages from the puzzle as it stands, each with a step at least. */
  plan(): Promise<readonly Stage[] | undefined>;
  /** As the game spells them. */
  stepsOf(stage: Stage): readonly string[];
  /** It goes by the state, so any spelling of the steps will do. Gives nothing if the stage no longer applies. */
  progressIn(begun: Begun<Stage>): Progress | undefined;
}

const START = v.object({ position: v.number(), game: v.string(), state: v.string() });

interface Stored<Stage> {
  readonly stages: readonly Stage[];
  /** One for each stage that has been begun. */
  readonly starts: readonly v.InferOutput<typeof START>[];
}

export class Lesson<State, Move, Stage> {
  readonly #session: Session<State, Move>;
  readonly #teacher: Teacher<Stage>;
  readonly #stored: { value: Stored<Stage> };

  /** The last stage that was begun on the way to this position, so undoing leads back through the lesson. */
  readonly place = computed((): Place<Stage> | undefined => {
    const { stages, starts } = this.#stored.value;
    const index = starts.findLastIndex(
      ({ position, game }) =>
        position <= this.#session.game.position && game === this.#session.fingerprint(position),
    );
    if (index < 0) return undefined;
    const { position: from, state } = starts[index];
    const begun = { stages, index, from, state, steps: this.#teacher.stepsOf(stages[index]) };
    const progress = this.#teacher.progressIn(begun);
    return progress && { ...begun, ...progress };
  });

  constructor(session: Session<State, Move>, teacher: Teacher<Stage>) {
    this.#session = session;
    this.#teacher = teacher;
    const schema = v.object({ stages: v.array(teacher.schema), starts: v.array(START) });
    this.#stored = session.note<Stored<Stage>>('lesson', schema, { stages: [], starts: [] });
  }

  /** Works the lesson out from the puzzle as it stands, after the stages that are done. */
  async plan(kept = 0): Promise<void> {
    const stages = await this.#teacher.plan();
    if (!stages?.length) return;
    this.#session.markAided();
    this.#begin(kept, stages);
  }

  /** The stages ahead still hold only if this one ended exactly as planned. */
  async nextStage({ stages, index, steps, done }: Place<Stage>): Promise<void> {
    if (done === steps.length && index + 1 < stages.length) this.#begin(index + 1, stages.slice(index + 1));
    else await this.plan(index + 1);
  }

  /** Brings the puzzle to where it is after so many of the stage's steps. */
  seek({ steps, from, done, ahead }: Place<Stage>, target: number): void {
    const session = this.#session;
    const { moves } = session.game;
    batch(() => {
      if (done !== undefined && target > done)
        for (const step of ahead.slice(0, target - done)) session.play(step);
      else if (steps.slice(0, target).every((step, at) => step === moves[from + at]))
        session.goTo(from + target);
      else {
        session.goTo(from);
        for (const step of steps.slice(0, target)) session.play(step);
      }
    });
  }

  /** Starts the first of the stages that follow those kept. */
  #begin(kept: number, following: readonly Stage[]): void {
    const { stages, starts } = this.#stored.value;
    const { position, rules, state } = this.#session.game;
    const start = { position, game: this.#session.fingerprint(position), state: rules.writeState(state) };
    this.#stored.value = {
      stages: [...stages.slice(0, kept), ...following],
      starts: [...starts.slice(0, kept), start],
    };
  }
}
