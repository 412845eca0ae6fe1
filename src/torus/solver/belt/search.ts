// Each stage is quick and its cost varies by luck, so each is tried many times and the best few go on to the next.
import { Random } from '../../../core/random.js';
import type { Problem, Shift } from '../problem.js';
import { Belt } from './belt.js';
import { deal } from './deal.js';
import { gather } from './gather.js';
import { LAYOUTS, layoutOf, type Layout } from './layout.js';
import { Shortlist } from './shortlist.js';
import { sortBelt, type Tactics } from './sort-belt.js';
import { stopsNear, type Stop } from './stops.js';
import type { Steering } from './timetable.js';

/** How many tiles each stage handles, over all its tries, at the usual effort. */
const WORK = 500_000;
/** What starting a try costs, in tiles. */
const OVERHEAD = 50;

interface Gathered {
  readonly layout: Layout;
  readonly belt: Belt;
  readonly stop: Stop;
}

interface Sorted {
  readonly layout: Layout;
  readonly shifts: readonly Shift[];
  readonly board: readonly number[];
}

interface Rehearsed {
  readonly start: Sorted;
  readonly index: number;
  readonly steering: Steering;
  readonly stop: Stop;
}

function cheapest(stops: readonly Stop[], price: (stop: Stop) => number): Stop {
  return stops.reduce((best, stop) => (price(stop) < price(best) ? stop : best));
}

const isEven = (stop: Stop): boolean => stop.swaps % 2 === 0;
const sortingPrice = (stop: Stop): number => 2.5 * stop.swaps + stop.turns / 2;
const detourPrice = (stop: Stop): number => 1.3 * stop.swaps + stop.turns;

class Search {
  readonly #problem: Problem;
  readonly #tries: number;
  readonly #random = new Random('belts');

  constructor(problem: Problem, tries: number) {
    this.#problem = problem;
    this.#tries = tries;
  }

  run(): Shift[] {
    return this.#finish(this.#rehearse(this.#sort(this.#gather())));
  }

  #between(low: number, high: number): number {
    return low + ((high - low) * this.#random.next()) / 2 ** 32;
  }

  #steering(): Steering {
    return { heading: this.#random.next() & 1 ? 1 : -1, patience: 1 + this.#between(0, 6) };
  }

  #tactics(length: number): Tactics {
    return {
      cutPrice: 0.5 * length * this.#between(0.5, 1.5),
      urgency: 0.3 * this.#between(0, 2),
      noise: 2,
    };
  }

  #gather(): Gathered[] {
    const layouts: Layout[] = [];
    const best = new Shortlist<Gathered>(0.5 * Math.sqrt(this.#tries));
    for (let attempt = 0; attempt < this.#tries; attempt++) {
      const layout = (layouts[attempt % LAYOUTS] ??= layoutOf(this.#problem, attempt % LAYOUTS));
      const { board, gathering, lineOf, offsetParity } = layout;
      const belt = new Belt(board, gathering, this.#random.below(gathering.depth));
      gather(belt, lineOf, this.#steering(), this.#random);
      const stops = stopsNear(belt, lineOf).filter(
        ({ offset }) => (offsetParity ?? offset % 2) === offset % 2,
      );
      const stop = cheapest(stops, sortingPrice);
      best.offer(
        { layout, belt, stop },
        belt.shifts.length + sortingPrice(stop) + this.#dealingPrice(layout),
      );
    }
    return best.items;
  }

  /** What the second pass is likely to cost, which on an oblong board depends on the layout. */
  #dealingPrice({ dealing }: Layout): number {
    return 1.7 * dealing.length * (dealing.depth - 1) + 2 * dealing.length;
  }

  #sort(candidates: readonly Gathered[]): Sorted[] {
    const best = new Shortlist<Sorted>(0.5 * Math.sqrt(this.#tries));
    for (let attempt = 0; attempt < this.#tries; attempt++) {
      const { layout, belt: unsorted, stop } = candidates[attempt % candidates.length];
      const belt = unsorted.copy();
      sortBelt(belt, { ...stop, keepsLines: false }, this.#tactics(belt.axis.length), this.#random);
      const cost = belt.shifts.length + this.#dealingPrice(layout);
      if (cost < best.limit) best.offer({ layout, shifts: belt.shifts, board: belt.board() }, cost);
    }
    return best.items;
  }

  /** Deals without detours, to learn where the threads end and where the belt stops. */
  #rehearse(candidates: readonly Sorted[]): Rehearsed[] {
    const best = new Shortlist<Rehearsed>(0.5 * Math.sqrt(this.#tries));
    for (let attempt = 0; attempt < this.#tries; attempt++) {
      const start = candidates[attempt % candidates.length];
      const { dealing, deck } = start.layout;
      const index = this.#random.below(dealing.depth);
      const steering = this.#steering();
      const belt = new Belt(start.board, dealing, index);
      deal(belt, deck, steering);
      const stop = cheapest(stopsNear(belt, deck.lineOf).filter(isEven), detourPrice);
      best.offer(
        { start, index, steering, stop },
        start.shifts.length + belt.shifts.length + detourPrice(stop),
      );
    }
    return best.items;
  }

  #finish(candidates: readonly Rehearsed[]): Shift[] {
    const best = new Shortlist<{ start: Sorted; belt: Belt }>(1);
    for (let attempt = 0; attempt < this.#tries; attempt++) {
      const { start, index, steering, stop } = candidates[attempt % candidates.length];
      const { dealing, deck } = start.layout;
      const belt = new Belt(start.board, dealing, index);
      deal(belt, deck, steering, { aims: stop.aims, boldness: 3 * this.#between(0.3, 1.3) });
      if (start.shifts.length + belt.shifts.length >= best.limit) continue;
      const rest = cheapest(stopsNear(belt, deck.lineOf, stop.offset).filter(isEven), sortingPrice);
      sortBelt(belt, { ...rest, keepsLines: true }, this.#tactics(dealing.length), this.#random);
      best.offer({ start, belt }, start.shifts.length + belt.shifts.length);
    }
    const [{ start, belt }] = best.items;
    const shifts = start.shifts.concat(belt.shifts);
    return start.layout.isInverse ? shifts.reverse().map((shift) => shift ^ 1) : shifts;
  }
}

export function searchBelts(problem: Problem, effort: number): Shift[] {
  const tiles = problem.homes.length;
  return new Search(problem, Math.ceil((effort * WORK) / (tiles + OVERHEAD))).run();
}
