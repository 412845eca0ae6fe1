// A board's score is twice the sum of its pairs' weights, and lower means nearer to solved. The search
// needs only how each shift changes it, and one pass over the pairs gives that for all shifts at once.
import type { Grid } from './grid.js';
import { pairIndex, type PairKinds } from './pairs.js';

/** The rises for a line's two directions share one 32-bit word, so that one addition sums both. */
const HALF_BITS = 16;

export class Scorer {
  readonly grid: Grid;
  /** For each pair, a word for shifting its first tile's row and a word for shifting its column. */
  readonly #rises: Int32Array;
  readonly #lineRises: Int32Array;
  /** `grid.between`, scaled as `pairIndex` scales it. */
  readonly #apart: Int32Array;

  constructor(grid: Grid, { kindOf }: PairKinds, weights: Int16Array) {
    const { size, slides, rows, columns } = grid;
    this.grid = grid;
    this.#rises = new Int32Array(2 * size ** 3);
    this.#lineRises = new Int32Array(rows + columns);
    this.#apart = Int32Array.from(grid.between, (apart) => pairIndex(size, 0, apart, 0));
    const weightOf = (first: number, apart: number, second: number): number =>
      weights[kindOf[pairIndex(size, first, apart, second)]];
    // With the first tile in the corner, the second is at the place `apart`.
    [slides[0], slides[1], slides[2 * rows], slides[2 * rows + 1]].forEach(({ step, targets }, direction) => {
      const [word, bits] = [direction >> 1, (direction & 1) * HALF_BITS];
      for (let first = 0; first < size; first++) {
        for (let apart = 0; apart < size; apart++) {
          const bothMove = targets[apart] !== apart;
          // Two tiles of one line are met twice, once from each.
          const factor = bothMove && apart !== 0 ? 1 : 2;
          for (let second = 0; second < size; second++) {
            const after = bothMove
              ? weightOf(grid.minus(first, step), apart, grid.minus(second, step))
              : weightOf(grid.minus(first, step), grid.minus(apart, step), second);
            const rise = factor * (after - weightOf(first, apart, second));
            this.#rises[2 * pairIndex(size, first, apart, second) + word] += rise << bits;
          }
        }
      }
    });
  }

  /** Writes the score after each slide to `scores`, from `at` on. The board starts at `offsets[start]`. */
  scoreSlides(offsets: Uint8Array, start: number, score: number, scores: Int32Array, at: number): void {
    const { rows, columns, size } = this.grid;
    const rises = this.#rises;
    const lineRises = this.#lineRises;
    const apart = this.#apart;
    for (let line = 0; line < lineRises.length; line++) lineRises[line] = 0;
    for (let row = 0, place = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, place++) {
        const pairsOfTile = offsets[start + place] * size * size;
        const fromPlace = place * size;
        let rowRise = 0;
        let columnRise = 0;
        for (let other = 0; other < size; other++) {
          const word = (pairsOfTile + apart[(fromPlace + other) | 0] + offsets[(start + other) | 0]) << 1;
          rowRise = (rowRise + rises[word]) | 0;
          columnRise = (columnRise + rises[word | 1]) | 0;
        }
        lineRises[row] += rowRise;
        lineRises[rows + column] += columnRise;
      }
    }
    for (let line = 0; line < lineRises.length; line++) {
      const backward = (lineRises[line] << HALF_BITS) >> HALF_BITS;
      scores[at + 2 * line] = score + backward;
      scores[at + 2 * line + 1] = score + ((lineRises[line] - backward) >> HALF_BITS);
    }
  }
}
