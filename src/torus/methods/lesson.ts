// A board being solved by a method, and the stages that are written down as it goes.
import { counted } from '../../core/text/wording.js';
import { hasRepeats } from '../model/homes.js';
import { shortName, WAYS } from '../model/move.js';
import type { Tile } from '../model/tile.js';
import { type Shape, Torus } from '../model/torus.js';
import { shiftsOf, type Slide } from '../solver/cycles/slide.js';
import { placesOfLine } from '../solver/keyhole.js';
import { moveOf, type Shift } from '../solver/problem.js';
import { afterShifts } from '../solver/replay.js';
import { wrap } from '../solver/ring.js';
import type { MethodStage, StagePart } from './stage.js';

export const kindOfLine = (isVertical: boolean): string => (isVertical ? 'column' : 'row');

/** As in "row 2 left 3 places". */
export function describeSlide(slide: Slide): string {
  const { isVertical, line, steps } = slide;
  const { direction } = moveOf(shiftsOf([{ ...slide, steps: Math.sign(steps) }])[0]);
  return `${kindOfLine(isVertical)} ${line} ${WAYS[direction]} ${counted(Math.abs(steps), 'place')}`;
}

export class Lesson implements Shape {
  readonly rows: number;
  readonly columns: number;
  /** The rank of the tile at each place, and of the one that belongs there. */
  readonly ranks: Uint32Array;
  readonly wanted: Uint32Array;
  readonly hasRepeats: boolean;
  readonly stages: MethodStage[] = [];
  /** The shifts of all the stages. */
  readonly shifts: Shift[] = [];
  readonly #kinds: ArrayLike<Tile>;
  /** So that a million moves share a few strings. */
  readonly #names: string[] = [];
  readonly #built: number[] = [];
  /** How many of the places that are built are listed in a stage. */
  #listed = 0;
  #parts: StagePart[] = [];

  constructor(board: Torus, wanted: Uint32Array) {
    this.rows = board.rows;
    this.columns = board.columns;
    this.ranks = board.ranks();
    this.wanted = wanted;
    this.hasRepeats = hasRepeats(board);
    this.#kinds = board.kinds;
  }

  boardOf(ranks: Uint32Array): Torus {
    return new Torus(this.rows, this.columns, this.#kinds, ranks);
  }

  tileAt(place: number): Tile {
    return this.#kinds[this.ranks[place]];
  }

  /** The tile that belongs at a place. */
  tileFor(place: number): Tile {
    return this.#kinds[this.wanted[place]];
  }

  /** Makes a slide, unless it goes nowhere. `purpose` ends the sentence, and `place` is the tile to watch. */
  slide(slide: Slide, purpose: string, place?: number): void {
    if (slide.steps === 0) return;
    const focus = place === undefined ? undefined : { tile: this.tileAt(place), place };
    this.#note(shiftsOf([slide]), `Slide ${describeSlide(slide)}, ${purpose}.`, focus);
    const places = placesOfLine(this, slide.isVertical, slide.line);
    const line = places.map((each) => this.ranks[each]);
    places.forEach((each, at) => (this.ranks[each] = line[wrap(at - slide.steps, line.length)]));
  }

  /** Makes several slides as one part. */
  algorithm(shifts: readonly Shift[], text: string): void {
    this.#note(shifts, text);
    this.ranks.set(afterShifts({ rows: this.rows, columns: this.columns, homes: this.ranks }, shifts).homes);
  }

  /** Ends a stage that adds these places to what is solved. One that luck has done already is left out. */
  endStage(stage: Pick<MethodStage, 'name' | 'title' | 'text'>, places: readonly number[]): void {
    this.#built.push(...places);
    if (this.#built.some((place) => this.ranks[place] !== this.wanted[place]))
      throw new Error(`the stage ${stage.name} left a tile out of place; please report this`);
    const parts = this.#parts;
    if (parts.length === 0) return;
    const moves = ([] as string[]).concat(...parts.map((part) => part.moves));
    this.stages.push({ ...stage, moves, parts, places: this.#built.slice(this.#listed) });
    [this.#parts, this.#listed] = [[], this.#built.length];
  }

  #note(shifts: readonly Shift[], text: string, focus?: StagePart['focus']): void {
    for (const shift of shifts) this.shifts.push(shift);
    const moves = shifts.map((shift) => (this.#names[shift] ??= shortName(moveOf(shift))));
    this.#parts.push({ moves, text, ...(focus && { focus }) });
  }
}
