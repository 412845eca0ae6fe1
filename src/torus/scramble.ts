import { isOdd } from '../core/permutation.js';
import type { Random } from '../core/random.js';
import type { GoalOptions } from './goal.js';
import { requireSide, Torus } from './torus.js';

/** A board drawn uniformly from the solvable ones. Its tiles are the goal's, or else 0, 1, 2, …. */
export function randomBoard(
  rows: number,
  columns: number,
  random: Random,
  { goal }: GoalOptions = {},
): Torus {
  requireSide('row', rows);
  requireSide('column', columns);
  const ascending = new Uint32Array(rows * columns).map((_, tile) => tile);
  const places = random.shuffle(ascending.slice());
  // With two odd sides every shift is an even permutation. One swap pairs the odd boards off with the even.
  if (places.length % 2 === 1 && isOdd(places)) [places[0], places[1]] = [places[1], places[0]];
  if (!goal) return new Torus(rows, columns, ascending, places);
  const home = goal.ranks();
  return new Torus(
    rows,
    columns,
    goal.kinds,
    places.map((place) => home[place]),
  );
}
