import type { Grey } from '../grey.js';
import { distance, perspective } from '../perspective.js';
import type { Corners, Point } from '../picture.js';
import { type Crossing, crossingAt, frameAt } from './lattice.js';
import { crossingNear } from './lines.js';
import { median } from '../statistics.js';

/** Where the 10×10 crossings of a grid's lines lie in a picture, row by row. */
export type Mesh = readonly Point[];

export const meshOf = (place: (column: number, row: number) => Point): Mesh =>
  Array.from({ length: 100 }, (_, at) => place(at % 10, Math.floor(at / 10)));

export const crossingsOf = (mesh: Mesh): Crossing[] =>
  mesh.map((point, at) => crossingAt(point, at % 10, Math.floor(at / 10)));

export const outlineOf = (mesh: Mesh): Corners => [mesh[0], mesh[9], mesh[99], mesh[90]];

export function cornersOfSquare(mesh: Mesh, square: number): Corners {
  const at = square + Math.floor(square / 9);
  return [mesh[at], mesh[at + 1], mesh[at + 11], mesh[at + 10]];
}

/** The same grid, read from its next corner clockwise. */
export const turned = (mesh: Mesh): Mesh => meshOf((column, row) => mesh[10 * column + 9 - row]);

/** The grid within these corners, drawn to the picture's lines where they are near. */
export function meshWithin(pyramid: readonly Grey[], corners: Corners): Mesh {
  const place = perspective(corners);
  const flat = crossingsOf(meshOf((column, row) => place(column / 9, row / 9)));
  const drawn = flat.map((guess) =>
    crossingAt(
      crossingNear(pyramid, frameAt(flat, guess.column, guess.row)) ?? guess,
      guess.column,
      guess.row,
    ),
  );
  return meshOf((column, row) => frameAt(drawn, column, row));
}

/**
 * The mesh through a 9×9's crossings, whose columns and rows count from 0. If most of them are evenly spaced, as in a
 * screenshot, the others were misled and are ignored.
 */
export function meshThrough(crossings: readonly Crossing[]): Mesh {
  const medianOf = (points: readonly Point[]): Point => ({
    x: median(points.map(({ x }) => x)),
    y: median(points.map(({ y }) => y)),
  });
  const stepOf = (right: number, down: number): Point =>
    medianOf(
      crossings.flatMap((from) => {
        const to = crossings.find(
          ({ column, row }) => column === from.column + 3 * right && row === from.row + 3 * down,
        );
        return to ? { x: (to.x - from.x) / 3, y: (to.y - from.y) / 3 } : [];
      }),
    );
  const [across, down] = [stepOf(1, 0), stepOf(0, 1)];
  const moved = ({ x, y }: Point, column: number, row: number): Point => ({
    x: x + column * across.x + row * down.x,
    y: y + column * across.y + row * down.y,
  });
  const origins = crossings.map((crossing) => moved(crossing, -crossing.column, -crossing.row));
  const origin = medianOf(origins);
  const even = origins.filter(
    (each) => distance(each, origin) < 0.035 * distance(origin, moved(origin, 1, 0)),
  );
  return meshOf((column, row) =>
    even.length >= 0.6 * crossings.length ? moved(origin, column, row) : frameAt(crossings, column, row),
  );
}
