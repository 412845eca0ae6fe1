import { InputError, requireRange } from '../../core/input-error.js';
import { Random, type SeedOptions } from '../../core/random.js';
import type { Progress } from '../../core/tables.js';
import { lineOf } from '../model/position.js';
import { freshDraft } from './drafts.js';
import { goalOf, type PuzzleRequest } from './request.js';
import { search } from './search.js';
import type { Symmetry } from './symmetry.js';
import { attempt } from './variants/make.js';
import { orderOf, variantsNamed } from './variants/order.js';
import { requireRatingIn } from './variants/ratings.js';
import { Workshop } from './variants/workshop.js';
import { WORK_PER_BUDGET } from './work.js';
import type { Difficulty } from '../model/difficulty.js';
import { type Grade, grade, gradeLayout } from '../solver/grade.js';
import { boardOf, Sudoku } from '../model/sudoku.js';

/** What {@link generate} makes, and how long it may try. */
export interface GenerateOptions extends SeedOptions, PuzzleRequest {
  /** The most work to spend on one puzzle, in units that take a desktop computer 0.1 to 0.3 s. Default: 100. */
  readonly budget?: number;
  readonly onProgress?: (progress: Progress) => void;
}

/** A new puzzle and its grade. */
export interface GenerateResult {
  /** A symbol for each square, with `.` for an empty one. A variant is the text of a variant file. `parse` reads both. */
  readonly puzzle: string;
  readonly solution: string;
  /** On the Sudoku Explainer scale. */
  readonly rating: number;
  readonly difficulty: Difficulty;
  /** From 1 to 7. */
  readonly level: number;
}

export const MOST_BUDGET = 1_000_000;

/** A puzzle as it is printed, and what gives its whole result, which may take a grading. */
export interface Generated {
  readonly puzzle: string;
  result(): GenerateResult;
}

/** What makes a puzzle, or gives up when `mostWork` is spent. */
type Maker = (index: number, mostWork: number) => Generated;

function gaveUp(what: string, symmetry: Symmetry, mostWork: number): InputError {
  const remedies = symmetry === 'none' ? '' : ', --symmetry none';
  return new InputError(
    'limit',
    `found no ${what} within a budget of ${mostWork / WORK_PER_BUDGET}; try a commoner request${remedies} or a larger --budget`,
  );
}

const resultOf = (
  puzzle: string,
  solution: Uint8Array,
  { rating, difficulty, level }: Grade,
): GenerateResult => ({
  puzzle,
  solution: lineOf(solution),
  rating,
  difficulty,
  level,
});

function classicMaker(options: GenerateOptions): Maker {
  const { seed, onProgress } = options;
  const shape = goalOf(options);
  const { criterion, description, symmetry } = shape;
  return (index, mostWork) => {
    const random = Random.forPuzzle({ seed, index }, 'sudoku', description, symmetry);
    const draft = criterion
      ? search({ shape, criterion, random, mostWork, onProgress })
      : freshDraft(shape, random);
    if (!draft) throw gaveUp(`puzzle ${description}`, symmetry, mostWork);
    const puzzle = lineOf(draft.clues);
    // A draft has one solution, so it has a grade.
    return {
      puzzle,
      result: () => resultOf(puzzle, draft.solution, grade(new Sudoku(draft.clues)) as Grade),
    };
  };
}

function variantMaker(options: GenerateOptions): Maker {
  const { seed, onProgress } = options;
  const order = orderOf(options);
  requireRatingIn(order);
  const { description, symmetry } = order;
  return (index, mostWork) => {
    let done = 0;
    const shop = new Workshop(Random.forPuzzle({ seed, index }, 'sudoku', description, symmetry), (work) => {
      done += work;
      if (done > mostWork) throw gaveUp(description, symmetry, mostWork);
      onProgress?.({ task: 'searching for a puzzle', done, total: mostWork });
    });
    for (;;) {
      const made = attempt(order, shop);
      if (!made) continue;
      const { layout, clues, solution } = made;
      const puzzle = order.variants.length === 0 ? lineOf(clues) : boardOf(layout, clues).toJSON();
      return { puzzle, result: () => resultOf(puzzle, solution, gradeLayout(layout, clues) as Grade) };
    }
  };
}

/** Checks a request once, and returns what makes the puzzle of each index. */
export function drafter(options: GenerateOptions): (index?: number) => Generated {
  const { budget = 100, size = 9, variant } = options;
  requireRange('the budget', budget, 1, MOST_BUDGET);
  const make =
    size === 9 && variantsNamed(variant).length === 0 ? classicMaker(options) : variantMaker(options);
  return (index = 0) => {
    requireRange('the index', index, 0, Number.MAX_SAFE_INTEGER);
    return make(index, budget * WORK_PER_BUDGET);
  };
}

export const generate = (options: GenerateOptions = {}): GenerateResult =>
  drafter(options)(options.index).result();
