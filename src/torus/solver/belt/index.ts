// The belt method, for a board of any size: about three shifts a tile.
import type { Problem, Shift, SolverOptions } from '../problem.js';
import { searchBelts } from './search.js';
import { shorten } from './shorten.js';

export function solveByBelts(problem: Problem, { effort }: SolverOptions): Iterable<Shift> {
  if (problem.homes.every((home, place) => home === place)) return [];
  return shorten(problem, searchBelts(problem, effort));
}
