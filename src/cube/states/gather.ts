// Decides which rows belong to one state.
import { atLine, InputError } from '../../core/input-error.js';
import type { Entry } from '../../core/text/lines.js';
import { withCommas } from '../../core/text/wording.js';
import { LARGEST_PLAYABLE_SIZE, LARGEST_SIZE, requireSize } from '../cube.js';
import { continuesNet, isNet, isNumeric, toRecord } from './layout.js';
import { isWholeState, type Row, sizeWith } from './line.js';
import type { CubeRecord } from './record.js';

/** A line within this share of a whole state's length is one with a slip in it. */
const NEARLY = 0.1;

function isNearlyState({ stickers: { length } }: Row): boolean {
  const whole = 6 * Math.max(2, Math.round(Math.sqrt(length / 6))) ** 2;
  return Math.abs(length - whole) <= NEARLY * whole;
}

export class Gatherer {
  /** Finished records, for the reader to take. */
  readonly ready: Entry<CubeRecord>[] = [];
  readonly #size: number | undefined;
  #rows: Row[] = [];
  #total = 0;
  #labels = 0;
  /** How many rows there were at each empty line. */
  #breaks: number[] = [];
  /** A line that could not be read, among these rows. */
  #fault: InputError | undefined;

  constructor(size: number | undefined) {
    this.#size = size;
  }

  /** Whether some rows are waiting for the rest of their state. */
  get isMidway(): boolean {
    return this.#rows.length > 0 && !isWholeState(this.#total);
  }

  add(row: Row): void {
    const width = row.stickers.length;
    if (row.face !== undefined && this.#labels === 6) this.finish();
    if (this.#standsAlone(row)) {
      this.finish();
      this.#emit([row]);
      return;
    }
    this.#rows.push(row);
    this.#total += width;
    if (row.face !== undefined) this.#labels++;
    this.#requireRoom(row);
    if (this.#size === undefined ? width > 1 && isNet(this.#rows) : this.#total >= 6 * this.#size ** 2)
      this.finish();
  }

  /** A line that cannot be read spoils the state that it is a row of, or else is a bad record itself. */
  refuse(error: InputError, line: number): void {
    if (this.isMidway && !this.#rows.every(isNearlyState)) this.#fault ??= error;
    else {
      this.finish();
      this.ready.push({ line, error });
    }
  }

  /** An empty line ends a state that is whole, unless the spacing says that it only ends a face or a row. */
  pause(): void {
    const count = this.#rows.length;
    if (count === 0 || this.#breaks.at(-1) === count) return;
    const [first] = this.#breaks;
    const isEven = this.#breaks.length === 0 || (first > 1 && count === first * (this.#breaks.length + 1));
    this.#breaks.push(count);
    const width = this.#rows[0].stickers.length;
    const hasEveryRow = width > 1 && count === 6 * width;
    const isWhole = isWholeState(this.#total) && (isEven || this.#labels === 6);
    if (hasEveryRow || (isWhole && this.#size === undefined && !this.#isResultFile)) this.finish();
  }

  finish(): void {
    const rows = this.#rows;
    if (rows.length === 0) return;
    const isOneState = sizeWith(this.#total) !== undefined && !isWholeState(rows[0].stickers.length);
    const areRows =
      rows.length >= rows[0].stickers.length || (this.#size !== undefined && isWholeState(this.#total));
    if (this.#fault) this.ready.push({ line: rows[0].line, error: this.#fault });
    else if (!isOneState && !areRows && rows.every(isNearlyState)) for (const row of rows) this.#emit([row]);
    else this.#emit(rows);
    this.#rows = [];
    this.#breaks = [];
    this.#total = this.#labels = 0;
    this.#fault = undefined;
  }

  /** Whether the rows so far are the first faces of a result file. */
  get #isResultFile(): boolean {
    const [first] = this.#rows;
    return first.spaced && isNumeric(first) && this.#rows.length % first.stickers.length === 0;
  }

  #standsAlone(row: Row): boolean {
    const width = row.stickers.length;
    if (this.#size !== undefined) return width === 6 * this.#size ** 2;
    if (!isWholeState(width)) return false;
    // A result file of size 24 or 54 has rows as long as a small cube, and so has the net of size 6.
    if (row.spaced && isNumeric(row) && width <= LARGEST_SIZE) return false;
    return this.#rows.length === 0 || !continuesNet(this.#rows, width);
  }

  /** Ends the reading before it holds more than the largest cube. */
  #requireRoom(row: Row): void {
    const [first] = this.#rows;
    const numeric = isNumeric(row);
    const limit = numeric ? LARGEST_SIZE : LARGEST_PLAYABLE_SIZE;
    try {
      const isResultRow = numeric && row.spaced && this.#rows.length === 2;
      if (isResultRow && row.stickers.length === first.stickers.length)
        requireSize(row.stickers.length, limit);
      if (this.#total > 6 * limit * limit && row.stickers !== '')
        throw new InputError(
          'limit',
          `there are more stickers than a cube of size ${withCommas(limit)} has, which is the limit`,
        );
    } catch (error) {
      throw atLine(error, first.line);
    }
  }

  #emit(rows: readonly Row[]): void {
    const [{ line }] = rows;
    try {
      this.ready.push({ line, value: toRecord(rows, this.#size) });
    } catch (error) {
      this.ready.push({ line, error: atLine(error, line) });
    }
  }
}
