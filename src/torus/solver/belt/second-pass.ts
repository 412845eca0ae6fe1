// Plans the dealing, then tries the best plans many times with different detours.
import type { Random } from '../../../core/random.js';
import { type Shift, undoShifts } from '../problem.js';
import { Belt } from './belt.js';
import { between } from './chance.js';
import { deal } from './deal.js';
import type { Halfway } from './first-pass.js';
import { Shortlist } from './shortlist.js';
import { sortBelt } from './sort-belt.js';
import { type Forecast, lastRound, lineOfRound, type Opening, slidesOf, stagger } from './stagger.js';
import { cheapest, detourPrice, isEven, sortingPrice, type Stop, stopsNear } from './stops.js';

interface Start extends Opening {
  readonly halfway: Halfway;
}

/** A staggered board, how to deal it, and where its belt should stop. */
interface Plan extends Halfway {
  readonly opening: Opening;
  readonly stop: Stop;
}

/** How many deals can be forecast for the work of playing one. */
const FORECASTS_PER_TRY = 8;
/** How far from its forecast offset the belt may stop. */
const REACH = 2;

// Each try draws its settings from these ranges.
/** Turning back upsets the staggering, so it is kept for long gaps. */
const PATIENCE = [2, 30] as const;
const BOLDNESS = [2, 10] as const;
/** The rounds with detours, over the square root of the belt's length. */
const LATE_ROUNDS = [0.7, 2] as const;

function startsFrom(candidates: readonly Halfway[], most: number): Start[] {
  const starts: Start[] = [];
  for (const halfway of candidates) {
    const { board, layout, shifts } = halfway;
    for (let index = 0; index < layout.dealing.depth && starts.length < most; index++) {
      for (const heading of [1, -1] as const) {
        starts.push({
          halfway,
          board,
          axis: layout.dealing,
          deck: layout.deck,
          index,
          heading,
          cost: shifts.length,
        });
      }
    }
  }
  return starts;
}

function planOf(forecast: Forecast<Start>, lastSlide: number, stop: Stop): Plan {
  const { opening } = forecast;
  const { layout, board, shifts } = opening.halfway;
  const belt = new Belt(board, layout.gathering, 0);
  [...slidesOf(forecast), lastSlide].forEach((steps, round) => {
    belt.slide(lineOfRound(opening, round), steps);
  });
  return { layout, shifts: shifts.concat(belt.shifts), board: belt.board(), opening, stop };
}

function makePlans(candidates: readonly Halfway[], tries: number): Plan[] {
  const best = Shortlist.forTries<[Forecast<Start>, number, Stop]>(tries);
  for (const forecast of stagger(startsFrom(candidates, tries), tries * FORECASTS_PER_TRY)) {
    for (const slide of [0, 1, -1]) {
      const stops = stopsNear(lastRound(forecast, slide), forecast.opening.deck.lineOf, REACH);
      const stop = cheapest(stops.filter(isEven), detourPrice);
      best.offer(
        [forecast, slide, stop],
        forecast.cost + forecast.turns + Math.abs(slide) + detourPrice(stop),
      );
    }
  }
  return best.items.map((item) => planOf(...item));
}

function dealByPlan({ board, opening, stop }: Plan, random: Random): Belt {
  const { axis, deck, index, heading } = opening;
  const belt = new Belt(board, axis, index);
  const rounds = between(random, ...LATE_ROUNDS) * Math.sqrt(axis.length);
  const detours = { aims: stop.aims, boldness: between(random, ...BOLDNESS), rounds, random };
  deal(belt, deck, { heading, patience: between(random, ...PATIENCE) }, detours);
  return belt;
}

/** The shortest whole solution found that begins with one of the candidates. */
export function secondPass(candidates: readonly Halfway[], tries: number, random: Random): Shift[] {
  const plans = makePlans(candidates, tries);
  const best = new Shortlist<{ plan: Plan; belt: Belt }>(1);
  for (let attempt = 0; attempt < tries; attempt++) {
    const plan = plans[attempt % plans.length];
    const belt = dealByPlan(plan, random);
    const stops = stopsNear(belt, plan.opening.deck.lineOf, 1, plan.stop.offset);
    const { aims, offset, swaps } = cheapest(stops.filter(isEven), sortingPrice);
    if (plan.shifts.length + belt.shifts.length + swaps >= best.limit) continue;
    sortBelt(belt, { aims, offset, keepsLines: true }, random);
    best.offer({ plan, belt }, plan.shifts.length + belt.shifts.length);
  }
  const [{ plan, belt }] = best.items;
  const shifts = plan.shifts.concat(belt.shifts);
  return plan.layout.isInverse ? undoShifts(shifts) : shifts;
}
