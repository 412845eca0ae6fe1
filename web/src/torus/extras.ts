// The parts of the screen that load on demand, and what they draw on the board.
import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import * as v from 'valibot';
import { remembered } from '../shell/storage.js';
import type { Advice } from './help.js';

/** What a lesson points out. Places are numbered row by row. */
export interface Guide {
  readonly slide?: Pick<Advice, 'step' | 'times'>;
  /** Where the tile to watch stands. */
  readonly focus?: number;
  /** The places that the stage fills. */
  readonly places: readonly number[];
}

export const guide = signal<Guide | undefined>();
export const isTeaching = remembered('torus.teaching', v.boolean(), false);
export const solvesPanel = signal<ComponentType | undefined>();
