// The board's canvas. A frame repaints only the sliding line and the tiles that have changed.
import type { Move, Tile } from 'gridwright/torus';
import { prefersStillness } from '../shell/appearance.js';
import { colours, homes, session, tiles } from './game.js';
import { type Line, lineOf, signOf, wrapped } from './line.js';
import { type Brush, brushFor, type Face } from './paint.js';

/** A sliding line covers about two thirds of what is left in this time. */
const EASE_MILLISECONDS = 45;
const AT_REST = 0.004;
/** Phones refuse a canvas of much more than this, squared. */
const MOST_PIXELS = 4000;

/** The game has already made the move, and the line is drawn `offset` tiles from where it now stands. */
interface Slide extends Line {
  offset: number;
  isHeld: boolean;
}

export class Surface {
  readonly #canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  #brush: Brush | undefined;
  #side = 0;
  /** The tile that each place shows at rest, if any. */
  #painted: (Tile | undefined)[] = [];
  #slide: Slide | undefined;
  #frame: number | undefined;
  #lastFrameTime = 0;

  constructor(canvas: HTMLCanvasElement) {
    const context = canvas.getContext('2d');
    if (!context) throw new Error('this browser cannot draw on a canvas');
    this.#canvas = canvas;
    this.#context = context;
  }

  /** Paints afresh, for a new size or a new game. */
  reset(): void {
    const { rows, columns } = session.game.state;
    const { width, height } = this.#canvas.getBoundingClientRect();
    const scale = Math.min(devicePixelRatio, MOST_PIXELS / Math.max(width, height));
    this.#side = (width * scale) / columns;
    this.#canvas.width = Math.round(this.#side * columns);
    this.#canvas.height = Math.round(this.#side * rows);
    const digits = Math.max(
      ...tiles.value.map((tile) => (typeof tile === 'number' ? String(tile).length : 1)),
    );
    this.#brush = brushFor(this.#context, this.#side, scale, digits);
    this.#painted = [];
    this.#slide = undefined;
    this.#paint();
  }

  /** Shows the game as it now is. With the move that led there, or its undoing, the line slides. */
  update(move?: Move, isUndone = false): void {
    if (move && !prefersStillness.peek()) {
      const line = lineOf(move);
      const { isRow, index, offset = 0 } = this.#slide ?? {};
      const lag = isRow === line.isRow && index === line.index ? offset : 0;
      this.#slide = { ...line, offset: lag - signOf(move.direction) * (isUndone ? -1 : 1), isHeld: false };
    } else this.#slide = undefined;
    this.#schedule();
  }

  hold(line: Line, offset: number): void {
    this.#slide = { ...line, offset, isHeld: true };
    this.#schedule();
  }

  release(): void {
    if (prefersStillness.peek()) this.#slide = undefined;
    else if (this.#slide) this.#slide.isHeld = false;
    this.#schedule();
  }

  stop(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
  }

  #schedule(): void {
    if (this.#frame !== undefined) return;
    this.#lastFrameTime = performance.now();
    this.#frame = requestAnimationFrame(() => {
      this.#frame = undefined;
      const slide = this.#slide;
      if (slide && !slide.isHeld) {
        slide.offset *= Math.exp((this.#lastFrameTime - performance.now()) / EASE_MILLISECONDS);
        if (Math.abs(slide.offset) < AT_REST) this.#slide = undefined;
        else this.#schedule();
      }
      this.#paint();
    });
  }

  #faceAt(place: number): Face {
    const tile = tiles.value[place];
    return {
      label: String(tile),
      colour: colours.value.get(tile) ?? '',
      isHome: homes.value[place] === place,
    };
  }

  #clear(row: number, column: number): void {
    const edge = (index: number): number => Math.round(index * this.#side);
    const [left, top] = [edge(column), edge(row)];
    this.#context.clearRect(left, top, edge(column + 1) - left, edge(row + 1) - top);
  }

  #paint(): void {
    const { columns } = session.game.state;
    const slide = this.#slide;
    tiles.value.forEach((tile, place) => {
      const row = Math.floor(place / columns);
      const column = place % columns;
      const isSliding = slide?.index === (slide?.isRow ? row : column);
      if (!isSliding && this.#painted[place] === tile) return;
      this.#clear(row, column);
      this.#painted[place] = isSliding ? undefined : tile;
      if (!isSliding) this.#brush?.(this.#faceAt(place), column * this.#side, row * this.#side);
    });
    if (slide) this.#paintSlide(slide);
  }

  /** The tile that is leaving one end is drawn again, coming in at the other. */
  #paintSlide({ isRow, index, offset }: Slide): void {
    const { rows, columns } = session.game.state;
    const length = isRow ? columns : rows;
    const whole = Math.floor(offset);
    for (let slot = -1; slot < length; slot++) {
      const source = wrapped(slot - whole, length);
      const [along, across] = [(slot + offset - whole) * this.#side, index * this.#side];
      if (isRow) this.#brush?.(this.#faceAt(index * columns + source), along, across);
      else this.#brush?.(this.#faceAt(source * columns + index), across, along);
    }
  }
}
