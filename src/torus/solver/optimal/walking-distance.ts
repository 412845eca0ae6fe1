// A lower bound on the row shifts that a 4×4 board needs, and by symmetry on its column shifts.
//
// The census of a board counts, for each column, how many of its tiles belong in each column. Column shifts
// leave it alone, so the fewest row shifts that mend it, with column shifts free, is such a bound.
//
// A word describes a board for one axis. Each byte is a line, and holds two bits for each of its tiles:
// how far along a line that tile belongs.
import { tableFor, type TableOptions } from '../../../core/tables.js';

export const SIDE = 4;
const SOLVED_WORD = 0b11100100 * 0x01010101;
const LINE_PATTERNS = 256;
/** The first tile of every line. */
const FIRST_TILES = 0x03030303;
/** The 4×4 tables of counts whose rows and columns each add up to 4. */
const CENSUSES = 10_147;
const CENSUSES_A_REPORT = 512;
const TASK = 'building the table for 4×4';
/** A census's key has a digit for each count. The last row and column of counts follow from the rest. */
const KEY_BASE = SIDE + 1;
const KEYS = KEY_BASE ** ((SIDE - 1) ** 2);
const UNREACHED = 0xffff;
/** A trend has a bit for each direction that lowers the bound, and this much higher, for each that does not raise it. */
export const NOT_RAISING = 2;

const weightOf = (at: number, home: number): number =>
  at === SIDE - 1 || home === SIDE - 1 ? 0 : KEY_BASE ** ((SIDE - 1) * at + home);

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

function keyOf(word: number, isInverse = false): number {
  let key = 0;
  for (let line = 0; line < SIDE; line++) {
    for (let at = 0; at < SIDE; at++) {
      const home = homeIn(word, line, at);
      key += isInverse ? weightOf(home, at) : weightOf(at, home);
    }
  }
  return key;
}

/** The censuses, numbered in breadth-first order from the solved one. */
export class WalkingDistance {
  static readonly #BYTES = 2 * KEYS + (4 + 2 + 1 + LINE_PATTERNS) * CENSUSES;

  readonly #keys: Int32Array;
  readonly #censusByKey: Uint16Array;
  /** The census of the inverse board, in which places and homes are exchanged. Its distance is the same. */
  readonly inverses: Uint16Array;
  readonly distances: Uint8Array;
  /** By census and the byte of a line. */
  readonly #trends: Uint8Array;
  /** What a shift adds to the key, at twice the line's byte plus `forward`. */
  readonly #keyChanges = Int32Array.from(
    { length: 2 * LINE_PATTERNS },
    (_, entry) => keyOf(shiftAlong(entry >> 1, 0, entry & 1)) - keyOf(entry >> 1),
  );

  private constructor({ buffer, byteOffset }: Uint8Array) {
    const endOf = (part: ArrayBufferView): number => part.byteOffset + part.byteLength;
    this.#keys = new Int32Array(buffer, byteOffset, CENSUSES);
    this.#censusByKey = new Uint16Array(buffer, endOf(this.#keys), KEYS);
    this.inverses = new Uint16Array(buffer, endOf(this.#censusByKey), CENSUSES);
    this.distances = new Uint8Array(buffer, endOf(this.inverses), CENSUSES);
    this.#trends = new Uint8Array(buffer, endOf(this.distances), CENSUSES * LINE_PATTERNS);
  }

  static load({ tables, onProgress }: TableOptions): WalkingDistance {
    const table = tableFor('torus-4x4-walking-v2', tables, () => {
      const bytes = new Uint8Array(WalkingDistance.#BYTES);
      new WalkingDistance(bytes).#build(onProgress);
      return bytes;
    });
    return new WalkingDistance(table);
  }

  censusOf(word: number): number {
    return this.#censusByKey[keyOf(word)];
  }

  censusAfter(census: number, word: number, line: number, forward: number): number {
    return this.#censusByKey[
      this.#keys[census] + this.#keyChanges[2 * ((word >>> (8 * line)) & 0xff) + forward]
    ];
  }

  /** The trends of a word's lines, four bits each. */
  trendsOf(census: number, word: number): number {
    const trends = this.#trends;
    const first = census * LINE_PATTERNS;
    return (
      trends[first + (word & 0xff)] |
      (trends[first + ((word >>> 8) & 0xff)] << 4) |
      (trends[first + ((word >>> 16) & 0xff)] << 8) |
      (trends[first + (word >>> 24)] << 12)
    );
  }

  #build(onProgress: TableOptions['onProgress']): void {
    const words: number[] = [];
    const add = (word: number, distance: number): number => {
      const census = words.push(word) - 1;
      this.#keys[census] = keyOf(word);
      this.#censusByKey[this.#keys[census]] = census;
      this.distances[census] = distance;
      return census;
    };
    this.#censusByKey.fill(UNREACHED);
    add(SOLVED_WORD | 0, 0);
    for (let census = 0; census < words.length; census++) {
      if (census % CENSUSES_A_REPORT === 0) onProgress?.({ task: TASK, done: census, total: CENSUSES });
      const distance = this.distances[census];
      let word = words[census];
      // The free shifts turn like an odometer's wheels, and so bring every choice of tiles into the first line.
      for (let turn = 1; turn <= SIDE ** SIDE; turn++) {
        const entry = census * LINE_PATTERNS + (word & 0xff);
        for (let forward = 0; forward < 2; forward++) {
          let next = this.censusAfter(census, word, 0, forward);
          if (next === UNREACHED) next = add(shiftAlong(word, 0, forward), distance + 1);
          const rise = this.distances[next] - distance;
          this.#trends[entry] |= (Number(rise < 0) | (Number(rise <= 0) << NOT_RAISING)) << forward;
        }
        for (let at = 0, carry = turn; at < SIDE; at++, carry >>= 2) {
          word = shiftAcross(word, at, 1);
          if (carry & 3) break;
        }
      }
    }
    words.forEach((word, census) => (this.inverses[census] = this.#censusByKey[keyOf(word, true)]));
    onProgress?.({ task: TASK, done: CENSUSES, total: CENSUSES });
  }
}
