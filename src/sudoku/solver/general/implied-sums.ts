// The sums that houses imply: what a few houses add up to, less the sums that lie mostly inside them.
import { upTo } from '../../model/geometry.js';
import type { Layout } from '../../model/layout.js';
import { leastSum } from './combinations.js';
import type { Plan } from './plan.js';
import { Remainder } from './remainder.js';
import type { Equation, Sums, Term } from './sums.js';

// An implied sum is kept if it is short, or if its total is near the least or most that it could be: within
// `TIGHT`, or within `TIGHT_SHARE` of its range.
const LONGEST = 12;
const SHORT_TERMS = 2;
const SHORT_CELLS = 6;
const TIGHT = 6;
const TIGHT_SHARE = 1 / 4;
// Two sums are merged if that takes away enough of their slack.
const LOOSEST_MERGE = 25;
const SLACK_PER_GAIN = 3;
/** Every pair is tried, so only this many of the tightest sums take part. */
const MOST_MERGED = 64;

/** Sets of houses that do not overlap: each house, each run of rows or columns, and two or three regions that touch. */
function areasOf({ size, grids, houses, regions, regionOf }: Layout): number[][] {
  const lineCount = 2 * grids.length * size;
  const areas = houses.map((_, house) => [house]);
  for (let first = 0; first < lineCount; first++)
    for (let count = 2; (first % size) + count <= size; count++)
      areas.push(upTo(count).map((at) => first + at));
  const touching = regions.map(() => new Set<number>());
  for (const { cells } of regions.length > 0 ? houses.slice(0, lineCount) : []) {
    for (let at = 1; at < size; at++) {
      const [one, other] = [regionOf[cells[at - 1]], regionOf[cells[at]]];
      if (one === other) continue;
      touching[one].add(lineCount + other);
      touching[other].add(lineCount + one);
    }
  }
  touching.forEach((others, region) => {
    const middle = lineCount + region;
    for (const one of others) {
      if (one > middle) areas.push([middle, one]);
      for (const two of others) if (two > one) areas.push([middle, one, two]);
    }
  });
  return areas;
}

const keyOf = ({ variables, weights }: Equation): string => String.fromCharCode(...variables, ...weights);

/** An equation, and how far its total is above the least and below the most that its terms could make. */
interface Measured {
  readonly equation: Equation;
  readonly terms: readonly Term[];
  readonly above: number;
  readonly below: number;
}

const slackOf = ({ above, below }: Measured): number => Math.min(above, below);

export class ImpliedSums {
  private readonly plan: Plan;
  private readonly sums: Sums;
  private readonly given: readonly Equation[];
  private readonly houseSums: readonly Equation[];
  private readonly remainder: Remainder;
  private readonly seen = new Set<string>();

  constructor(plan: Plan, sums: Sums, given: readonly Equation[]) {
    const ones = plan.houses[0].map(() => 1);
    this.plan = plan;
    this.sums = sums;
    this.given = given;
    this.houseSums = plan.houses.map((cells) => ({
      variables: cells,
      weights: ones,
      total: leastSum(plan.size),
    }));
    this.remainder = new Remainder(plan.masks.length);
  }

  /** What is left of each house without the sums that lie wholly inside it. */
  addLeftovers(): void {
    for (const house of this.houseSums) {
      this.remainder.clear();
      this.remainder.add(house, 1);
      if (this.remainder.shorten(this.given, true)) this.consider();
    }
  }

  addAll(layout: Layout): void {
    const { remainder, given, houseSums } = this;
    for (const area of areasOf(layout)) {
      remainder.clear();
      for (const house of area) remainder.add(houseSums[house], 1);
      const hasInnies = remainder.shorten(given, true);
      if (hasInnies) this.consider();
      const hasOuties = remainder.shorten(given);
      if (hasOuties) this.consider();
      if ((hasInnies || hasOuties) && remainder.shorten(houseSums)) {
        remainder.shorten(given);
        this.consider();
      }
    }
    this.addCrossing();
    this.addMerged();
  }

  /** The sums that pass through one house may nearly fill several between them, as diagonals side by side do. */
  private addCrossing(): void {
    const { remainder, given, houseSums } = this;
    for (const house of houseSums) {
      remainder.clear();
      for (const sum of given)
        if (sum.variables.some((cell) => house.variables.includes(cell))) remainder.add(sum, 1);
      if (remainder.shorten(houseSums)) this.consider();
    }
  }

  private measure(equation: Equation): Measured {
    const terms = this.sums.termsOf(equation);
    const [least, most] = this.sums.rangeOf(terms);
    return { equation, terms, above: equation.total - least, below: most - equation.total };
  }

  /** Adds the remainder if it is new, and short or tight enough to earn its time. */
  private consider(): void {
    const equation = this.remainder.toEquation(LONGEST);
    if (!equation) return;
    const { variables, total } = equation;
    if (variables.length === 0 && total !== 0) this.plan.isImpossible = true;
    const key = keyOf(equation);
    if (variables.length === 0 || this.seen.has(key)) return;
    this.seen.add(key);
    const measured = this.measure(equation);
    const { terms, above, below } = measured;
    const isShort = terms.length === 1 || (terms.length <= SHORT_TERMS && variables.length <= SHORT_CELLS);
    const isTight = slackOf(measured) <= Math.max(TIGHT, TIGHT_SHARE * (above + below));
    if (isShort || isTight) this.sums.add(terms, total);
  }

  /** Two low sums, or two high ones, that share houses leave each other less room than each has alone. */
  private addMerged(): void {
    const { remainder } = this;
    const merges: { merged: Measured; parts: readonly Measured[]; gain: number }[] = [];
    const unmerged = new Set<Measured>();
    const offer = (one: Measured): void => {
      for (const other of unmerged) {
        remainder.clear();
        remainder.add(one.equation, 1);
        remainder.add(other.equation, 1);
        const merged = this.measure(remainder.toEquation(Infinity) as Equation);
        const gain = Math.min(one.above + other.above, one.below + other.below) - slackOf(merged);
        if (gain > 0 && slackOf(merged) <= LOOSEST_MERGE && slackOf(merged) <= SLACK_PER_GAIN * gain)
          merges.push({ merged, parts: [one, other], gain });
      }
      unmerged.add(one);
    };
    const tightest = this.given
      .map((equation) => this.measure(equation))
      .sort((a, b) => slackOf(a) - slackOf(b));
    tightest.slice(0, MOST_MERGED).forEach(offer);
    while (merges.length > 0) {
      merges.sort((a, b) => slackOf(b.merged) - b.gain - slackOf(a.merged) + a.gain);
      const { merged, parts } = merges.pop() as (typeof merges)[number];
      if (!parts.every((part) => unmerged.has(part))) continue;
      for (const part of parts) unmerged.delete(part);
      this.sums.add(merged.terms, merged.equation.total);
      offer(merged);
    }
  }
}
