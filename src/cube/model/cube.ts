import { anObject } from '../../core/arguments.js';
import { InputError, requireRange } from '../../core/input-error.js';
import { withCommas } from '../../core/text/wording.js';
import { type Axis, AXIS_ENDS, type Crossing, CROSSINGS, FACE_LETTERS, FACELET_ORDER } from './geometry.js';
import { type Heading, type Strip, stripAt, Strips } from './strips.js';

export const USUAL_SIZE = 3;
export const LARGEST_SIZE = 10_000;
/** For facelet strings, playing and solving. */
export const LARGEST_PLAYABLE_SIZE = 1000;
/** Up to this size, a row's own array costs more than finding each sticker. */
const LARGEST_READ_SINGLY = 8;

export function requireSize(size: number, limit: number): void {
  if (typeof size === 'number' && size > limit) {
    const purpose = limit === LARGEST_SIZE ? '' : ' for facelet strings, playing and solving';
    throw new InputError('limit', `the size is ${size}, and the limit${purpose} is ${withCommas(limit)}`);
  }
  requireRange('the size', size, 1, limit);
}

/** A place on the net: face 0 to 5, and row and column from 0 at the face's top left. */
export interface StickerPlace {
  readonly face: number;
  readonly row: number;
  readonly column: number;
}

/** How a face lies in storage. Turning it or shrinking it changes only this. */
interface FaceWindow {
  /** Clockwise quarter turns from storage to the net. */
  turns: number;
  top: number;
  left: number;
}

/** An N×N×N cube, as stickers. A sticker's colour is the number of the face that it started on. */
export class Cube {
  /** @internal */
  readonly strips: Strips;
  /** @internal What colours 0 to 5 were called in the text that the cube was read from. */
  letters = FACE_LETTERS;
  /** @internal */
  private readonly windows: FaceWindow[] = FACELET_ORDER.map(() => ({ turns: 0, top: 0, left: 0 }));
  /** @internal */
  private layers: number;

  /** A solved cube with `size` layers, from 1 to 10,000. It takes about 6·size² bytes. */
  constructor(size: number) {
    requireSize(size, LARGEST_SIZE);
    this.layers = size;
    this.strips = new Strips(size);
  }

  /** The number of layers now, after any shrinking. */
  get size(): number {
    return this.layers;
  }

  /** Whether every face is one colour. */
  get solved(): boolean {
    return this.everyRow((colours, face) => {
      const first = this.stickerAt({ face, row: 0, column: 0 });
      return colours.every((colour) => colour === first);
    });
  }

  /** A sticker's colour, 0 to 5. */
  stickerAt(place: StickerPlace): number {
    const { face, row, column } = anObject(place, 'place');
    requireRange('the face', face, 0, 5);
    requireRange('the row', row, 0, this.layers - 1);
    requireRange('the column', column, 0, this.layers - 1);
    return this.strips.bytes[this.strip(face, row, column, 0) >>> 2];
  }

  clone(): Cube {
    const copy = new Cube(this.layers);
    copy.letters = this.letters;
    for (let face = 0; face < 6; face++) {
      for (let row = 0; row < this.layers; row++) copy.writeRow(face, row, this.readRow(face, row));
    }
    return copy;
  }

  /** Whether the other is a cube with the same colour on every sticker. Another way up is not the same. */
  equals(other: Cube): boolean {
    return (
      other instanceof Cube &&
      other.size === this.size &&
      this.everyRow((colours, face, row) =>
        other.readRow(face, row).every((each, at) => each === colours[at]),
      )
    );
  }

  /** The facelet string, which `parse` reads. The limit is 1,000 layers. */
  toJSON(): string {
    return new TextDecoder().decode(this.stickers().map((colour) => FACE_LETTERS.charCodeAt(colour)));
  }

  /** @internal Every sticker's colour, in the order of a facelet string. */
  stickers(): Uint8Array {
    requireSize(this.layers, LARGEST_PLAYABLE_SIZE);
    const stickers = new Uint8Array(6 * this.layers ** 2);
    FACELET_ORDER.forEach((face, place) => this.readFace(face, stickers, place * this.layers ** 2));
    return stickers;
  }

  /** @internal The next call may overwrite the result. */
  readRow(face: number, row: number): Uint8Array {
    return this.strips.read(this.strip(face, row, 0, 0), this.layers);
  }

  /** @internal Copies a face, row by row, into `stickers` from `start` on. */
  readFace(face: number, stickers: Uint8Array, start: number): void {
    const size = this.layers;
    const { bytes } = this.strips;
    for (let row = 0; row < size; row++, start += size) {
      if (size > LARGEST_READ_SINGLY) stickers.set(this.readRow(face, row), start);
      else {
        for (let column = 0; column < size; column++)
          stickers[start + column] = bytes[this.strip(face, row, column, 0) >>> 2];
      }
    }
  }

  /** @internal */
  writeRow(face: number, row: number, colours: Uint8Array): void {
    this.strips.write(this.strip(face, row, 0, 0), colours);
  }

  /** @internal Turns one layer, in O(N). The caller has checked that the layer exists. */
  turn(axis: Axis, layer: number, quarterTurns: number, stripsOnly = false): void {
    const crossings = CROSSINGS[axis];
    const a = this.crossingStrip(crossings[0], layer);
    const b = this.crossingStrip(crossings[1], layer);
    const c = this.crossingStrip(crossings[2], layer);
    const d = this.crossingStrip(crossings[3], layer);
    const turns = quarterTurns & 3;
    if (turns === 3) this.strips.cycle(d, c, b, a, this.layers);
    else for (let done = 0; done < turns; done++) this.strips.cycle(a, b, c, d, this.layers);

    if (stripsOnly) return;
    if (layer === 0) this.turnFace(AXIS_ENDS[axis][0], -turns);
    if (layer === this.layers - 1) this.turnFace(AXIS_ENDS[axis][1], turns);
  }

  /** @internal Deletes row 0 and column 0 of every face, in O(1). The stickers stay where they are. */
  shrink(): void {
    if (this.layers === 1)
      throw new InputError('refused', 'a cube of size 1 cannot shrink; expected a size of at least 2');
    this.moveWindows(1);
  }

  /** @internal Undoes `shrink`, once every turn made since has been undone. */
  unshrink(): void {
    this.moveWindows(-1);
  }

  /** @internal */
  private everyRow(holds: (colours: Uint8Array, face: number, row: number) => boolean): boolean {
    for (let face = 0; face < 6; face++) {
      for (let row = 0; row < this.layers; row++)
        if (!holds(this.readRow(face, row), face, row)) return false;
    }
    return true;
  }

  /** @internal */
  private moveWindows(step: number): void {
    this.layers -= step;
    for (let face = 0; face < 6; face++) {
      // Where the net's top left is at the far side in storage, the smaller size alone cuts it off.
      const window = this.windows[face];
      if (window.turns === 0 || window.turns === 3) window.top += step;
      if (window.turns === 0 || window.turns === 1) window.left += step;
    }
  }

  /** @internal */
  private turnFace(face: number, quarterTurns: number): void {
    const window = this.windows[face];
    window.turns = (window.turns + quarterTurns) & 3;
  }

  /** @internal A layer's stickers on one face, in the direction that a positive turn moves them. */
  private crossingStrip({ face, isRow, mirrored, backwards }: Crossing, layer: number): Strip {
    const last = this.layers - 1;
    const line = mirrored ? last - layer : layer;
    const first = backwards ? last : 0;
    const heading = (isRow ? 0 : 1) + (backwards ? 2 : 0);
    return this.strip(face, isRow ? line : first, isRow ? first : line, heading);
  }

  /** @internal The strip in storage that starts at this place on the net and runs this way on the net. */
  private strip(face: number, row: number, column: number, heading: Heading): Strip {
    const { turns, top, left } = this.windows[face];
    const last = this.layers - 1;
    // Masks stand in for branches, which turns in random order would always mispredict.
    const swapped = (row ^ column) & -(turns & 1);
    const flipRow = ((turns ^ (turns >> 1)) & 1) * (last - 2 * (row ^ swapped));
    const flipColumn = (turns >> 1) * (last - 2 * (column ^ swapped));
    const address = this.strips.address(
      face,
      top + (row ^ swapped) + flipRow,
      left + (column ^ swapped) + flipColumn,
    );
    return stripAt(address, (heading - turns) & 3);
  }
}
