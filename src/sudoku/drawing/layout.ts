import { columnOf, rowOf } from '../grid.js';

export const SQUARE = 60;
export const MARGIN = 6;
export const SIDE = 9 * SQUARE + 2 * MARGIN;
const MARK_SPACING = 18;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const cornerOf = (cell: number): Point => ({
  x: MARGIN + SQUARE * columnOf(cell),
  y: MARGIN + SQUARE * rowOf(cell),
});

export function centreOf(cell: number): Point {
  const { x, y } = cornerOf(cell);
  return { x: x + SQUARE / 2, y: y + SQUARE / 2 };
}

/** Marks sit as on a telephone's keys, so that each digit has its own place. */
export function markCentreOf(cell: number, digit: number): Point {
  const { x, y } = centreOf(cell);
  return {
    x: x + MARK_SPACING * (((digit - 1) % 3) - 1),
    y: y + MARK_SPACING * (Math.floor((digit - 1) / 3) - 1),
  };
}

/** An SVG element. Neither the values nor the content are escaped. */
export function element(name: string, attributes: Record<string, string | number>, content?: string): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

/** Elements that share a class and a style, or nothing if there are none. */
export function group(
  name: string,
  style: Record<string, string | number>,
  members: readonly string[],
): string {
  return members.length === 0 ? '' : element('g', { class: name, ...style }, members.join(''));
}
