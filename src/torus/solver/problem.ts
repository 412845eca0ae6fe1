// What the solvers are given, and what they give.
import type { TableOptions } from '../../core/tables.js';
import type { Move } from '../move.js';

/** A solvable board of distinct tiles. Places are numbered row by row. */
export interface Problem {
  readonly rows: number;
  readonly columns: number;
  /** For each place, the place where its tile belongs. A solver leaves it unchanged. */
  readonly homes: Uint32Array;
}

export interface SolverOptions extends TableOptions {
  /** How much work to spend on a shorter solution, as a multiple of the usual. */
  readonly effort: number;
}

/** A one-place shift as one number: four times its row or column, plus its direction. `shift ^ 1` undoes it. */
export type Shift = number;

export const LEFT = 0;
export const RIGHT = 1;
export const UP = 2;
export const DOWN = 3;

const DIRECTIONS = ['L', 'R', 'U', 'D'] as const;

export const shiftOf = (direction: number, index: number): Shift => 4 * index + direction;

export const moveOf = (shift: Shift): Move => ({ direction: DIRECTIONS[shift & 3], index: shift >> 2 });
