// One square as the digit model sees it. Training cuts its samples with this very code.
import { brightnessAt, type Grey, levelFor } from '../grey.js';
import { areaOf, perspective } from '../perspective.js';
import type { Corners } from '../picture.js';

export const PATCH_SIDE = 32;

export interface Patch {
  readonly pixels: Uint8Array;
  /** The brightness of the square's background. */
  readonly paper: number;
  /** How far the ink in its middle is from that: below 0 if it is darker. */
  readonly ink: number;
}

/** The brightnesses at these shares of the pixels that are at least `margin` from the edge, darkest first. */
function percentiles(pixels: Uint8Array, margin: number, shares: readonly number[]): number[] {
  const counts = new Uint16Array(256);
  for (let y = margin; y < PATCH_SIDE - margin; y++)
    for (let x = margin; x < PATCH_SIDE - margin; x++) counts[pixels[y * PATCH_SIDE + x]]++;
  return shares.map((share) => {
    let brightness = 0;
    for (let left = share * (PATCH_SIDE - 2 * margin) ** 2; left > counts[brightness];)
      left -= counts[brightness++];
    return brightness;
  });
}

/** The square within these corners, or with a `zoom` above 1 only its middle. */
export function cutPatch(pyramid: readonly Grey[], corners: Corners, zoom = 1): Patch {
  const step = Math.sqrt(Math.abs(areaOf(corners))) / PATCH_SIDE / zoom;
  const shareAt = (pixel: number): number => 0.5 + ((pixel + 0.5) / PATCH_SIDE - 0.5) / zoom;
  const grey = levelFor(pyramid, 0.8 * step);
  const place = perspective(corners);
  const pixels = new Uint8Array(PATCH_SIDE ** 2);
  // Four samples to a pixel, so that no thin stroke falls between them.
  const near = step / 4;
  for (let row = 0; row < PATCH_SIDE; row++) {
    for (let column = 0; column < PATCH_SIDE; column++) {
      const { x, y } = place(shareAt(column), shareAt(row));
      const upper = brightnessAt(grey, x - near, y - near) + brightnessAt(grey, x + near, y - near);
      const lower = brightnessAt(grey, x - near, y + near) + brightnessAt(grey, x + near, y + near);
      pixels[row * PATCH_SIDE + column] = (upper + lower + 2) / 4;
    }
  }
  const [paper] = percentiles(pixels, 4, [0.5]);
  const [dark, light] = percentiles(pixels, 7, [0.03, 0.97]);
  return { pixels, paper, ink: light - paper > paper - dark ? light - paper : dark - paper };
}

/** Contrast in proportion to this is the same in shadow as in light. */
export const lightOn = ({ paper, ink }: Patch): number => Math.max(paper, paper + ink) + 20;

export const contrastOf = (patch: Patch): number => Math.abs(patch.ink) / lightOn(patch);

/** The contrast of a grid's clues. There are at least 17, so the twelfth strongest square is one. */
export function clueContrast(patches: readonly Patch[]): number {
  return patches.map(contrastOf).sort((a, b) => b - a)[11];
}

/** Paper as 0 and ink as about 1, be it dark or light. What is far fainter than the clues stays faint. */
export function inkOf(patch: Patch, contrast: number): Float32Array {
  const { pixels, paper, ink } = patch;
  const full = Math.max(Math.abs(ink), 0.7 * Math.max(contrast, 0.08) * lightOn(patch));
  const gain = (ink > 0 ? 1 : -1) / full;
  const values = new Float32Array(pixels.length);
  for (let at = 0; at < values.length; at++)
    values[at] = Math.max(-1.5, Math.min((pixels[at] - paper) * gain, 1.5));
  return values;
}

/** The longest run of rows that have ink near the middle, or of columns, in pixels. */
export function extentOf({ pixels, paper, ink }: Patch, ofRows: boolean): { length: number; middle: number } {
  let [length, middle, run] = [0, 0, 0];
  for (let line = 2; line < PATCH_SIDE - 2; line++) {
    let hasInk = false;
    for (let along = 8; along < PATCH_SIDE - 8; along++)
      hasInk ||=
        (pixels[ofRows ? line * PATCH_SIDE + along : along * PATCH_SIDE + line] - paper) / ink > 0.45;
    run = hasInk ? run + 1 : 0;
    if (run > length) [length, middle] = [run, line + 1 - run / 2];
  }
  return { length, middle };
}
