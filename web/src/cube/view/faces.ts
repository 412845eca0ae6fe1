// Where the net's faces lie in space. The cube fills −1 to 1, with x towards R, y towards U and z towards F.
import type { StickerPlace } from 'gridwright/cube';
import { Vector3 } from 'three';

export interface Face {
  readonly letter: string;
  readonly normal: Vector3;
  /** The way that columns count up. */
  readonly right: Vector3;
  /** The way that rows count up. */
  readonly down: Vector3;
}

type Triple = readonly [number, number, number];

const faceOf = (letter: string, right: Triple, down: Triple): Face => ({
  letter,
  normal: new Vector3(...down).cross(new Vector3(...right)),
  right: new Vector3(...right),
  down: new Vector3(...down),
});

/** By face number, which is also the number of the colour that starts there. */
export const FACES: readonly Face[] = [
  faceOf('F', [1, 0, 0], [0, -1, 0]),
  faceOf('R', [0, 0, -1], [0, -1, 0]),
  faceOf('B', [-1, 0, 0], [0, -1, 0]),
  faceOf('L', [0, 0, 1], [0, -1, 0]),
  faceOf('U', [1, 0, 0], [0, 0, 1]),
  faceOf('D', [1, 0, 0], [0, 0, -1]),
];

/** The same faces in the order of a facelet string. */
export const FACELET_FACES: readonly Face[] = Array.from('URFDLB').flatMap((letter) =>
  FACES.filter((face) => face.letter === letter),
);

/** The sticker at a point on the cube's surface. */
export function placeAt(point: Vector3, size: number): StickerPlace {
  const heights = FACES.map(({ normal }) => normal.dot(point));
  const face = heights.indexOf(Math.max(...heights));
  const lineAlong = (way: Vector3): number =>
    Math.max(0, Math.min(size - 1, Math.floor(((point.dot(way) + 1) / 2) * size)));
  return { face, row: lineAlong(FACES[face].down), column: lineAlong(FACES[face].right) };
}
