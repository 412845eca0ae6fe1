// Shortest solutions on 4×4: iterative deepening that builds the solution from both ends.
//
// The last shift of a solution is the first shift, undone, of a solution of the inverse board. So each
// step may settle the next shift at either end, and takes the end where the bound leaves less to try.
import { isOdd } from '../../../core/permutation.js';
import type { TableOptions } from '../../../core/tables.js';
import { type Shift, shiftOf } from '../problem.js';
import {
  censusChanges,
  censusOf,
  homeIn,
  INVERSE_CHANGES,
  shiftAcross,
  shiftAlong,
  SIDE,
  walkingDistances,
} from './walking-distance.js';

/** A step is a shift numbered for bit sets: 8 for a column, plus twice the line, plus 1 for right or down. */
const STEPS = 16;
const COLUMN_STEP = 8;
const ALL_STEPS = (1 << STEPS) - 1;
/** No 4×4 board needs more shifts (Rokicki). */
const LONGEST = 18;
/** About how many times larger a search grows for each shift that it has to spare. */
const GROWTH = 4;

const lineOf = (step: number): number => (step >> 1) & 3;
const shiftFor = (step: number): Shift => shiftOf((step & COLUMN_STEP ? 2 : 0) + (step & 1), lineOf(step));

/**
 * The steps that may come after each step. Parallel shifts commute, so only one order of them is tried, and
 * two places backward is tried as two forward. The far end is built in reverse and undone, so its rules are mirrored.
 */
function followersFor(isFarEnd: boolean): Int32Array {
  return Int32Array.from({ length: STEPS }, (_, last) => {
    let followers = 0;
    for (let step = 0; step < STEPS; step++) {
      const isAcross = (step ^ last) >= COLUMN_STEP;
      const isInOrder = isFarEnd ? lineOf(step) < lineOf(last) : lineOf(step) > lineOf(last);
      const isSecondPlace = step === last && (step & 1) === (isFarEnd ? 0 : 1);
      if (isAcross || isInOrder || isSecondPlace) followers |= 1 << step;
    }
    return followers;
  });
}

/** Records in the inverse board's word for one axis that a line of that axis has shifted. */
function shiftInverse(
  inverse: number,
  word: number,
  crossWord: number,
  line: number,
  forward: number,
): number {
  for (let at = 0; at < SIDE; at++) {
    const bit = 8 * homeIn(crossWord, at, line) + 2 * homeIn(word, line, at);
    inverse ^= (at ^ ((at + (forward ? 1 : SIDE - 1)) & 3)) << bit;
  }
  return inverse;
}

class Search {
  readonly #distances: Uint8Array;
  readonly #changes = censusChanges();
  readonly #followers = [followersFor(false), followersFor(true)];
  /** The likely cost of a step, by two more than the shifts that it leaves to spare; nothing if too few are left. */
  readonly #costs = Int32Array.from({ length: LONGEST + 3 }, (_, at) =>
    at < 2 ? 0 : GROWTH ** Math.min(at - 2, 12),
  );
  #opening: Shift[] = [];
  #ending: Shift[] = [];
  /** The steps that the last call of `#survey` found to be within the bound. */
  #open = 0;

  constructor(distances: Uint8Array) {
    this.#distances = distances;
  }

  solve(homes: Uint32Array): Shift[] {
    let [rows, columns, inverseRows, inverseColumns] = [0, 0, 0, 0];
    homes.forEach((home, place) => {
      const [row, column, homeRow, homeColumn] = [place >> 2, place & 3, home >> 2, home & 3];
      rows |= homeColumn << (8 * row + 2 * column);
      columns |= homeRow << (8 * column + 2 * row);
      inverseRows |= column << (8 * homeRow + 2 * homeColumn);
      inverseColumns |= row << (8 * homeColumn + 2 * homeRow);
    });
    const [rowCensus, columnCensus] = [censusOf(rows), censusOf(columns)];
    const bound = this.#distances[rowCensus] + this.#distances[columnCensus];
    this.#opening = [];
    this.#ending = [];
    // Every shift is an odd permutation, so the board fixes the parity of the length.
    for (let length = bound + ((bound + Number(isOdd(homes))) & 1); length <= LONGEST; length += 2) {
      if (
        this.#search(
          length,
          0,
          rows,
          columns,
          inverseRows,
          inverseColumns,
          rowCensus,
          columnCensus,
          ALL_STEPS,
          ALL_STEPS,
        )
      ) {
        return [...this.#opening.reverse(), ...this.#ending];
      }
    }
    throw new RangeError('the board is not solvable');
  }

  /** The likely cost of going on at one end. Sets `#open`. */
  #survey(
    left: number,
    end: number,
    rows: number,
    columns: number,
    rowCensus: number,
    columnCensus: number,
    allowed: number,
  ): number {
    const distances = this.#distances;
    const changes = this.#changes;
    const costs = this.#costs;
    const first = end * INVERSE_CHANGES;
    const rowRoom = left + 1 - distances[columnCensus];
    const columnRoom = left + 1 - distances[rowCensus];
    let cost = 0;
    let open = 0;
    for (let steps = allowed; steps !== 0; steps &= steps - 1) {
      const step = 31 - Math.clz32(steps & -steps);
      const isRow = step < COLUMN_STEP;
      const tiles = ((isRow ? rows : columns) >>> (8 * lineOf(step))) & 0xff;
      const census = (isRow ? rowCensus : columnCensus) + changes[first + 2 * tiles + (step & 1)];
      const room = (isRow ? rowRoom : columnRoom) - distances[census];
      cost += costs[room];
      open |= ((1 - room) >>> 31) << step;
    }
    this.#open = open;
    return cost;
  }

  /** Whether `left` shifts solve the board. `end` is 1 if the board given is the inverse, as seen from the far end. */
  #search(
    left: number,
    end: number,
    rows: number,
    columns: number,
    inverseRows: number,
    inverseColumns: number,
    rowCensus: number,
    columnCensus: number,
    allowed: number,
    inverseAllowed: number,
  ): boolean {
    if (left === 0) return true;
    const cost = this.#survey(left, end, rows, columns, rowCensus, columnCensus, allowed);
    if (cost === 0) return false;
    let open = this.#open;
    if (
      this.#survey(left, end ^ 1, inverseRows, inverseColumns, rowCensus, columnCensus, inverseAllowed) < cost
    ) {
      // Plain swaps, since destructuring allocates here.
      let held = rows;
      rows = inverseRows;
      inverseRows = held;
      held = columns;
      columns = inverseColumns;
      inverseColumns = held;
      inverseAllowed = allowed;
      open = this.#open;
      end ^= 1;
    }
    for (; open !== 0; open &= open - 1) {
      const step = 31 - Math.clz32(open & -open);
      const line = lineOf(step);
      const forward = step & 1;
      const isRow = step < COLUMN_STEP;
      const tiles = ((isRow ? rows : columns) >>> (8 * line)) & 0xff;
      const change = this.#changes[end * INVERSE_CHANGES + 2 * tiles + forward];
      const isFound = this.#search(
        left - 1,
        end,
        isRow ? shiftAlong(rows, line, forward) : shiftAcross(rows, line, forward),
        isRow ? shiftAcross(columns, line, forward) : shiftAlong(columns, line, forward),
        isRow ? shiftInverse(inverseRows, rows, columns, line, forward) : inverseRows,
        isRow ? inverseColumns : shiftInverse(inverseColumns, columns, rows, line, forward),
        isRow ? rowCensus + change : rowCensus,
        isRow ? columnCensus : columnCensus + change,
        this.#followers[end][step],
        inverseAllowed,
      );
      if (!isFound) continue;
      if (end === 0) this.#opening.push(shiftFor(step));
      else this.#ending.push(shiftFor(step) ^ 1);
      return true;
    }
    return false;
  }
}

let search: Search | undefined;

export function solveFourByFour(homes: Uint32Array, options: TableOptions): Shift[] {
  search ??= new Search(walkingDistances(options));
  return search.solve(homes);
}
