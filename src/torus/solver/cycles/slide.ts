// Shifts by several places, and where they take a tile.
import type { Shape } from '../../model/torus.js';
import { LEFT, type Shift, shiftOf, UP } from '../problem.js';
import { shortWay, wrap } from '../ring.js';

/** A row or a column, shifted right or down by `steps` places, or the other way if that is negative. */
export interface Slide {
  readonly isVertical: boolean;
  readonly line: number;
  readonly steps: number;
}

export const lengthOf = ({ rows, columns }: Shape, isVertical: boolean): number =>
  isVertical ? rows : columns;

/** How far down its column, or along its row, a place is. */
export function positionOf({ columns }: Shape, isVertical: boolean, place: number): number {
  return isVertical ? Math.floor(place / columns) : place % columns;
}

export function placeAt({ columns }: Shape, isVertical: boolean, line: number, position: number): number {
  return isVertical ? position * columns + line : line * columns + position;
}

/** The steps down, or right, that bring `from` level with `to`. */
function gap(shape: Shape, isVertical: boolean, from: number, to: number): number {
  return shortWay(
    positionOf(shape, isVertical, to) - positionOf(shape, isVertical, from),
    lengthOf(shape, isVertical),
  );
}

export function distance(shape: Shape, from: number, to: number): number {
  return Math.abs(gap(shape, true, from, to)) + Math.abs(gap(shape, false, from, to));
}

/** How far the tiles travel in all, if the one at each place goes to the next. */
export function perimeter(shape: Shape, places: readonly number[]): number {
  return places.reduce((sum, place, at) => sum + distance(shape, place, places[(at + 1) % places.length]), 0);
}

export function slideThrough(shape: Shape, isVertical: boolean, place: number, steps: number): Slide {
  return { isVertical, line: positionOf(shape, !isVertical, place), steps };
}

export const undone = (slide: Slide): Slide => ({ ...slide, steps: -slide.steps });

export const costOf = (slides: readonly Slide[]): number =>
  slides.reduce((sum, { steps }) => sum + Math.abs(steps), 0);

export function shiftsOf(slides: readonly Slide[]): Shift[] {
  const shifts: Shift[] = [];
  for (const { isVertical, line, steps } of slides) {
    const shift = shiftOf((isVertical ? UP : LEFT) + (steps > 0 ? 1 : 0), line);
    for (let left = Math.abs(steps); left > 0; left--) shifts.push(shift);
  }
  return shifts;
}

/** Slides that bring a few tiles into a pattern, and are undone once the pattern has been worked on. */
export class SetUp {
  readonly slides: Slide[] = [];
  /** Where the tiles are now. */
  readonly places: number[];
  readonly #shape: Shape;

  constructor(shape: Shape, places: readonly number[]) {
    this.#shape = shape;
    this.places = places.slice();
  }

  /** Slides the column or row of a tile, with any other tiles in it. */
  move(tile: number, isVertical: boolean, steps: number): void {
    if (steps === 0) return;
    const shape = this.#shape;
    const slide = slideThrough(shape, isVertical, this.places[tile], steps);
    this.slides.push(slide);
    this.places.forEach((place, moved) => {
      if (positionOf(shape, !isVertical, place) !== slide.line) return;
      const position = wrap(positionOf(shape, isVertical, place) + steps, lengthOf(shape, isVertical));
      this.places[moved] = placeAt(shape, isVertical, slide.line, position);
    });
  }

  gap(isVertical: boolean, from: number, to: number): number {
    return gap(this.#shape, isVertical, this.places[from], this.places[to]);
  }

  /** Brings a tile into the row (if `isVertical`) or the column of another. */
  align(tile: number, isVertical: boolean, other: number): void {
    this.move(tile, isVertical, this.gap(isVertical, tile, other));
  }

  around(work: readonly Slide[]): Slide[] {
    return [...this.slides, ...work, ...this.slides.map(undone).reverse()];
  }
}
