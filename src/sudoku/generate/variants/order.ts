// A request for a puzzle that is not a classic 9×9, checked and worked out once.
import { InputError, requireRange } from '../../../core/input-error.js';
import { listed, quote } from '../../../core/text/wording.js';
import { layoutOf } from '../../constraints/layout.js';
import { layoutFrom, SAMURAI_GRIDS } from '../../constraints/variant-file.js';
import type { Difficulty } from '../../model/difficulty.js';
import { geometryOf, LARGEST_SIZE, SMALLEST_SIZE } from '../../model/geometry.js';
import type { Layout } from '../../model/layout.js';
import { difficultyOf } from '../../solver/grade.js';
import type { Band } from '../criteria.js';
import { aimOf, type PuzzleRequest, symmetryOf } from '../request.js';
import { type Orbit, orbitsOf, type Symmetry } from '../symmetry.js';
import { type Variant, VARIANTS } from './catalogue.js';
import type { Tier } from './quick-sums.js';
import { onlyForbidsRepeats } from './workshop.js';

export interface Order {
  readonly variants: readonly Variant[];
  /** The board before any jigsaw is cut, with the rules that hold everywhere. */
  readonly base: Layout;
  /** The board with no rule. For a jigsaw it has no regions either. */
  readonly plain: Layout;
  /** Which of the quick steps settle the request, if they do. */
  readonly tier: Tier | undefined;
  readonly isKiller: boolean;
  readonly isJigsaw: boolean;
  readonly band: Band;
  /** The difficulty at the top of the band, if any grade was asked for. */
  readonly difficulty: Difficulty | undefined;
  readonly fewestClues: number;
  readonly symmetry: Symmetry;
  readonly orbits: readonly Orbit[];
  /** For a message: `9×9 killer puzzle that is hard`. */
  readonly description: string;
}

/** The top of a band that has none. Past it a step is a contradiction, which is slow to find and dull to follow. */
export const HARDEST = 69;
const ANY_GRADE = { low: 0, high: 49 };
/** Gentle puzzles keep this share of their squares as clues, as classic ones do. A rule stands in for some. */
const SHARES = { easy: [0.43, 0.3], medium: [0.34, 0], hard: [0, 0], diabolical: [0, 0] };
const ALIASES = new Map([
  ['diagonal', 'x'],
  ['hyper', 'windoku'],
  ['irregular', 'jigsaw'],
]);

/** In the catalogue's order, so that the order of the names does not change the puzzle. */
export function variantsNamed(names: PuzzleRequest['variant'] = []): Variant[] {
  const wanted = [names]
    .flat()
    .flatMap((each) => each.split(','))
    .map((name) => {
      const tidy = name.trim().toLowerCase().replace(/[ _]/g, '-');
      const known = ALIASES.get(tidy) ?? tidy;
      if (known === 'classic' || VARIANTS.some((variant) => variant.name === known)) return known;
      const all = VARIANTS.map((variant) => variant.name);
      throw new InputError('range', `there is no variant ${quote(name)}; expected ${listed(all, 'or')}`);
    });
  return VARIANTS.filter(({ name }) => wanted.includes(name));
}

function requireFit(variants: readonly Variant[], size: number): void {
  requireRange('the size', size, SMALLEST_SIZE, LARGEST_SIZE);
  for (const { name, sizes, excludes = {} } of variants) {
    if (!sizes.includes(size)) {
      const isRun = sizes.length > 2 && sizes.at(-1) === sizes[0] + sizes.length - 1;
      const expected = isRun ? `${sizes[0]} to ${sizes.at(-1)}` : listed(sizes.map(String), 'or');
      throw new InputError('range', `${name} cannot be made in size ${size}; expected ${expected}`);
    }
    const other = variants.find((variant) => variant.name in excludes);
    if (other)
      throw new InputError(
        'refused',
        `${name} cannot be combined with ${other.name}, since ${excludes[other.name]}`,
      );
  }
}

/** Hidden singles solve every plain 4×4, and more houses have not been seen to change that. */
function requireGentle(difficulty: Difficulty, hasDrawnClues: boolean): void {
  if (difficulty === 'easy' || (hasDrawnClues && difficulty !== 'diabolical')) return;
  const cause = hasDrawnClues
    ? 'is too small'
    : 'with no cages, lines or signs is solved by singles, and is too small';
  throw new InputError(
    'range',
    `a 4×4 puzzle ${cause} to be that hard; expected a larger size or an easier grade`,
  );
}

export function orderOf(request: PuzzleRequest): Order {
  const { size = 9 } = request;
  const variants = variantsNamed(request.variant);
  requireFit(variants, size);
  if (request.technique !== undefined || request.clues)
    throw new InputError(
      'unsupported',
      `${request.clues ? 'a count of clues' : 'a technique'} can be asked for only in a classic 9×9; expected a level, a difficulty or a rating`,
    );
  const has = (name: string): boolean => variants.some((variant) => variant.name === name);
  const symmetry = symmetryOf(request);
  const goal = aimOf(request);
  const { low, high } = goal.band ?? ANY_GRADE;
  const band = { low, high: high === Infinity ? HARDEST : high };
  if (size === SMALLEST_SIZE)
    requireGentle(difficultyOf(low / 10), has('killer') || variants.some(({ propose }) => propose));
  const difficulty = goal.band && difficultyOf(band.high / 10);
  const board = layoutFrom({ size, grids: has('samurai') ? SAMURAI_GRIDS : undefined });
  const base = layoutOf(
    board,
    variants.flatMap(({ rules = [] }) => rules),
  );
  const proposes = variants.some(({ propose }) => propose);
  // The quick steps tell only the difficulties apart. The first level is all of one.
  const isCoarse = request.rating === undefined && (request.level ?? 1) === 1;
  const isQuick = !proposes && isCoarse && onlyForbidsRepeats(base);
  const share =
    difficulty && !has('killer') && !proposes ? SHARES[difficulty][base.rules.length > 0 ? 1 : 0] : 0;
  return {
    variants,
    base,
    plain: has('jigsaw') ? layoutOf(geometryOf(size, 'none')) : board,
    tier: isQuick && difficulty !== 'diabolical' ? (difficulty ?? 'hard') : undefined,
    isKiller: has('killer'),
    isJigsaw: has('jigsaw'),
    band,
    difficulty,
    fewestClues: size === SMALLEST_SIZE && variants.length > 0 ? 0 : share * board.squares.length,
    symmetry,
    orbits: orbitsOf(symmetry, board),
    description: [`${size}×${size}`, ...variants.map(({ name }) => name), 'puzzle', goal.description].join(
      ' ',
    ),
  };
}
