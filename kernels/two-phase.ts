// asc: --importMemory --sharedMemory --maximumMemory 65536 --enable threads
// fallback: --importMemory
// The two-phase search of the 3×3×3. two-phase/README.md explains it, and src/cube/solver/3x3/ drives it.
import { Search } from './two-phase/candidates';
import { useFilters } from './two-phase/filters';
import { isGuided } from './two-phase/guide';
import { CUBE_BYTES, IS_DEEP, LONGEST_PHASE_TWO, NEAR, VIEWS, workspace } from './two-phase/layout';
import { addPreMoves, emptyQueues } from './two-phase/phase-one';

export * from './two-phase/layout';
export { fillCorners } from './two-phase/corners';
export { fileEndings, fillSieve, listEndings } from './two-phase/endings';
export { fillFilters } from './two-phase/filters';
export { fillGuide, useGuide } from './two-phase/guide';

/** Bounds the searches that follow: their phase one, without the pre-moves; their phase two; and the two together. */
export function setBounds(shortest: i32, longest: i32, deepest: i32, limit: i32): void {
  Search.shortest = shortest;
  Search.longest = longest;
  Search.deepest = min(deepest, LONGEST_PHASE_TWO);
  Search.limit = limit;
}

/** The length of the first solution of a view with so many pre-moves, which is then in `SOLUTION`; or else -1. */
export function search(view: i32, openings: i32, preMoves: i32, alternate: bool): i32 {
  Search.view = workspace + VIEWS + view * CUBE_BYTES;
  Search.isDeep = ASC_FEATURE_THREADS ? atomic.load<bool>(IS_DEEP) : load<bool>(IS_DEEP);
  useFilters(NEAR - 1 + i32(Search.isDeep) + i32(isGuided));
  Search.openings = openings;
  Search.candidates = 0;
  Search.found = -1;
  addPreMoves(Search.view, 0, preMoves, alternate);
  emptyQueues();
  return Search.found;
}

/** How many the last search tried. */
export function candidates(): i32 {
  return Search.candidates;
}
