// Gathering and sorting are quick and their cost varies by luck, so each is tried many times and the best few go on.
import type { Random } from '../../../core/random.js';
import type { Problem, Shift } from '../problem.js';
import { Belt } from './belt.js';
import { between } from './chance.js';
import { gather } from './gather.js';
import { LAYOUTS, layoutOf, type Axes, type Layout } from './layout.js';
import { Shortlist } from './shortlist.js';
import { sortBelt } from './sort-belt.js';
import { cheapest, sortingPrice, stopsNear, type Stop } from './stops.js';

/** A board part of the way to being solved. */
export interface Halfway {
  readonly layout: Layout;
  readonly shifts: readonly Shift[];
  readonly board: readonly number[];
}

interface Gathered {
  readonly layout: Layout;
  readonly belt: Belt;
  readonly stop: Stop;
}

/** Stops further away than this save fewer swaps than they cost turns. */
const REACH = 6;
const PATIENCE = [1, 12] as const;

function gatherOften(problem: Problem, axes: Axes, tries: number, random: Random): Gathered[] {
  const layouts: Layout[] = [];
  const best = Shortlist.forTries<Gathered>(tries);
  for (let attempt = 0; attempt < tries; attempt++) {
    const variant = attempt % LAYOUTS;
    const layout = (layouts[variant] ??= layoutOf(problem, axes, variant));
    const { board, gathering, lineOf, offsetParity } = layout;
    const belt = new Belt(board, gathering, random.below(gathering.depth));
    gather(belt, lineOf, { heading: random.pick([1, -1]), patience: between(random, ...PATIENCE) }, random);
    const stops = stopsNear(belt, lineOf, REACH).filter(
      ({ offset }) => offsetParity === undefined || offset % 2 === offsetParity,
    );
    const stop = cheapest(stops, sortingPrice);
    best.offer({ layout, belt, stop }, belt.shifts.length + sortingPrice(stop));
  }
  return best.items;
}

/** The shortest few ways found to put every tile in the line from which it will be dealt. */
export function firstPass(problem: Problem, axes: Axes, tries: number, random: Random): Halfway[] {
  const candidates = gatherOften(problem, axes, tries, random);
  const best = Shortlist.forTries<Gathered>(tries);
  for (let attempt = 0; attempt < tries; attempt++) {
    const { layout, belt: unsorted, stop } = candidates[attempt % candidates.length];
    const belt = unsorted.copy();
    sortBelt(belt, { aims: stop.aims, offset: stop.offset, keepsLines: false }, random);
    best.offer({ layout, belt, stop }, belt.shifts.length);
  }
  return best.items.map(({ layout, belt }) => ({ layout, shifts: belt.shifts, board: belt.board() }));
}
