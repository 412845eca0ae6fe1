// Reads one grid as a puzzle, or says why it is none.
import { counted } from '../../core/text/wording.js';
import { ALL_CELLS, columnOf, rowOf } from '../../sudoku/model/grid.js';
import { type Grey, isInside } from '../grey.js';
import { cornersOfSquare, type Mesh } from './mesh.js';
import { areaOf, perspective } from '../perspective.js';
import type { Grid } from './find.js';
import { hiddenSquares } from './hidden.js';
import { cluesOf, conflictsIn, type Reading, settle } from './settle.js';
import { filled } from './sight.js';
import { readSquares } from './squares.js';
import { sum } from '../statistics.js';
import { signOfVariant } from './variants.js';

export interface Puzzle extends Reading {
  readonly mesh: Mesh;
  readonly notes: readonly string[];
}

export interface Refusal {
  readonly reason: string;
}

export const isPuzzle = (read: Puzzle | Refusal): read is Puzzle => 'cells' in read;

/** No Sudoku has fewer. */
const FEWEST_CLUES = 17;

/** A corner may be out of the picture, but not a whole row. */
const MOST_CUT_OFF = 8;

/** The squares whose digit would not be wholly in the picture. */
const cutOff = (pyramid: readonly Grey[], mesh: Mesh): number[] =>
  ALL_CELLS.filter((cell) => {
    const place = perspective(cornersOfSquare(mesh, cell));
    return [0.33, 0.67].some((across) =>
      [0.28, 0.72].some((down) => !isInside(pyramid[0], place(across, down))),
    );
  });

/** The squares that are far larger or smaller than the next, since the mesh has lost its lines there. */
const misshapen = (mesh: Mesh): number[] =>
  ALL_CELLS.filter((cell) => {
    const own = cornersOfSquare(mesh, cell);
    const beside = cornersOfSquare(mesh, cell + (columnOf(cell) < 5 ? 1 : -1));
    const below = cornersOfSquare(mesh, cell + (rowOf(cell) < 5 ? 9 : -9));
    return [beside, below].some((other) => Math.abs(Math.log(areaOf(own) / areaOf(other))) > 0.35);
  });

export function readGrid(
  pyramid: readonly Grey[],
  { mesh: found, goesOn }: Omit<Grid, 'sides'>,
): Puzzle | Refusal {
  if (cutOff(pyramid, found).length > MOST_CUT_OFF)
    return { reason: 'part of the grid is outside the picture' };
  const squares = readSquares(pyramid, found);
  const { mesh, sights } = squares;
  const printed = sights.filter((sight) => filled(sight) * (1 - sight.handwritten) > 0.5).length;
  const written = sights.filter((sight) => filled(sight) * sight.handwritten > 0.5).length;
  const isByHand = printed < FEWEST_CLUES;
  const reading = settle(sights.map((sight) => cluesOf(sight, isByHand)));
  const isProper = reading.solutions === 1;
  if (goesOn && !isProper) return { reason: 'the grid is larger than 9×9' };
  const sign = signOfVariant(squares, isProper);
  if (sign) return { reason: `the grid has ${sign}, as a variant does` };
  const clues = reading.cells.filter(Boolean).length;
  const blots = sum(sights.map(({ digits }) => 1 - sum(digits)));
  if (clues < FEWEST_CLUES)
    return { reason: `the grid shows ${counted(clues, 'digit')}, too few for a classic puzzle` };
  const conflicts = conflictsIn(reading.cells);
  if (!isProper && (conflicts.length > clues / 3 || blots > clues / 2))
    return { reason: 'what the grid holds does not read as a Sudoku' };
  const handwriting = counted(written, 'handwritten digit');
  const notes = written === 0 ? [] : [isByHand ? `took ${handwriting} for clues` : `left out ${handwriting}`];
  const flagged = new Set([
    ...reading.doubtful,
    ...conflicts,
    ...cutOff(pyramid, mesh),
    ...misshapen(mesh),
    ...hiddenSquares(pyramid, mesh),
  ]);
  const doubtful = ALL_CELLS.filter((cell) => flagged.has(cell));
  return { ...reading, doubtful, mesh, notes };
}
