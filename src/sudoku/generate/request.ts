// Checks what was asked for, and turns it into a shape of puzzle and a criterion.
import { InputError, requireRange } from '../../core/input-error.js';
import { listed, quote } from '../../core/text/wording.js';
import { DIFFICULTIES, type Difficulty } from '../model/difficulty.js';
import { CELLS } from '../model/grid.js';
import { LEVELS } from '../model/level.js';
import { FEWEST_CLUES } from '../solver/classic/reasons.js';
import { LEVEL_RATINGS } from '../solver/level.js';
import { CATALOGUE } from '../techniques/catalogue.js';
import { techniqueNamed } from '../techniques/names.js';
import type { Shape } from './drafts.js';
import {
  type Band,
  countCriterion,
  levelCriterion,
  ratingCriterion,
  techniqueCriterion,
} from './criteria.js';
import type { Criterion } from './search.js';
import { orbitsOf, SYMMETRIES, type Symmetry } from './symmetry.js';

/** The kind of puzzle to make. Give at most one of `level`, `difficulty`, `rating` and `technique`. */
export interface PuzzleRequest {
  /** How hard a person finds it, from 1 to 7. */
  readonly level?: number;
  /** How many clues a classic 9×9 has, both ends included. */
  readonly clues?: { readonly low: number; readonly high: number };
  readonly difficulty?: Difficulty;
  /** On the Sudoku Explainer scale, both ends included. */
  readonly rating?: { readonly low: number; readonly high: number };
  /** The name of a technique that the puzzle's explanation must use, such as `x-wing`. */
  readonly technique?: string;
  /** How many digits there are, from 4 to 25. Default: 9. */
  readonly size?: number;
  /** Names from `variants()`, such as `killer`, in a list or with commas between them. */
  readonly variant?: string | readonly string[];
  /** Default: `rotate180`. */
  readonly symmetry?: Symmetry;
}

interface Aim {
  /** To follow "puzzle", in a message. */
  readonly description: string;
  readonly fewestClues: number;
  /** Without one, any puzzle will do. */
  readonly criterion?: Criterion;
  /** The ratings that will do, if it asks for some. For a level, they are those of a board that is not classic. */
  readonly band?: Band;
}

export type Goal = Aim & Shape & { readonly symmetry: Symmetry };

const BANDS: Readonly<Record<Difficulty, Band>> = {
  easy: { low: 10, high: 14 },
  medium: { low: 15, high: 24 },
  hard: { low: 25, high: 49 },
  diabolical: { low: 50, high: Infinity },
};

/** The foot of the scale has gaps. From 4.0 up, long patterns and chains fill them. */
const LOW_RUNGS = [10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40];
const TOP_RUNG = 119;

/** A newspaper's gentler puzzles keep more clues than they need, so that there is always a way in. */
function fewestCluesUpTo(rating: number): number {
  if (rating <= LOW_RUNGS[0]) return 63;
  if (rating <= BANDS.easy.high) return 35;
  return rating <= BANDS.medium.high ? 28 : 0;
}

function oneOf<Choice extends string>(what: string, value: Choice, choices: readonly Choice[]): Choice {
  if (choices.includes(value)) return value;
  throw new InputError('range', `the ${what} is ${quote(value)}; expected ${listed(choices, 'or')}`);
}

function bandAim(band: Band, description: string): Aim {
  return { description, band, fewestClues: fewestCluesUpTo(band.high), criterion: ratingCriterion(band) };
}

function ratingAim({ low, high }: NonNullable<PuzzleRequest['rating']>): Aim {
  const range = low === high ? `${low}` : `${low} to ${high}`;
  if (!(low <= high))
    throw new InputError('range', `the rating is ${range}; expected two numbers, the lower rating first`);
  const inTenths = (rating: number): number => Math.round(1e6 * rating) / 1e5;
  return bandAim({ low: Math.ceil(inTenths(low)), high: Math.floor(inTenths(high)) }, `rated ${range}`);
}

function requireRungIn({ low, high }: Band, description: string): void {
  if ((LOW_RUNGS.find((rung) => rung >= low) ?? low) <= Math.min(high, TOP_RUNG)) return;
  const rungs = LOW_RUNGS.map((rung) => (rung / 10).toFixed(1)).join(', ');
  throw new InputError(
    'range',
    `no puzzle is ${description}; expected a range that holds ${rungs} or a tenth from there to ${TOP_RUNG / 10}`,
  );
}

function techniqueAim(name: string): Aim {
  const technique = techniqueNamed(name, CATALOGUE);
  return {
    description: `that uses ${technique.name}`,
    fewestClues: technique.rating <= BANDS.easy.high ? fewestCluesUpTo(BANDS.easy.high) : 0,
    criterion: techniqueCriterion(technique),
  };
}

/** The clues that the first levels keep. The others keep none that they can spare. */
const LEVEL_CLUES = [38, 32, 30, 28];

function levelAim(level: number): Aim {
  requireRange('the level', level, 1, LEVELS.length);
  const starts = [LOW_RUNGS[0], ...LEVEL_RATINGS, Infinity];
  return {
    description: `of level ${level}`,
    band: { low: starts[level - 1], high: starts[level] - 1 },
    fewestClues: LEVEL_CLUES.at(level - 1) ?? 0,
    criterion: levelCriterion(level),
  };
}

/** Narrows a goal to a range of clue counts. */
function withClues(goal: Goal, asked: Band): Goal {
  const range = asked.low === asked.high ? `${asked.low}` : `${asked.low} to ${asked.high}`;
  const refusal = (expected: string): InputError =>
    new InputError('range', `the count of clues is ${range}; expected ${expected}`);
  if (!Number.isInteger(asked.low) || !Number.isInteger(asked.high) || asked.low > asked.high)
    throw refusal('two whole numbers, the lower first');
  const [low, high] = [Math.max(asked.low, FEWEST_CLUES), Math.min(asked.high, CELLS - 1)];
  if (low > high) throw refusal(`a range that holds a count from ${FEWEST_CLUES} to ${CELLS - 1}`);
  let counts = new Set([0]);
  for (const { length } of goal.orbits)
    counts = new Set([...counts].flatMap((count) => [count, count + length]));
  if (![...counts].some((count) => low <= count && count <= high))
    throw refusal(`a count that the symmetry ${goal.symmetry} allows, or another symmetry`);
  return {
    ...goal,
    description: `${goal.description} with ${range} clues`,
    fewestClues: low,
    leeway: high - low,
    criterion: countCriterion({ low, high }, goal.criterion),
  };
}

export function aimOf({ level, difficulty, rating, technique }: PuzzleRequest): Aim {
  const given = Object.entries({ level, difficulty, rating, technique }).filter(
    ([, value]) => value !== undefined,
  );
  if (given.length > 1)
    throw new InputError('ambiguous', `${listed(given.map(([name]) => name))} cannot be used together`);
  if (level !== undefined) return levelAim(level);
  if (rating !== undefined) return ratingAim(rating);
  if (technique !== undefined) return techniqueAim(technique);
  if (difficulty === undefined) return { description: 'of any grade', fewestClues: 0 };
  return bandAim(BANDS[oneOf('difficulty', difficulty, DIFFICULTIES)], `that is ${difficulty}`);
}

export const symmetryOf = ({ symmetry = 'rotate180' }: PuzzleRequest): Symmetry =>
  oneOf('symmetry', symmetry, SYMMETRIES);

/** For a classic 9×9. */
export function goalOf(request: PuzzleRequest): Goal {
  const symmetry = symmetryOf(request);
  const goal = { ...aimOf(request), symmetry, orbits: orbitsOf(symmetry) };
  if (goal.band) requireRungIn(goal.band, goal.description);
  return request.clues ? withClues(goal, request.clues) : goal;
}
