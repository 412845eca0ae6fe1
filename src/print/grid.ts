import type { Slot } from './layout.js';

/** Grids are drawn in tenths of a square, which keeps the numbers in the file short. */
const SQUARE = 10;
const SIDE = 9 * SQUARE;
const DIGIT_SIZE = 6.25;
/** The height of the text font's digits, as a share of its size. They are all equally wide. */
const DIGIT_HEIGHT = 0.73;

function rule(document: PDFKit.PDFDocument, lines: readonly number[], weight: number): void {
  for (const line of lines) {
    const at = line * SQUARE;
    document.moveTo(at, 0).lineTo(at, SIDE).moveTo(0, at).lineTo(SIDE, at);
  }
  // Black ink alone, since a press would print an RGB black with all four.
  document.lineWidth(weight).stroke([0, 0, 0, 100]);
}

/** Draws 81 characters, with `.` for an empty square. The frame's outer edge is the slot's. */
export function drawGrid(
  document: PDFKit.PDFDocument,
  cells: string,
  { left, top, side }: Omit<Slot, 'captionSize'>,
): void {
  const thick = 0.8 + side / 170;
  const thin = 0.25 + side / 1100;
  const scale = (side - thick) / SIDE;
  document.save().transform(scale, 0, 0, scale, left + thick / 2, top + thick / 2);
  rule(document, [1, 2, 4, 5, 7, 8], thin / scale);
  rule(document, [3, 6], thick / scale);
  document.rect(0, 0, SIDE, SIDE).stroke();

  document.font('text', DIGIT_SIZE).fillColor([0, 0, 0, 100]);
  const characterSpacing = SQUARE - document.widthOfString('0');
  for (let row = 0; row < 9; row++) {
    const baseline = (row + 0.5) * SQUARE + (DIGIT_HEIGHT * DIGIT_SIZE) / 2;
    for (const { 0: digits, index } of cells.slice(9 * row, 9 * row + 9).matchAll(/\d+/g)) {
      document.text(digits, index * SQUARE + characterSpacing / 2, baseline, {
        characterSpacing,
        lineBreak: false,
        baseline: 'alphabetic',
      });
    }
  }
  document.restore();
}
