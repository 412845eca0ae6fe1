// Finishes a path that leaves some tiles misplaced, as fewest-moves cubers do. Three tiles can be cycled at
// any point of the path with the same final effect, and at some point they lie well for it.
import { isOdd } from '../../../core/permutation.js';
import { flipsParity, type Grid, type SlideIndex } from './grid.js';
import type { ThreeCycles, Triple } from './three-cycles.js';

/** A cycle this much longer than the shortest may still win, by cancelling shifts beside it. */
const SLACK = 2;

function homesAfter(grid: Grid, homes: Uint32Array, path: readonly SlideIndex[]): Uint32Array {
  const after = homes.slice();
  for (const slide of path) {
    const { places, targets } = grid.slides[slide];
    const line = Array.from(places, (place) => after[place]);
    places.forEach((place, at) => (after[targets[place]] = line[at]));
  }
  return after;
}

/** Drops each shift that is undone before any line crosses it. */
function cancel(grid: Grid, path: readonly SlideIndex[]): SlideIndex[] {
  const kept: SlideIndex[] = [];
  for (const slide of path) {
    const undoes = (other: SlideIndex): boolean =>
      other === (slide ^ 1) || (other === slide && grid.slides[slide].places.length === 2);
    const at = kept.findLastIndex((other) => undoes(other) || grid.movesRow(other) !== grid.movesRow(slide));
    if (at >= 0 && undoes(kept[at])) kept.splice(at, 1);
    else kept.push(slide);
  }
  return kept;
}

/** The cycles that send two tiles home, or else, when only swaps are left, those that send one. */
function usefulCycles(homes: Uint32Array): Triple[] {
  const misplaced = [...homes.keys()].filter((place) => homes[place] !== place);
  const inLongCycles = misplaced.filter((place) => homes[homes[place]] !== place);
  if (inLongCycles.length > 0) return inLongCycles.map((place) => [place, homes[place], homes[homes[place]]]);
  return misplaced.flatMap((place) =>
    misplaced
      .filter((third) => third !== place && third !== homes[place])
      .map((third): Triple => [place, homes[place], third]),
  );
}

/** The shortest path that has the effect of `path` followed by one of the `wanted` cycles. */
function insertOne(
  grid: Grid,
  cycles: ThreeCycles,
  path: readonly SlideIndex[],
  wanted: readonly Triple[],
): SlideIndex[] {
  const choices: { readonly at: number; readonly triple: Triple }[] = [];
  let least = Infinity;
  for (let triple of wanted) {
    for (let at = path.length; at >= 0; at--) {
      least = Math.min(least, cycles.lengthOf(triple));
      if (cycles.lengthOf(triple) <= least + SLACK) choices.push({ at, triple });
      if (at > 0) triple = cycles.follow(triple, path[at - 1] ^ 1);
    }
  }
  return choices
    .filter(({ triple }) => cycles.lengthOf(triple) <= least + SLACK)
    .map(({ at, triple }) => cancel(grid, path.toSpliced(at, 0, ...cycles.pathOf(triple))))
    .reduce((best, each) => (each.length < best.length ? each : best));
}

/** Makes any path into a solution of a solvable board. */
export function finishByInsertions(
  grid: Grid,
  cycles: ThreeCycles,
  homes: Uint32Array,
  start: readonly SlideIndex[],
): SlideIndex[] {
  let path = [...start];
  if (isOdd(homesAfter(grid, homes, path))) {
    // Cycles of three are even, so they cannot do without one more shift of a line of even length.
    const misplacedAfter = (slide: SlideIndex): number =>
      homesAfter(grid, homes, [...start, slide]).filter((home, place) => home !== place).length;
    const flips = [...grid.slides.keys()].filter((slide) => flipsParity(grid.slides[slide]));
    const counts = flips.map(misplacedAfter);
    path.push(flips[counts.indexOf(Math.min(...counts))]);
  }
  for (;;) {
    const wanted = usefulCycles(homesAfter(grid, homes, path));
    if (wanted.length === 0) return path;
    path = insertOne(grid, cycles, path, wanted);
  }
}
