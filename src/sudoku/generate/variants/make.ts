// One attempt at a puzzle: a solved board, rules that fit it, clues, and then the checks.
import { InputError } from '../../../core/input-error.js';
import { listed } from '../../../core/text/wording.js';
import { layoutOf } from '../../constraints/layout.js';
import { cellAt, geometryOf, upTo } from '../../model/geometry.js';
import type { Layout, Rule } from '../../model/layout.js';
import { countUpTo } from '../../solver/classic/engine.js';
import { cagesOn } from './cages.js';
import { spotOf } from './canvas.js';
import { cluesFor, quickCluesFor, type Solved } from './clues.js';
import { bareKiller, withCages } from './killer.js';
import type { Order } from './order.js';
import { isRectangle, jigsawOf } from './regions.js';
import { onlyForbidsRepeats, type Workshop } from './workshop.js';

export interface Puzzle extends Solved {
  readonly clues: Uint8Array;
}

/** The solver's effort for each cell, past which it is quicker to start again. */
const EFFORT = { filling: 3000, fillingJigsaw: 100, doubting: 200 };
/** Drawing up a board and its rules, for each cell. */
const DRAFT_WORK = { boxes: 8, jigsaw: 40 };
/** How many sets of clues are tried on a board with nothing drawn on it, which is dearer to draw up than to dig. */
const DIGS = 20;

function solvedBoard({ base, isJigsaw, variants }: Order, shop: Workshop): Solved | undefined {
  const { random } = shop;
  const start = new Uint8Array(base.squares.length);
  // Regions cut at random seldom have a solution on a large board, or under further rules.
  if (isJigsaw && (!base.box || (base.size <= 9 && base.rules.length === 0))) {
    const layout = layoutOf(jigsawOf(base, random), base.rules);
    const solution = shop.search(layout, start, 1, EFFORT.fillingJigsaw, random)?.solutions.at(0);
    return solution && { layout, solution };
  }
  // Where rules only forbid repeats, digits are mere labels, so one house can be filled with no search.
  if (onlyForbidsRepeats(base)) {
    const { cells } = base.houses[base.houses.length - 1];
    random.shuffle([...cells]).forEach((cell, at) => (start[cell] = at + 1));
  }
  const found = shop.search(base, start, 1, EFFORT.filling, random);
  if (found?.count === 0) {
    const names = variants.filter(({ rules }) => rules).map(({ name }) => name);
    throw new InputError(
      'refused',
      `no ${base.size}×${base.size} grid meets the rules of ${listed(names)}; expected another size or fewer variants`,
    );
  }
  const solution = found?.solutions[0];
  return (
    solution && { layout: isJigsaw ? layoutOf(jigsawOf(base, random, solution), base.rules) : base, solution }
  );
}

/** Whether some grid of a Samurai has several solutions without the others. */
function needsOverlap({ layout, clues }: Puzzle): boolean {
  const cluesIn = ({ row, column }: Layout['grids'][number]): Uint8Array =>
    Uint8Array.from(upTo(81), (at) => clues[cellAt(layout, row + Math.floor(at / 9), column + (at % 9))]);
  return layout.grids.some((grid) => countUpTo(cluesIn(grid), 2) > 1);
}

/** Where the search is long it is given more of the solution, since a second solution of that is one of the puzzle too. */
function hasSeveral({ layout, clues, solution }: Puzzle, shop: Workshop): boolean {
  if (layout.isClassic) return countUpTo(clues, 2) === 2;
  for (
    let start = clues;
    ;
    start = start.map((digit, cell) => digit || (shop.random.below(8) === 0 ? solution[cell] : 0))
  ) {
    const found = shop.search(layout, start, 2, EFFORT.doubting);
    if (found) return found.count === 2;
  }
}

/** Whether the puzzle has several solutions without any one variant. `groups` holds the rules of each. */
function needsEveryRule(
  puzzle: Puzzle,
  groups: readonly (readonly Rule[])[],
  order: Order,
  shop: Workshop,
): boolean {
  const { layout } = puzzle;
  const { size, rules } = layout;
  const lesser = groups.map((group) => {
    const others = rules.filter((rule) => !group.includes(rule));
    return others.length === 0 && !order.isJigsaw ? order.plain : layoutOf(layout, others);
  });
  if (order.isJigsaw) {
    const others = rules.filter(({ kind }) => kind !== 'region-sum');
    lesser.push(others.length === 0 ? order.plain : layoutOf(geometryOf(size, 'none'), others));
  }
  return (
    lesser.every((each) => hasSeveral({ ...puzzle, layout: each }, shop)) &&
    (layout.grids.length === 1 || needsOverlap(puzzle))
  );
}

/** The corners that marked diagonals pass through, which a line may not cross. */
const diagonalSpots = (layout: Layout): number[] =>
  layout.houses
    .filter(({ kind }) => kind === 'diagonal')
    .flatMap(({ cells }) => cells.slice(1).map((cell, at) => spotOf(layout, cells[at], cell)));

export function attempt(order: Order, shop: Workshop): Puzzle | undefined {
  const { variants, difficulty, isKiller, isJigsaw, tier } = order;
  shop.spend((isJigsaw ? DRAFT_WORK.jigsaw : DRAFT_WORK.boxes) * order.base.squares.length);
  const solved = solvedBoard(order, shop);
  if (!solved) return undefined;
  const { layout, solution } = solved;
  if (isJigsaw && layout.regions.filter((cells) => isRectangle(cells, layout)).length > layout.size / 4)
    return undefined;

  const sharers = variants.filter(({ propose }) => propose).length + (isKiller ? 1 : 0);
  const canvas = {
    ...solved,
    random: shop.random,
    difficulty,
    sharers,
    taken: new Set(sharers > 0 ? diagonalSpots(layout) : []),
  };
  const groups = variants
    .map(({ rules, propose }) => rules ?? propose?.(canvas))
    .filter((group) => group !== undefined);
  if (groups.some(({ length }) => length === 0)) return undefined;
  const rules = groups.flat();
  const isBare = isKiller && difficulty !== 'easy';
  const blank = new Uint8Array(solution.length);
  const ruled = isBare
    ? bareKiller(canvas, rules, order, shop, (caged) =>
        needsEveryRule({ layout: caged, solution, clues: blank }, groups, order, shop),
      )
    : isKiller
      ? withCages(canvas, rules, cagesOn(canvas))
      : sharers > 0
        ? layoutOf(layout, rules)
        : layout;
  if (!ruled) return undefined;
  const draft = { layout: ruled, solution };
  let clues: Uint8Array | undefined = isBare ? blank : undefined;
  for (let digs = 0; !clues && digs < (sharers > 0 ? 1 : DIGS); digs++)
    clues = tier ? quickCluesFor(draft, order, tier, shop) : cluesFor(draft, order, shop);
  if (!clues) return undefined;
  const puzzle = { ...draft, clues };
  if (isKiller) groups.push(puzzle.layout.rules.filter(({ kind }) => kind === 'cage'));
  return needsEveryRule(puzzle, groups, order, shop) ? puzzle : undefined;
}
