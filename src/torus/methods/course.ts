// Solving as players do: a block, then the last row and column, then parity.
import { InputError } from '../../core/input-error.js';
import { listed, quote } from '../../core/text/wording.js';
import { type GoalOptions, goalRanks } from '../model/goal.js';
import { requireFewTiles, requireSolvableSize, type Torus } from '../model/torus.js';
import { check } from '../solver/check.js';
import { requireSolution } from '../solver/choose.js';
import { canBeLast } from '../solver/keyhole.js';
import type { Shifts } from '../solver/problem.js';
import { growBlock } from './block.js';
import { mendParity, sortLastLine, threadLastLine } from './last-lines.js';
import { Lesson } from './lesson.js';
import { METHOD_NAMES, type MethodName, type MethodStage } from './stage.js';

/** How to solve a board as people do. */
export interface MethodOptions extends GoalOptions {
  /** Default: `human`. */
  readonly method?: MethodName;
}

export interface Course {
  readonly stages: readonly MethodStage[];
  readonly shifts: Shifts;
}

/** The stages for a board, unless it is unsolvable. They have been replayed. */
export function courseFor(board: Torus, options: MethodOptions): Course | undefined {
  const { method = 'human' } = options;
  if (!METHOD_NAMES.includes(method))
    throw new InputError('range', `the method is ${quote(method)}; expected ${listed(METHOD_NAMES, 'or')}`);
  requireSolvableSize(board);
  requireFewTiles(board, 'solving by a method');
  if (!check(board, options).solvable) return undefined;
  const lesson = new Lesson(board, goalRanks(board, options));
  const endsInColumn = canBeLast(board, true);
  threadLastLine(lesson, growBlock(lesson), !endsInColumn);
  sortLastLine(lesson, endsInColumn);
  mendParity(lesson, endsInColumn);
  const shifts = Uint16Array.from(lesson.shifts);
  requireSolution(board, shifts, options);
  return { stages: lesson.stages, shifts };
}
