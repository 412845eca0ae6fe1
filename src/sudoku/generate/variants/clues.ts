// Which digits a puzzle gives.
import { rulesOfKind } from '../../constraints/catalogue.js';
import { allDigits } from '../../model/geometry.js';
import { maskOf } from '../../model/grid.js';
import type { Layout } from '../../model/layout.js';
import { Board } from '../../techniques/variants/engine/board.js';
import type { Orbit } from '../symmetry.js';
import type { Verdict } from './cages.js';
import { HARDEST, type Order } from './order.js';
import { followChains } from './quick-chains.js';
import type { Tier } from './quick-sums.js';
import { Quick } from './quick.js';
import { onlyForbidsRepeats, type Workshop } from './workshop.js';

export interface Solved {
  readonly layout: Layout;
  readonly solution: Uint8Array;
}

/** The solver's effort for each cell, past which a clue is kept. A longer proof would be past the steps allowed. */
const PROOF_EFFORT = { hard: 20, diabolical: 60, withSums: 400 };
/** This share of the orbits can nearly always go, so they are first tried all at once. */
const FIRST_SHARE = 0.45;

/** Takes out, in turn, each orbit of clues that the quick steps put back or that `isSpare` can do without. */
function dig(
  { layout, solution }: Solved,
  clues: Uint8Array,
  orbits: readonly Orbit[],
  { tier, fewestClues }: { tier: Tier; fewestClues: number },
  isSpare?: (orbit: Orbit, quick: Quick) => boolean,
): Uint8Array {
  const quick = new Quick(layout, solution);
  // For each cell, how many clues rule out each digit, and so which digits are left to it. Shifts stand in for
  // the tests for 0 below, which the processor would often guess wrongly.
  const blockers = new Uint8Array(32 * clues.length);
  const allowed = new Int32Array(clues.length).fill(allDigits(layout.size));
  let count = 0;
  const setClues = (cells: readonly number[], change: 1 | -1): void => {
    for (const cell of cells) {
      const bit = solution[cell] - 1;
      clues[cell] = change > 0 ? solution[cell] : 0;
      count += change;
      for (const peer of layout.peers[cell]) {
        const isFree = ((blockers[32 * peer + bit] += change) - 1) >>> 31;
        allowed[peer] = (allowed[peer] & ~(1 << bit)) | (isFree << bit);
      }
    }
  };
  setClues(
    [...clues.keys()].filter((cell) => clues[cell] !== 0),
    1,
  );
  for (const orbit of orbits) {
    if (clues[orbit[0]] === 0 || count - orbit.length < fewestClues) continue;
    setClues(orbit, -1);
    for (let cell = 0; cell < clues.length; cell++)
      quick.masks[cell] = allowed[cell] & ((clues[cell] - 1) >> 31);
    if (!quick.fills(tier, orbit) && !isSpare?.(orbit, quick)) setClues(orbit, 1);
  }
  return clues;
}

/** Solves by steps, and gives another orbit of clues wherever they run out. */
function ease(
  { layout, solution }: Solved,
  clues: Uint8Array,
  orbits: readonly Orbit[],
  ceiling: number,
  shop: Workshop,
): Uint8Array {
  const board = Board.of(layout, clues);
  while (shop.climb(board, ceiling).length > 0) {
    const isEmpty = (cell: number): boolean => board.digits[cell] === 0;
    for (const cell of orbits.findLast((orbit) => orbit.some(isEmpty)) ?? []) {
      clues[cell] = solution[cell];
      if (isEmpty(cell)) board.place(cell, solution[cell]);
    }
  }
  return clues;
}

/** Whether the solver shows that there is one solution, going on from where the quick steps ran out. */
function staysUnique(quick: Quick, orbit: Orbit, effort: number, shop: Workshop): boolean {
  const { layout, solution } = quick;
  const masks = new Uint32Array(solution.length);
  for (let cell = 0; cell < masks.length; cell++) masks[cell] = quick.masks[cell] || maskOf(solution[cell]);
  // A second solution must differ within the orbit. Looking only there is faster than counting to two.
  return orbit.every((cell) => {
    masks[cell] ^= maskOf(solution[cell]);
    const isForced = masks[cell] === 0 || shop.search(layout, masks, 1, effort)?.count === 0;
    masks[cell] = maskOf(solution[cell]);
    return isForced;
  });
}

/** Gives an orbit of clues, which the quick steps go on from. */
function give(quick: Quick, clues: Uint8Array, orbit: Orbit = []): void {
  for (const cell of orbit) {
    clues[cell] = quick.solution[cell];
    quick.place(cell);
  }
}

const isOpenIn =
  ({ masks }: Quick) =>
  (orbit: Orbit): boolean =>
    orbit.some((cell) => masks[cell] !== 0);

/** Adds clues until chains solve the puzzle, but only such as leave it too hard for the other quick steps. */
function easeToChains(quick: Quick, clues: Uint8Array, orbits: readonly Orbit[]): boolean {
  const { layout, solution } = quick;
  const all = [...clues.keys()];
  const probe = new Quick(layout, solution);
  const staysHard = (orbit: Orbit): boolean => {
    probe.start(clues);
    for (const cell of orbit) probe.place(cell);
    return !probe.fills('hard', all);
  };
  while (!quick.fills('hard', all)) {
    if (followChains(quick)) continue;
    const orbit = orbits.filter(isOpenIn(quick)).find(staysHard);
    if (!orbit) return false;
    give(quick, clues, orbit);
  }
  return true;
}

/** Whether the grader's steps up to `ceiling` run out. The quick ones, which are some of them, go first. */
function isBeyond(quick: Quick, clues: Uint8Array, ceiling: number, shop: Workshop): boolean {
  const { layout, masks, solution } = quick;
  quick.start(clues).fills('hard', [...clues.keys()]);
  const digits = solution.map((digit, cell) => (masks[cell] === 0 ? digit : 0));
  return shop.climb(Board.of(layout, digits, new Uint32Array(masks)), ceiling).length > 0;
}

/** The orbits in the order to empty them. Those on a line or a sign go first, since a clue there wastes it. */
function diggingOrder({ rules, squares }: Layout, { orbits }: Order, { random }: Workshop): Orbit[] {
  const isDrawnOn = new Uint8Array(squares.length);
  for (const { cells, circle } of rules)
    for (const cell of [cells ?? [], circle ?? []].flat()) isDrawnOn[cell as number] = 1;
  const drawnOn = (orbit: Orbit): number => orbit.reduce((count, cell) => count + isDrawnOn[cell], 0);
  return random.shuffle([...orbits]).sort((a, b) => drawnOn(b) - drawnOn(a));
}

/** Whether a puzzle is graded within the order's band. Above the band it has no grade. */
export function verdictOn(layout: Layout, clues: Uint8Array, { band }: Order, shop: Workshop): Verdict {
  const grade = shop.grade(layout, clues, band.high);
  return !grade ? 'hard' : Math.round(10 * grade.rating) < band.low ? 'easy' : 'right';
}

/** Clues that the grader puts within the order's band, if this attempt finds some. */
export function cluesFor(solved: Solved, order: Order, shop: Workshop): Uint8Array | undefined {
  const { layout, solution } = solved;
  const {
    band: { low, high },
    fewestClues,
  } = order;
  const orbits = diggingOrder(layout, order, shop);
  const limits = { tier: high < 23 ? 'easy' : 'medium', fewestClues } as const;
  const clues = solution.slice();
  if (high < 25) {
    ease(solved, clues.fill(0), orbits, high, shop);
    dig(solved, clues, orbits, limits, () => shop.grade(layout, clues, high) !== undefined);
    return verdictOn(layout, clues, order, shop) === 'right' ? clues : undefined;
  }
  const onlyForbids = onlyForbidsRepeats(layout);
  const effort = low < 50 ? PROOF_EFFORT.hard : onlyForbids ? PROOF_EFFORT.diabolical : PROOF_EFFORT.withSums;
  dig(solved, clues, orbits, limits, (orbit, quick) => staysUnique(quick, orbit, effort, shop));
  shop.spend(layout.size * clues.length);
  const quick = new Quick(layout, solution).start(clues);
  if (low >= 25 && quick.fills(low >= 50 ? 'hard' : 'medium', [...clues.keys()])) return undefined;
  if (low >= 50 && high >= HARDEST && onlyForbids)
    return easeToChains(quick, clues, orbits) && isBeyond(quick, clues, low - 1, shop) ? clues : undefined;
  let verdict = verdictOn(layout, clues, order, shop);
  if (verdict === 'hard') verdict = verdictOn(layout, ease(solved, clues, orbits, high, shop), order, shop);
  return verdict === 'right' ? clues : undefined;
}

/**
 * {@link cluesFor} without the grader, for houses and cages alone. There the quick steps of easy and medium
 * are all that the grader has, and those of hard are some.
 */
export function quickCluesFor(
  solved: Solved,
  order: Order,
  tier: Tier,
  shop: Workshop,
): Uint8Array | undefined {
  const { layout, solution } = solved;
  // A killer's own layout is new each time, and so would need new tables.
  const quick = new Quick(order.isJigsaw ? layout : order.base, solution);
  const all = [...solution.keys()];
  const orbits = shop.random.shuffle([...order.orbits]);
  shop.spend(layout.size * all.length);
  if (!order.isKiller) {
    const first = ([] as number[]).concat(...orbits.slice(0, FIRST_SHARE * orbits.length));
    const clues = dig(solved, solution.slice(), [first, ...orbits], { tier, fewestClues: order.fewestClues });
    return order.band.low > 10 && quick.start(clues).fills(tier === 'hard' ? 'medium' : 'easy', all)
      ? undefined
      : clues;
  }
  const clues = new Uint8Array(all.length);
  const cages = rulesOfKind(layout, 'cage').map(({ cells }) => cells);
  quick.start(clues, cages);
  while (!quick.fills(tier, all)) give(quick, clues, orbits.find(isOpenIn(quick)));
  return clues;
}
