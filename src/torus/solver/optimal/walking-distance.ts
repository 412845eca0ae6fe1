// A lower bound on the row shifts that a 4×4 board needs, and by symmetry on its column shifts.
//
// The census of a board counts, for each column, how many of its tiles belong in each column. Column shifts
// leave it alone, so the fewest row shifts that mend it, with column shifts free, is such a bound.
//
// A word describes a board for one axis. Each byte is a line, and holds two bits for each of its tiles:
// how far along a line that tile belongs.
import { tableFor, type TableOptions } from '../../../core/tables.js';

export const SIDE = 4;
export const SOLVED_WORD = 0b11100100 * 0x01010101;
const LINE_PATTERNS = 256;
/** The first tile of every line. */
const FIRST_TILES = 0x03030303;
/** A census is one number with a digit for each count. The last row and column of counts follow from the rest. */
const CENSUS_BASE = SIDE + 1;
const CENSUSES = CENSUS_BASE ** ((SIDE - 1) ** 2);
const UNREACHED = 255;

const weightOf = (at: number, home: number): number =>
  at === SIDE - 1 || home === SIDE - 1 ? 0 : CENSUS_BASE ** ((SIDE - 1) * at + home);

export const homeIn = (word: number, line: number, at: number): number => (word >>> (8 * line + 2 * at)) & 3;

/** `forward` is 1 or 0. */
export function shiftAlong(word: number, line: number, forward: number): number {
  const tiles = (word >>> (8 * line)) & 0xff;
  const shifted = (forward ? (tiles << 2) | (tiles >> 6) : (tiles >> 2) | (tiles << 6)) & 0xff;
  return word ^ ((tiles ^ shifted) << (8 * line));
}

/** Shifts a line of the other axis, which holds the tile at `at` of every line of this one. */
export function shiftAcross(word: number, at: number, forward: number): number {
  const tiles = word & (FIRST_TILES << (2 * at));
  return word ^ tiles ^ (forward ? (tiles << 8) | (tiles >>> 24) : (tiles >>> 8) | (tiles << 24));
}

export function censusOf(word: number): number {
  let census = 0;
  for (let line = 0; line < SIDE; line++) {
    for (let at = 0; at < SIDE; at++) census += weightOf(at, homeIn(word, line, at));
  }
  return census;
}

/**
 * What a shift adds to the census, at twice the line's byte plus `forward`. The second half is for shifts of
 * the inverse board, whose census has places and homes exchanged.
 */
export function censusChanges(): Int32Array {
  const weights = [weightOf, (at: number, home: number): number => weightOf(home, at)];
  const changes = new Int32Array(weights.length * 2 * LINE_PATTERNS);
  let entry = 0;
  for (const weigh of weights) {
    for (let tiles = 0; tiles < LINE_PATTERNS; tiles++) {
      for (let forward = 0; forward < 2; forward++, entry++) {
        const shifted = shiftAlong(tiles, 0, forward);
        for (let at = 0; at < SIDE; at++) {
          changes[entry] += weigh(at, homeIn(shifted, 0, at)) - weigh(at, homeIn(tiles, 0, at));
        }
      }
    }
  }
  return changes;
}
export const INVERSE_CHANGES = 2 * LINE_PATTERNS;

function buildDistances(): Uint8Array {
  const changes = censusChanges();
  const distances = new Uint8Array(CENSUSES).fill(UNREACHED);
  distances[censusOf(SOLVED_WORD)] = 0;
  const queue = [SOLVED_WORD | 0];
  for (let word of queue) {
    const census = censusOf(word);
    // The free shifts turn like an odometer's wheels, and so bring every choice of tiles into the first line.
    for (let turn = 1; turn <= SIDE ** SIDE; turn++) {
      for (let forward = 0; forward < 2; forward++) {
        const next = census + changes[2 * (word & 0xff) + forward];
        if (distances[next] !== UNREACHED) continue;
        distances[next] = distances[census] + 1;
        queue.push(shiftAlong(word, 0, forward));
      }
      for (let at = 0, carry = turn; at < SIDE; at++, carry >>= 2) {
        word = shiftAcross(word, at, 1);
        if (carry & 3) break;
      }
    }
  }
  return distances;
}

/** The bound for each census. */
export function walkingDistances({ tables, onProgress }: TableOptions): Uint8Array {
  return tableFor('torus-4x4-walking-v1', tables, () => {
    const task = 'Building the 4×4 table';
    onProgress?.({ task, done: 0, total: 1 });
    const distances = buildDistances();
    onProgress?.({ task, done: 1, total: 1 });
    return distances;
  });
}
