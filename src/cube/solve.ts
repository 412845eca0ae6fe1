import { InputError, requireRange } from '../core/input-error.js';
import type { TableOptions } from '../core/tables.js';
import { counted, withCommas } from '../core/text/wording.js';
import { check, type Problem } from './check.js';
import { type Cube, LARGEST_PLAYABLE_SIZE, requireSize } from './cube.js';
import { stickersOf } from './facelets.js';
import { applyTurn, type Turn, writeTurn } from './notation/turn.js';
import { solveSmall } from './solver/small.js';

/** How to solve a cube. */
export interface SolveOptions extends TableOptions {
  /**
   * The most face turns to use. A 3×3×3 is always solved within 20 or more; below that the search may give
   * up. Default: 20, or 21 for the rare cube that would otherwise take long.
   */
  readonly maxLength?: number;
}

/** A solution, or why there is none. More fields may be added. */
export interface SolveResult {
  readonly legal: boolean;
  readonly size: number;
  /** Moves in standard notation. `null` if the cube is illegal, or none was found within `maxLength`. */
  readonly solution: string | null;
  /** Each turn, quarter or half, counts as one. */
  readonly length: number | null;
  /** True only if it is proved that no solution is shorter. */
  readonly optimal: boolean;
  /** For an illegal cube, what `check` says. */
  readonly problems?: readonly Problem[];
  /** For a legal cube with no solution, whether there is none within `maxLength` or the search gave up. */
  readonly reason?: string;
}

const LARGEST_SOLVED_SIZE = 3;
const UNSOLVED = { solution: null, length: null, optimal: false } as const;

function requireSolves(cube: Cube, turns: readonly Turn[]): void {
  const copy = cube.clone();
  for (const turn of turns) applyTurn(copy, turn);
  if (!copy.solved) throw new Error('the moves that were found do not solve the cube; please report this');
}

function whyNone(maxLength: number, atLeast: number): string {
  const bound = `at most ${counted(maxLength, 'move')}`;
  return atLeast > maxLength
    ? `there is no solution of ${bound}`
    : `the search gave up before finding a solution of ${bound}; there may still be one`;
}

/**
 * Solves a cube of up to three layers, held any way up and in any colour scheme, and leaves it as it is.
 * A 2×2×2 gets a shortest solution, and so does a 3×3×3 within 8 moves of solved.
 */
export function solve(cube: Cube, options: SolveOptions = {}): SolveResult {
  const { size } = cube;
  const { maxLength = Number.MAX_SAFE_INTEGER } = options;
  requireSize(size, LARGEST_PLAYABLE_SIZE);
  requireRange('the greatest length', maxLength, 0, Number.MAX_SAFE_INTEGER);
  const { legal, problems } = check(cube);
  if (!legal) return { legal, size, ...UNSOLVED, problems };
  if (size > LARGEST_SOLVED_SIZE) {
    throw new InputError(
      'unsupported',
      `a cube of size ${withCommas(size)} cannot be solved; expected size 1, 2 or 3`,
    );
  }
  const { turns, atLeast } = solveSmall(stickersOf(cube), options);
  if (!turns) return { legal, size, ...UNSOLVED, reason: whyNone(maxLength, atLeast) };
  requireSolves(cube, turns);
  const { length } = turns;
  return { legal, size, solution: turns.map(writeTurn).join(' '), length, optimal: length === atLeast };
}
