// Lower bounds on the shifts of one axis, kept up to date during a search. Only row shifts move a tile
// sideways and only column shifts move it up or down, so the bounds of the two axes add up.
import type { Problem } from '../problem.js';
import { type Lines, linesOf } from './lines.js';

/** The shorter way round a line from one place to another, negative if that is backward. */
function offsetBetween(from: number, to: number, length: number): number {
  const forward = to < from ? to - from + length : to - from;
  return 2 * forward > length ? forward - length : forward;
}

/** For each place, how far along its line its tile is from home. */
function offsetsOf(homes: Uint32Array, { count, length, across, along }: Lines): Int16Array {
  const offsets = new Int16Array(homes.length);
  for (let line = 0; line < count; line++) {
    for (let at = 0, place = line * across; at < length; at++, place += along) {
      offsets[place] = offsetBetween(at, Math.floor(homes[place] / along) % length, length);
    }
  }
  return offsets;
}

/** For each place along the lines, how many tiles cross from it to the next or back on their shorter way home. */
function trafficOf(offsets: Int16Array, { count, length, across, along }: Lines): Int32Array {
  // Each journey adds one where it starts and takes one where it ends, on a line twice as long so that none wraps.
  const changes = new Int32Array(2 * length);
  for (let line = 0; line < count; line++) {
    for (let at = 0, place = line * across; at < length; at++, place += along) {
      const offset = offsets[place];
      if (offset === 0) continue;
      const start = offset > 0 ? at : (at + offset + length) % length;
      changes[start]++;
      changes[start + Math.abs(offset)]--;
    }
  }
  const traffic = new Int32Array(length);
  for (let at = 0, crossing = 0; at < changes.length; at++) traffic[at % length] += crossing += changes[at];
  return traffic;
}

/** What a board's tiles must travel along one axis. */
export class Journeys {
  readonly lines: Lines;
  readonly offsets: Int16Array;
  readonly traffic: Int32Array;
  readonly total: number;
  readonly farthest: number;
  /** With fewer shifts of this axis than this, no tile can go home the longer way round. */
  readonly detour: number;
  /** A proved lower bound on the shifts of this axis. */
  readonly atLeast: number;

  constructor(homes: Uint32Array, lines: Lines) {
    const offsets = offsetsOf(homes, lines);
    let farthest = 0;
    for (let place = 0; place < offsets.length; place++)
      farthest = Math.max(farthest, Math.abs(offsets[place]));
    this.lines = lines;
    this.offsets = offsets;
    this.traffic = trafficOf(offsets, lines);
    this.total = this.traffic.reduce((sum, crossing) => sum + crossing);
    this.farthest = farthest;
    this.detour = lines.length - farthest;
    const busiest = Math.min(Math.max(...this.traffic), this.detour);
    this.atLeast = Math.max(Math.ceil(this.total / lines.length), farthest, busiest);
  }
}

export function journeysOf(problem: Problem): [byRows: Journeys, byColumns: Journeys] {
  const [rows, columns] = linesOf(problem);
  return [new Journeys(problem.homes, rows), new Journeys(problem.homes, columns)];
}

/** Gauges know tiles by the place where they started. `step` is 1 for a shift forward and −1 for one backward. */
export interface Gauge {
  /** The bound before any shift. */
  readonly start: number;
  /** How many tiles the last call of `after` looked at. */
  readonly looked: number;
  /** The bound after a shift, or anything above `most` if it is above that. */
  after(tiles: Uint32Array, line: number, step: number, most: number): number;
  /** To be called just before the shift is made. */
  shift(tiles: Uint32Array, line: number, step: number): void;
}

/** A shift moves each tile of one line by one place, so it lessens the total distance by at most the line's length. */
export class DistanceGauge implements Gauge {
  readonly start: number;
  readonly looked: number;
  readonly #lines: Lines;
  /** For each tile, its home's place along a line plus the line's length, so that taking a place from it leaves an index. */
  readonly #homes: Int32Array;
  /** By that index: what a shift adds to a tile's distance. */
  readonly #forward: Int8Array;
  readonly #backward: Int8Array;
  #total: number;

  constructor({ lines, offsets, total }: Journeys) {
    const { length, along } = lines;
    const distance = (offset: number): number =>
      Math.abs(offsetBetween(0, (offset + length) % length, length));
    const changes = (step: number): Int8Array =>
      Int8Array.from({ length: 2 * length }, (_, offset) => distance(offset - step) - distance(offset));
    this.start = Math.ceil(total / length);
    this.looked = length;
    this.#lines = lines;
    this.#homes = Int32Array.from(
      offsets,
      (offset, tile) => ((Math.floor(tile / along) + offset + length) % length) + length,
    );
    this.#forward = changes(1);
    this.#backward = changes(-1);
    this.#total = total;
  }

  after(tiles: Uint32Array, line: number, step: number): number {
    const { length } = this.#lines;
    return ((this.#totalAfter(tiles, line, step) + length - 1) / length) | 0;
  }

  shift(tiles: Uint32Array, line: number, step: number): void {
    this.#total = this.#totalAfter(tiles, line, step);
  }

  #totalAfter(tiles: Uint32Array, line: number, step: number): number {
    const { length, across, along } = this.#lines;
    const homes = this.#homes;
    const changes = step > 0 ? this.#forward : this.#backward;
    let total = this.#total;
    for (let at = 0, place = line * across; at < length; at++, place += along) {
      total += changes[homes[tiles[place]] - at];
    }
    return total;
  }
}

/**
 * A shift takes exactly one tile over each border between neighbouring places, so the busiest border is a bound.
 * It notices a single tile sent the wrong way, but misses solutions in which a tile goes the longer way round.
 */
export class TrafficGauge implements Gauge {
  readonly start: number;
  looked = 0;
  readonly #lines: Lines;
  readonly #offsets: Int16Array;
  readonly #traffic: Int32Array;

  constructor({ lines, offsets, traffic }: Journeys) {
    this.start = Math.max(...traffic);
    this.#lines = lines;
    this.#offsets = offsets.slice();
    this.#traffic = traffic.slice();
  }

  after(tiles: Uint32Array, line: number, step: number, most: number): number {
    const { length, across, along } = this.#lines;
    const offsets = this.#offsets;
    const traffic = this.#traffic;
    let busiest = 0;
    let border = step > 0 ? 0 : length - 1;
    let at = 0;
    for (let place = line * across; at < length && busiest <= most; at++, place += along) {
      busiest = Math.max(busiest, traffic[border] + (offsets[tiles[place]] * step > 0 ? -1 : 1));
      if (++border === length) border = 0;
    }
    this.looked = at;
    return busiest;
  }

  shift(tiles: Uint32Array, line: number, step: number): void {
    const { length, across, along } = this.#lines;
    const offsets = this.#offsets;
    const traffic = this.#traffic;
    let border = step > 0 ? 0 : length - 1;
    for (let at = 0, place = line * across; at < length; at++, place += along) {
      const tile = tiles[place];
      traffic[border] += offsets[tile] * step > 0 ? -1 : 1;
      offsets[tile] -= step;
      if (++border === length) border = 0;
    }
  }
}
