// Decides which of a picture's grids is meant.
import type { Grey } from '../grey.js';
import { areaOf, distance, middleOf } from '../perspective.js';
import type { Point } from '../picture.js';
import { findGrids, type Grid, isPartOf, NEARLY_ALL } from './find.js';
import { outlineOf } from './mesh.js';
import { isPuzzle, type Puzzle, readGrid, type Refusal } from './read.js';

/** A grid with less than this share of the largest one's area is an example, or the answer to another day's puzzle. */
const RIVAL_SHARE = 0.5;
/** A lattice with this many fewer sides than the best is only text. */
const RIVAL_SIDES = 15;

const sizeOf = ({ mesh }: Grid): number => areaOf(outlineOf(mesh));

/** The different fits of each grid, together. */
function byPlace(grids: readonly Grid[]): Grid[][] {
  const places: Grid[][] = [];
  for (const grid of grids) {
    const place = places.find(([best]) => isPartOf(best, outlineOf(grid.mesh), 81));
    if (place) place.push(grid);
    else places.push([grid]);
  }
  return places;
}

/** The large grids, from the middle outwards. */
function rivalsAmong(grids: readonly Grid[], middle: Point): Grid[][] {
  const most = grids.find(({ goesOn }) => !goesOn)?.sides ?? 0;
  const places = byPlace(grids.filter(({ sides }) => sides >= most - RIVAL_SIDES));
  const largest = Math.max(...places.map(([grid]) => (grid.goesOn ? 0 : sizeOf(grid))));
  const remoteness = ({ mesh, goesOn }: Grid): number =>
    distance(middleOf(outlineOf(mesh)), middle) + (goesOn ? middle.x + middle.y : 0);
  return places
    .filter(([grid]) => sizeOf(grid) >= RIVAL_SHARE * largest)
    .sort(([a], [b]) => remoteness(a) - remoteness(b));
}

/** A proper puzzle is best, then a faulty one, then an answer. */
function meritOf(read: Puzzle | Refusal): number {
  if (!isPuzzle(read)) return 0;
  if (!read.cells.includes(0)) return 1;
  return read.solutions === 1 ? 3 : 2;
}

export function findPuzzle(pyramid: readonly Grey[]): Puzzle | Refusal {
  const grids = findGrids(pyramid);
  const { width, height, scale } = pyramid[0];
  const middle = { x: (scale * width) / 2, y: (scale * height) / 2 };
  const rivals = rivalsAmong(
    grids.filter(({ sides }) => sides > 0),
    middle,
  );
  const bare = byPlace(grids.filter(({ sides }) => sides === 0).sort((a, b) => sizeOf(b) - sizeOf(a)));
  let best: Puzzle | Refusal = { reason: 'there is no 9×9 grid in the picture' };
  for (const [rank, fits] of [...rivals.slice(0, 3), ...bare.slice(0, 2)].entries()) {
    // A grid whose lines are all there has been fitted well enough.
    const isPlain = fits[0].sides >= NEARLY_ALL && !fits[0].goesOn;
    for (const fit of fits.slice(0, isPlain ? 1 : 2)) {
      const read = readGrid(pyramid, fit);
      if (meritOf(read) > meritOf(best) || (rank === 0 && fit === fits[0] && fit.sides > 0)) best = read;
      if (meritOf(best) === 3) break;
    }
    if (meritOf(best) >= (isPlain ? 2 : 3)) break;
  }
  // Lines may run on into a close neighbour, or only into squared paper.
  const isGrid = ([grid]: Grid[]): boolean => !grid.goesOn || isPuzzle(readGrid(pyramid, grid));
  const count = rivals.length < 2 ? rivals.length : rivals.filter(isGrid).length;
  if (!isPuzzle(best) || count < 2) return best;
  const { x, y } = middleOf(outlineOf(best.mesh));
  const where = `${Math.round((50 * x) / middle.x)}% across and ${Math.round((50 * y) / middle.y)}% down`;
  const note = `the picture has ${count} grids, and this is the one ${where}; crop it to choose another`;
  return { ...best, notes: [note, ...best.notes] };
}
