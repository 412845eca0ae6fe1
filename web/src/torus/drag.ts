// One press on the board. The held tile goes where the finger does, along rows and round corners.
import { isSolved, session } from './game.js';
import { carry, cursor, placeCursor } from './cursor.js';
import { type Direction, directionOf, neighbour } from './line.js';
import type { Surface } from './surface.js';

/** In tiles, from the board's top left. */
export interface Point {
  x: number;
  y: number;
}

/** Shares of a tile. A shift is made a little past half way, so that a trembling finger makes only one. */
const SHIFT_SHARE = 0.55;
const FLICK_SHARE = 0.25;
const TURN_SHARE = 0.35;
/** On small tiles a share alone would be within a finger's wobble. */
const START_PIXELS = 4;
const TURN_PIXELS = 24;

export class Drag {
  readonly #surface: Surface;
  readonly #tilePixels: number;
  /** Where the finger would be if the held line were at rest. */
  readonly #rest: Point;
  /** This drag's shifts, so that going back over one takes it back. */
  readonly #made: Direction[] = [];
  #axis: keyof Point | undefined;
  #offset = 0;
  #hasShifted = false;
  /** The game's last change that this drag knows of. Any other ends it. */
  #change = session.change;

  constructor(surface: Surface, point: Point, tilePixels: number) {
    this.#surface = surface;
    this.#tilePixels = tilePixels;
    this.#rest = { ...point };
    placeCursor({ row: Math.max(0, Math.floor(point.y)), column: Math.max(0, Math.floor(point.x)) });
  }

  get #isOver(): boolean {
    return session.change !== this.#change || (this.#hasShifted && isSolved.value);
  }

  moveTo(point: Point): void {
    if (this.#isOver) return;
    const axis = (this.#axis = this.#axisFor(point));
    if (!axis) return;
    while (Math.abs(point[axis] - this.#rest[axis]) > SHIFT_SHARE) {
      const sign = Math.sign(point[axis] - this.#rest[axis]);
      // Drifting off the line during a long drag is not a turn.
      Object.assign(this.#rest, { ...point, [axis]: this.#rest[axis] + sign });
      this.#shift(sign);
      if (isSolved.value) return;
    }
    this.#offset = point[axis] - this.#rest[axis];
    const { row, column } = cursor.value;
    this.#surface.hold({ isRow: axis === 'x', index: axis === 'x' ? row : column }, this.#offset);
  }

  /** A short flick that is let go, and not interrupted, counts as one shift. */
  end(isLetGo: boolean): void {
    if (isLetGo && !this.#isOver && !this.#hasShifted && Math.abs(this.#offset) > FLICK_SHARE)
      this.#shift(Math.sign(this.#offset));
    this.#surface.release();
  }

  #axisFor(point: Point): keyof Point | undefined {
    const away = (axis: keyof Point): number => Math.abs(point[axis] - this.#rest[axis]) * this.#tilePixels;
    if (!this.#axis) {
      const longer = away('x') >= away('y') ? 'x' : 'y';
      return away(longer) > START_PIXELS ? longer : undefined;
    }
    const other = this.#axis === 'x' ? 'y' : 'x';
    if (away(other) < Math.max(TURN_PIXELS, TURN_SHARE * this.#tilePixels, away(this.#axis)))
      return this.#axis;
    this.#rest[this.#axis] = point[this.#axis];
    return other;
  }

  #shift(sign: number): void {
    const isRow = this.#axis === 'x';
    const direction = directionOf(isRow, sign);
    if (this.#made.at(-1) === directionOf(isRow, -sign)) {
      this.#made.pop();
      placeCursor(neighbour(session.game.state, cursor.value, direction));
      session.goTo(session.game.position - 1);
    } else {
      this.#made.push(direction);
      carry(direction);
    }
    this.#hasShifted = true;
    this.#change = session.change;
  }
}
