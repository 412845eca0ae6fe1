// Signs that a grid has more rules than the classic ones, or other regions.
import { ALL_CELLS, boxOf, columnOf, rowOf } from '../../sudoku/model/grid.js';
import { lightOn, type Patch, PATCH_SIDE } from './patch.js';
import { filled } from './sight.js';
import type { Squares } from './squares.js';
import { sum } from '../statistics.js';

/** The ink in the strip of a patch from `first` to `first + 2` pixels across, or down, as a share of the light. */
function inkAlong(patch: Patch, first: number, isUpright: boolean): number {
  const { pixels, paper } = patch;
  let ink = 0;
  for (let along = 8; along < PATCH_SIDE - 8; along++) {
    for (let across = first; across < first + 3; across++)
      ink += Math.abs(pixels[isUpright ? along * PATCH_SIDE + across : across * PATCH_SIDE + along] - paper);
  }
  return ink / lightOn(patch);
}

/** A Jigsaw has up to nine. Among even lines, chance makes this many in one grid of some 3,000. */
const FEWEST_ODD_REGIONS = 6;

const isOddRegion = (cells: readonly number[]): boolean =>
  cells.length === 9 && [rowOf, columnOf, boxOf].every((houseOf) => new Set(cells.map(houseOf)).size > 1);

/** Joins the squares across their lightest sides first, so that whatever heavy lines enclose is whole on the way. */
function hasOtherRegions(patches: readonly Patch[]): boolean {
  const sides = ALL_CELLS.flatMap((cell) =>
    [...(columnOf(cell) < 8 ? [1] : []), ...(rowOf(cell) < 8 ? [9] : [])].map((step) => ({
      cells: [cell, cell + step],
      weight:
        inkAlong(patches[cell], PATCH_SIDE - 3, step === 1) + inkAlong(patches[cell + step], 0, step === 1),
    })),
  ).sort((a, b) => a.weight - b.weight);
  const regions = ALL_CELLS.map((cell) => [cell]);
  let odd = 0;
  for (const { cells } of sides) {
    const [one, other] = cells.map((cell) => regions[cell]);
    if (one === other) continue;
    const joined = [...one, ...other];
    for (const cell of joined) regions[cell] = joined;
    if (isOddRegion(joined)) odd++;
  }
  return odd >= FEWEST_ODD_REGIONS;
}

const isInWindow = (line: number): boolean => line % 4 !== 0;

const TINTS: Record<string, (row: number, column: number) => boolean> = {
  'tinted diagonals': (row, column) => row === column || row + column === 8,
  'tinted extra boxes': (row, column) => isInWindow(row) && isInWindow(column),
};

/** Nearly every square of the pattern differs in the same way from its neighbour outside it. */
function isTinted(patches: readonly Patch[], isIn: (row: number, column: number) => boolean): boolean {
  const differences = ALL_CELLS.filter((cell) => isIn(rowOf(cell), columnOf(cell))).flatMap((cell) =>
    [-1, 1]
      .filter(
        (step) =>
          rowOf(cell + step) === rowOf(cell) && cell + step >= 0 && !isIn(rowOf(cell), columnOf(cell) + step),
      )
      .map((step) => patches[cell].paper - patches[cell + step].paper),
  );
  return [1, -1].some(
    (sign) => differences.filter((each) => sign * each > 4).length >= 0.9 * differences.length,
  );
}

/** What shows that the grid is a variant, if anything does. Less will do if its digits make no classic puzzle. */
export function signOfVariant({ patches, sights }: Squares, isProper: boolean): string | undefined {
  const marked = sights.filter((sight) => sight.marked > (isProper ? 0.95 : 0.5)).length;
  const isWrittenOn = sum(sights.map((sight) => filled(sight) * sight.handwritten)) > 3;
  if (marked >= (isProper ? 14 : 5) * (isWrittenOn ? 3 : 1)) return 'cages, lines or dots';
  if (hasOtherRegions(patches)) return 'irregular regions';
  // Some papers tint a classic puzzle so, for looks.
  return isProper ? undefined : Object.keys(TINTS).find((name) => isTinted(patches, TINTS[name]));
}
