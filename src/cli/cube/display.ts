import type { Cube } from '../../cube/cube.js';
import { BACK, DOWN, FACE_LETTERS, FRONT, LEFT, RIGHT, UP } from '../../cube/geometry.js';
import type { Colours } from '../prompt.js';

/** Green, red, blue, orange, white and yellow, by face, in the 256-colour palette that has an orange. */
const BACKGROUNDS = [41, 203, 75, 214, 231, 226];

/** The net for a terminal. Each sticker shows its number too, so that colour is never needed. */
export function displayCube(cube: Cube, colours: Colours): string {
  const { size } = cube;
  const faceWidth = 2 * size + 1;
  if (4 * faceWidth > (process.stdout.columns || 80)) {
    return colours.dim(
      `The net of this ${size}×${size}×${size} cube needs a terminal ${4 * faceWidth} columns wide.`,
    );
  }
  const sticker = (colour: number): string =>
    colours.isColorSupported ? `\x1b[38;5;16;48;5;${BACKGROUNDS[colour]}m${colour} \x1b[0m` : `${colour} `;
  const band = (faces: readonly number[], indent: number): string => {
    const labels = faces.map((face) => colours.dim(`${face} ${FACE_LETTERS[face]}`.padEnd(faceWidth - 1)));
    const rows = Array.from({ length: size }, (_, row) =>
      faces.map((face) => Array.from(cube.readRow(face, row), sticker).join('')),
    );
    return [labels, ...rows].map((parts) => ' '.repeat(indent) + parts.join(' ')).join('\n');
  };
  return [band([UP], faceWidth), band([LEFT, FRONT, RIGHT, BACK], 0), band([DOWN], faceWidth)].join('\n');
}
