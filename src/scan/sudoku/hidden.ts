// Glare or a finger leaves a square as blank as an empty one. But it takes away the square's lines too.
import { ALL_CELLS, columnOf, rowOf } from '../../sudoku/model/grid.js';
import type { Grey } from '../grey.js';
import { median } from '../statistics.js';
import { sidesOf } from './lattice.js';
import { FAINTEST } from './lines.js';
import { crossingsOf, type Mesh } from './mesh.js';

/** A side is lost if it has less than this share of its line's usual strength. Shadow leaves more. */
const LOST = 0.12;

/** Which of a line's nine sides are lost. None is, if the line is faint or missing all along. */
function lostAlong(strengthAt: (strip: number) => number): boolean[] {
  const strengths = Array.from({ length: 9 }, (_, strip) => strengthAt(strip));
  const usual = median(strengths);
  return strengths.map((strength) => usual > 3 * FAINTEST && strength < LOST * usual);
}

/** The squares that have lost two sides or more. */
export function hiddenSquares(pyramid: readonly Grey[], mesh: Mesh): number[] {
  const sides = sidesOf(pyramid, crossingsOf(mesh), 1);
  const upright = Array.from({ length: 10 }, (_, column) => lostAlong((row) => sides(column, row, true)));
  const level = Array.from({ length: 10 }, (_, row) => lostAlong((column) => sides(column, row, false)));
  return ALL_CELLS.filter((cell) => {
    const [row, column] = [rowOf(cell), columnOf(cell)];
    const lost = [0, 1].flatMap((far) => [upright[column + far][row], level[row + far][column]]);
    return lost.filter(Boolean).length >= 2;
  });
}
