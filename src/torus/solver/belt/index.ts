// The belt method, for a board of any size: about three shifts a tile.
import { Random } from '../../../core/random.js';
import { merged } from '../merge.js';
import { isSolved, type Problem, type Shift, type SolverOptions } from '../problem.js';
import { firstPass } from './first-pass.js';
import { ordersOfAxes } from './layout.js';
import { secondPass } from './second-pass.js';

/** How many tiles each stage handles, over all its tries, at the usual effort. */
const WORK = 1_000_000;
/** What starting a try costs, in tiles. */
const OVERHEAD = 50;
/** Sorting a belt looks at each pair of its slots, and this many looks cost as much as a tile. */
const LOOKS_PER_TILE = 40;

export function solveByBelts(problem: Problem, { effort }: SolverOptions): Iterable<Shift> {
  const { rows, columns, homes } = problem;
  if (isSolved(problem)) return [];
  const workPerTry = OVERHEAD + homes.length + Math.max(rows, columns) ** 2 / LOOKS_PER_TILE;
  const tries = Math.max(1, Math.round((effort * WORK) / workPerTry));
  const random = new Random('belts');
  const orders = ordersOfAxes(problem).slice(0, tries);
  const share = Math.floor(tries / orders.length);
  return orders
    .map((axes) => merged(problem, secondPass(firstPass(problem, axes, share, random), share, random)))
    .reduce((best, shifts) => (shifts.length < best.length ? shifts : best));
}
