import { anObject } from '../../core/arguments.js';
import { InputError, requireRange } from '../../core/input-error.js';
import { counted, withCommas } from '../../core/text/wording.js';
import type { Tile } from './tile.js';

export const LONGEST_SIDE = 2000;
export const LONGEST_SOLVED_SIDE = 1000;
export const USUAL_SIDE = 4;

export function requireSide(side: 'row' | 'column', count: number, limit = LONGEST_SIDE): void {
  if (count > limit)
    throw new InputError('limit', `the board has more ${side}s than the limit of ${withCommas(limit)}`);
  if (!Number.isInteger(count) || count < 2) {
    throw new InputError('range', `the board has ${counted(count, side)}; expected at least 2`);
  }
}

export function requireSolvableSize({ rows, columns }: Shape): void {
  requireSide('row', rows, LONGEST_SOLVED_SIDE);
  requireSide('column', columns, LONGEST_SOLVED_SIDE);
}

/** Long slides make a solution grow with the cube of the side: this many tiles take millions of shifts. */
const MOST_SLID_TILES = 40_000;

export function requireFewTiles({ rows, columns }: Shape, task: string): void {
  if (rows * columns <= MOST_SLID_TILES) return;
  const limit = `the limit of ${withCommas(MOST_SLID_TILES)} for ${task}`;
  const why = 'whose long slides would come to millions of shifts; the usual solver takes such a board';
  throw new InputError(
    'limit',
    `the board has ${withCommas(rows * columns)} tiles, more than ${limit}, ${why}`,
  );
}

/** A place on the board, counted from 0 at the top left. */
export interface TilePlace {
  readonly row: number;
  readonly column: number;
}

/** How many rows and columns a board has. */
export interface Shape {
  readonly rows: number;
  readonly columns: number;
}

/** The row and column of a place that is numbered row by row, from 0. */
export function placeOf({ columns }: Shape, place: number): TilePlace {
  return { row: Math.floor(place / columns), column: place % columns };
}

/** A board of tiles whose rows and columns shift and wrap round. `parse` makes one. */
export class Torus {
  readonly rows: number;
  readonly columns: number;
  /** @internal The distinct tiles in ascending order. A tile's rank is its index here. */
  readonly kinds: ArrayLike<Tile>;
  /** @internal */
  private readonly stored: Uint32Array;
  /** @internal Where each row starts within its storage, so that shifting a row moves no tile. */
  private readonly starts: Int32Array;

  /** @internal Keeps `ranks`, which go row by row, without copying them. */
  constructor(rows: number, columns: number, kinds: ArrayLike<Tile>, ranks: Uint32Array) {
    this.rows = rows;
    this.columns = columns;
    this.kinds = kinds;
    this.stored = ranks;
    this.starts = new Int32Array(rows);
  }

  tileAt(place: TilePlace): Tile {
    const { row, column } = anObject(place, 'place');
    requireRange('the row', row, 0, this.rows - 1);
    requireRange('the column', column, 0, this.columns - 1);
    return this.kinds[this.stored[this.cell(row, column)]];
  }

  /** The tiles, a list for each row. */
  toRows(): Tile[][] {
    return Array.from({ length: this.rows }, (_, row) => this.tilesOfRow(row));
  }

  clone(): Torus {
    return new Torus(this.rows, this.columns, this.kinds, this.ranks());
  }

  /** The board on one line, such as `0 1 2/3 4 5/6 7 8`. */
  toString(): string {
    return Array.from({ length: this.rows }, (_, row) => this.tilesOfRow(row).join(' ')).join('/');
  }

  /** Whether the other is a board with the same tile in every place. */
  equals(other: Torus): boolean {
    return other instanceof Torus && other.toString() === this.toString();
  }

  /** The board on one line, which `parse` reads. */
  toJSON(): string {
    return this.toString();
  }

  /** @internal */
  tilesOfRow(row: number): Tile[] {
    const tiles = [];
    for (let column = 0; column < this.columns; column++)
      tiles.push(this.kinds[this.stored[this.cell(row, column)]]);
    return tiles;
  }

  /** @internal A new array of each tile's rank, row by row. */
  ranks(): Uint32Array {
    const ranks = new Uint32Array(this.stored.length);
    for (let row = 0, at = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) ranks[at++] = this.stored[this.cell(row, column)];
    }
    return ranks;
  }

  /** @internal One place right, or left for −1. */
  shiftRow(row: number, step: 1 | -1): void {
    this.starts[row] = (this.starts[row] + this.columns - step) % this.columns;
  }

  /** @internal One place down, or up for −1. */
  shiftColumn(column: number, step: 1 | -1): void {
    const ranks = this.stored;
    const first = step === 1 ? 0 : this.rows - 1;
    let carried = ranks[this.cell(this.rows - 1 - first, column)];
    for (let row = first, left = this.rows; left > 0; row += step, left--) {
      const cell = this.cell(row, column);
      const displaced = ranks[cell];
      ranks[cell] = carried;
      carried = displaced;
    }
  }

  /** @internal */
  private cell(row: number, column: number): number {
    // The mask wraps round without a branch, which rows at random offsets would mispredict.
    const pastEnd = this.starts[row] + column - this.columns;
    return row * this.columns + pastEnd + (this.columns & (pastEnd >> 31));
  }
}
