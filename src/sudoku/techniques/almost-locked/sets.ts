import { ALL_DIGITS, digitsIn, HOUSES, maskOf } from '../../grid.js';
import type { Candidates } from '../candidates.js';
import { CellSet, cellsWith, NO_CELLS, seeingAll } from '../cell-set.js';
import { cellsAt, commonHouses, lowestBit, sizeOf } from '../geometry.js';
import { cellNames, digitNames } from '../phrases.js';

/** Cells of one house with one more candidate than cells. If one digit is missing, all the others are there. */
export interface AlmostLockedSet {
  readonly house: number;
  readonly cells: readonly number[];
  readonly area: CellSet;
  readonly digits: number;
  /** By digit, its cells in the set. */
  readonly places: readonly CellSet[];
  /** By digit, the cells that lose it if the set holds it. */
  readonly sight: readonly CellSet[];
}

/** Every almost locked set once, the smallest first. */
export function almostLockedSets(grid: Candidates): AlmostLockedSet[] {
  const everywhere = [NO_CELLS, ...digitsIn(ALL_DIGITS).map((digit) => cellsWith(grid, digit))];
  const sets: AlmostLockedSet[] = [];
  const digitsAt = new Uint16Array(ALL_DIGITS + 1);
  HOUSES.forEach((houseCells, house) => {
    const open = houseCells.reduce(
      (mask, cell, place) => (grid.masks[cell] === 0 ? mask : mask | (1 << place)),
      0,
    );
    // Subsets of the open places in rising order, so that each builds on a smaller one.
    for (let chosen = open & -open; chosen !== 0; chosen = (chosen - open) & open) {
      const digits = digitsAt[chosen & (chosen - 1)] | grid.masks[houseCells[lowestBit(chosen)]];
      digitsAt[chosen] = digits;
      if (sizeOf(digits) !== sizeOf(chosen) + 1) continue;
      const cells = cellsAt(house, chosen);
      if (sizeOf(chosen) <= 3 && commonHouses(cells)[0] !== house) continue;
      const area = CellSet.of(cells);
      const places = everywhere.map((all) => all.and(area));
      const sight = everywhere.map((all, digit) =>
        places[digit].isEmpty
          ? NO_CELLS
          : seeingAll(
              cells.filter((cell) => (grid.masks[cell] & maskOf(digit)) !== 0),
              all,
            ),
      );
      sets.push({ house, cells, area, digits, places, sight });
    }
  });
  return sets.sort((a, b) => a.cells.length - b.cells.length);
}

/** The digits that two sets cannot both hold, since each of its places in one sees each in the other. */
export function restrictedDigits(a: AlmostLockedSet, b: AlmostLockedSet): number {
  let restricted = 0;
  for (let rest = a.digits & b.digits; rest !== 0; rest &= rest - 1) {
    const digit = lowestBit(rest) + 1;
    if (b.places[digit].isWithin(a.sight[digit])) restricted |= rest & -rest;
  }
  return restricted;
}

/** `A (r1c2 and r1c3) holds all but one of 2, 5 and 7`. */
export const introduce = ({ cells, digits }: AlmostLockedSet, label: string): string =>
  cells.length === 1
    ? `${label} (${cellNames(cells)}) is ${digitNames(digits, 'or')}`
    : `${label} (${cellNames(cells)}) holds all but one of ${digitNames(digits)}`;

export const labelOf = (index: number): string => String.fromCharCode('A'.charCodeAt(0) + index);

/** `Group A (…) holds …, and group B (…) is ….` */
export const introduceAll = (sets: readonly AlmostLockedSet[]): string =>
  sets.map((set, index) => `${introduce(set, `Group ${labelOf(index)}`)}.`).join(' ');
