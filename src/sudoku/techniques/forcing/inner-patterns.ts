// Pointing, claiming, pairs and X-Wings that appear only once a supposition has thinned the candidates.
import { HOUSES } from '../../grid.js';
import type { Candidate } from '../candidates.js';
import { bitsIn, cellsAt, lowestBit, sizeOf } from '../geometry.js';
import { cellNames, digitNames, houseName } from '../phrases.js';
import { type InnerPattern, off } from './claim.js';
import { CELL_AT } from './layout.js';

export interface Marks {
  /** By cell. */
  readonly masks: Uint16Array;
  /** At `9 * house + digit - 1`. */
  readonly places: Uint16Array;
}

export interface PatternUse extends InnerPattern {
  readonly victims: readonly Candidate[];
}

type Use = (causes: Candidate[], victims: Candidate[], describe: () => string) => void;

const FIRST_BOX = 18;

/** The uses of the simplest kind of pattern that has any in `now` which it did not have at the `start`. */
export function innerPatterns(start: Marks, now: Marks): PatternUse[] {
  const uses: PatternUse[] = [];
  const use: Use = (causes, victims, describe) => {
    if (causes.length > 0 && victims.length > 0) uses.push({ causes: causes.map(off), victims, describe });
  };
  for (const search of [lockedDigits, hiddenPairs, nakedPairs, xWings]) {
    search(start, now, use);
    if (uses.length > 0) break;
  }
  return uses;
}

const inHouse = (house: number, places: number, index: number): Candidate[] =>
  cellsAt(house, places).map((cell) => 9 * cell + index);

const inCell = (cell: number, mask: number): Candidate[] => bitsIn(mask).map((index) => 9 * cell + index);

/** The places that a digit has lost in a house, other than `kept`. */
const lost = (start: Marks, house: number, index: number, kept: number): Candidate[] =>
  inHouse(house, start.places[9 * house + index] & ~kept, index);

/** For each house, the others that share three cells with it, and those cells' places in each. */
const CROSSINGS = HOUSES.map((cells, house) =>
  HOUSES.flatMap((otherCells, other) => {
    const shared = cells.filter((cell) => otherCells.includes(cell));
    const placesIn = (all: readonly number[]): number =>
      shared.reduce((mask, cell) => mask | (1 << all.indexOf(cell)), 0);
    return other !== house && shared.length === 3
      ? [{ other, here: placesIn(cells), there: placesIn(otherCells) }]
      : [];
  }),
);

function lockedDigits(start: Marks, now: Marks, use: Use): void {
  for (let turn = 0; turn < HOUSES.length; turn++) {
    const house = (FIRST_BOX + turn) % HOUSES.length;
    for (let index = 0; index < 9; index++) {
      const places = now.places[9 * house + index];
      if (sizeOf(places) < 2 || places === start.places[9 * house + index]) continue;
      for (const { other, here, there } of CROSSINGS[house]) {
        const outside = now.places[9 * other + index] & ~there;
        if ((places & ~here) !== 0 || outside === 0) continue;
        use(
          lost(start, house, index, here),
          inHouse(other, outside, index),
          () => `the ${index + 1} of ${houseName(house)} must be in ${houseName(other)}`,
        );
      }
    }
  }
}

function hiddenPairs(start: Marks, now: Marks, use: Use): void {
  for (let house = 0; house < HOUSES.length; house++) {
    for (let first = 0; first < 8; first++) {
      const places = now.places[9 * house + first];
      if (sizeOf(places) !== 2) continue;
      for (let second = first + 1; second < 9; second++) {
        if (now.places[9 * house + second] !== places) continue;
        const pair = (1 << first) | (1 << second);
        const cells = cellsAt(house, places);
        if ((now.masks[cells[0]] | now.masks[cells[1]]) === pair) continue;
        use(
          [first, second].flatMap((index) => lost(start, house, index, places)),
          cells.flatMap((cell) => inCell(cell, now.masks[cell] & ~pair)),
          () => `the ${digitNames(pair)} of ${houseName(house)} must fill ${cellNames(cells)}`,
        );
      }
    }
  }
}

function nakedPairs(start: Marks, now: Marks, use: Use): void {
  for (let house = 0; house < HOUSES.length; house++) {
    for (let first = 0; first < 8; first++) {
      const pair = now.masks[CELL_AT[9 * house + first]];
      if (sizeOf(pair) !== 2) continue;
      const low = 9 * house + lowestBit(pair);
      const high = 9 * house + lowestBit(pair & (pair - 1));
      for (let second = first + 1; second < 9; second++) {
        const places = (1 << first) | (1 << second);
        if (
          now.masks[CELL_AT[9 * house + second]] !== pair ||
          (now.places[low] | now.places[high]) === places
        )
          continue;
        const cells = cellsAt(house, places);
        use(
          cells.flatMap((cell) => inCell(cell, start.masks[cell] & ~pair)),
          bitsIn(pair).flatMap((index) => inHouse(house, now.places[9 * house + index] & ~places, index)),
          () => `${cellNames(cells)} must hold the ${digitNames(pair)} of ${houseName(house)}`,
        );
      }
    }
  }
}

function xWings(start: Marks, now: Marks, use: Use): void {
  for (let first = 0; first < FIRST_BOX; first++) {
    const [base, cover] = first < 9 ? [0, 9] : [9, 0];
    for (let index = 0; index < 9; index++) {
      const places = now.places[9 * first + index];
      if (sizeOf(places) !== 2) continue;
      for (let second = first + 1; second < base + 9; second++) {
        if (now.places[9 * second + index] !== places) continue;
        const corners = (1 << (first - base)) | (1 << (second - base));
        const covers = bitsIn(places).map((place) => cover + place);
        use(
          [first, second].flatMap((house) => lost(start, house, index, places)),
          covers.flatMap((house) => inHouse(house, now.places[9 * house + index] & ~corners, index)),
          () =>
            `the ${index + 1}s of ${houseName(first)} and ${houseName(second)} must be in ` +
            `${covers.map(houseName).join(' and ')} (an X-Wing)`,
        );
      }
    }
  }
}
