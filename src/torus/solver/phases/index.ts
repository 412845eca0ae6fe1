// Short solutions for boards too large to solve optimally, in two phases. A beam search, guided by learned
// weights for pairs of tiles, solves the board or nearly so. Inserted cycles of three tiles do what is left.
import { solveByBelts } from '../belt/index.js';
import type { Problem, Shift, SolverOptions } from '../problem.js';
import { Beam } from './beam.js';
import type { SlideIndex } from './grid.js';
import { finishByInsertions } from './insertions.js';
import { tablesFor, type Tables } from './tables.js';

const FEWEST_TILES = 13;
const MOST_TILES = 64;
/** Along longer lines the weights guide poorly, unless the board is as small as `MOST_THIN_TILES`. */
const LONGEST_SIDE = 12;
const MOST_THIN_TILES = 32;
/** A longer solution means that the beam lost its way early, and belts may do better. */
const MOST_SHIFTS_PER_TILE = 2.5;

/** The usual width is this over the cube of the number of tiles, which keeps the time roughly level. */
const USUAL_WORK = 90_000_000;
const WIDEST_USUAL = 4000;
/** Bounds the memory, whatever the effort. */
const WIDEST = 250_000;

/** Insertions are tried during the search once this few tiles are misplaced. */
const FEW_MISPLACED = 10;
/** About the least that insertions cost. */
const SHIFTS_PER_MISPLACED = 1;

export function hasPhasedSolver(rows: number, columns: number): boolean {
  const tiles = rows * columns;
  const mostTiles = Math.max(rows, columns) <= LONGEST_SIDE ? MOST_TILES : MOST_THIN_TILES;
  return tiles >= FEWEST_TILES && tiles <= mostTiles;
}

function widthFor(size: number, effort: number): number {
  const usual = Math.min(WIDEST_USUAL, USUAL_WORK / (size * size * size));
  return Math.min(WIDEST, Math.max(1, Math.round(effort * usual)));
}

function search({ grid, scorer, cycles }: Tables, homes: Uint32Array, width: number): SlideIndex[] {
  const beam = new Beam(scorer, homes, width);
  const patience = grid.rows + grid.columns;
  // An odd board needs a shift of an even line first, which misplaces that line.
  const oddPenalty = Math.min(...[grid.rows, grid.columns].filter((side) => side % 2 === 0), grid.size);
  let best: SlideIndex[] | undefined;
  let lowest = { score: beam.lowestScore, path: beam.pathTo(0) };
  do {
    const { rank, misplaced } = beam.closest(oddPenalty);
    if (
      misplaced <= FEW_MISPLACED &&
      beam.depth + SHIFTS_PER_MISPLACED * misplaced < (best?.length ?? Infinity)
    ) {
      const solution = finishByInsertions(grid, cycles, homes, beam.pathTo(rank));
      if (!best || solution.length < best.length) best = solution;
    }
    if (beam.lowestScore < lowest.score) lowest = { score: beam.lowestScore, path: beam.pathTo(0) };
  } while (beam.depth + 1 < (best?.length ?? lowest.path.length + patience) && beam.advance());
  return best ?? finishByInsertions(grid, cycles, homes, lowest.path);
}

/** For shapes that `hasPhasedSolver` accepts. The beam's width, and so the time, is proportional to the effort. */
export function solveInPhases(problem: Problem, options: SolverOptions): Shift[] {
  const { rows, columns, homes } = problem;
  const tables = tablesFor(rows, columns, options);
  const path = search(tables, homes, widthFor(rows * columns, options.effort));
  const shifts = path.map((slide) => tables.grid.slides[slide].shift);
  if (shifts.length <= MOST_SHIFTS_PER_TILE * homes.length) return shifts;
  const byBelts = [...solveByBelts(problem, options)];
  return byBelts.length < shifts.length ? byBelts : shifts;
}
