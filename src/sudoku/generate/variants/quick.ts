// A few of the grader's steps, with no words and no choice of the easiest, so many times faster. It knows the
// solution, which spares it all checks and most arithmetic.
import { bitCount, lowestBit } from '../../../core/bits.js';
import { allDigits, type LayoutHouse } from '../../model/geometry.js';
import type { Layout } from '../../model/layout.js';
import { ifSingle, PeerBits } from '../../solver/general/domains.js';
import { perLayout } from '../../techniques/variants/engine/search.js';
import type { Cage } from './cages.js';
import { QuickSums, type Tier } from './quick-sums.js';

/** A digit with more places than this is seldom seen in all of them from outside. */
const MOST_PLACES = 4;

const peerBitsOf = perLayout(({ peers }) => new PeerBits(peers));

/** The houses' cells end to end. First come those whose hidden singles are easy: the regions, or else the lines. */
const housesOf = perLayout(({ houses, regions }) => {
  const isEasy = ({ kind, rule }: LayoutHouse): boolean =>
    regions.length > 0 ? kind === 'box' || kind === 'region' : rule === undefined;
  const easy = houses.filter(isEasy).flatMap(({ cells }) => cells);
  const others = houses.filter((house) => !isEasy(house)).flatMap(({ cells }) => cells);
  return { cells: new Uint16Array(easy.concat(others)), easyEnd: easy.length };
});

export class Quick {
  /** Each cell's candidates. A filled cell has none. */
  readonly masks: Int32Array;
  readonly layout: Layout;
  readonly solution: Uint8Array;
  /** Counts the changes to `masks`. */
  changes = 0;
  readonly #houses: ReturnType<typeof housesOf>;
  readonly #places = new Int32Array(MOST_PLACES + 1);
  #sums: QuickSums | undefined;
  #peers: PeerBits | undefined;
  /** What each house's masks added up to when it last gave nothing. Masks only shrink, so any change shows. */
  readonly #quiet: Float64Array;

  /** Of the layout's rules it knows only which cells must differ. */
  constructor(layout: Layout, solution: Uint8Array) {
    this.layout = layout;
    this.solution = solution;
    this.masks = new Int32Array(solution.length);
    this.#houses = housesOf(layout);
    this.#quiet = new Float64Array(layout.houses.length);
  }

  /** Starts afresh from some clues, and for a killer with cages that cover the board. */
  start(clues: Uint8Array, cages?: readonly Cage[]): this {
    if (cages) (this.#sums ??= new QuickSums(this)).start(cages);
    this.masks.fill(allDigits(this.layout.size));
    for (let cell = 0; cell < clues.length; cell++) if (clues[cell] !== 0) this.place(cell);
    return this;
  }

  /** Takes steps until these cells are filled, and says whether they are. */
  fills(tier: Tier, cells: readonly number[]): boolean {
    this.#quiet.fill(0);
    this.#sums?.forget();
    for (let before = -1, filled = 0; this.changes !== before;) {
      while (filled < cells.length && this.masks[cells[filled]] === 0) filled++;
      if (filled === cells.length) return true;
      before = this.changes;
      this.#singles(tier === 'easy');
      if (this.changes === before) this.#sums?.sweep(tier);
      if (this.changes === before && tier === 'hard') this.#patterns();
    }
    return false;
  }

  place(cell: number): void {
    const { masks } = this;
    const others = ~(1 << (this.solution[cell] - 1));
    masks[cell] = 0;
    for (const peer of this.layout.peers[cell]) masks[peer] &= others;
    if (this.#sums) for (const mate of this.#sums.cageOf[cell]) masks[mate] &= others;
    this.changes++;
  }

  remove(cell: number, digits: number): void {
    if ((this.masks[cell] & digits) === 0) return;
    this.masks[cell] &= ~digits;
    this.changes++;
  }

  /** Each of these digits is in one of the cells, so it is in no cell that sees all its places there. */
  point(cells: readonly number[], digits: number): void {
    const { masks } = this;
    const places = this.#places;
    const { bits, words } = (this.#peers ??= peerBitsOf(this.layout));
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      const digit = rest & -rest;
      let count = 0;
      for (let at = 0; at < cells.length && count <= MOST_PLACES; at++)
        if (masks[cells[at]] & digit) places[count++] = cells[at];
      if (count < 2 || count > MOST_PLACES) continue;
      for (let word = 0; word < words; word++) {
        let seeing = -1;
        for (let at = 0; at < count; at++) seeing &= bits[places[at] * words + word];
        for (; seeing !== 0; seeing &= seeing - 1) this.remove(32 * word + lowestBit(seeing), digit);
      }
    }
  }

  /** An easy puzzle has only full houses, and the hidden singles of some houses. */
  #singles(isEasy: boolean): void {
    const { masks, solution, changes } = this;
    const { size } = this.layout;
    const { cells, easyEnd } = this.#houses;
    for (let first = 0; first < cells.length; first += size) {
      if (first === easyEnd && this.changes !== changes) return;
      let once = 0;
      let twice = 0;
      let naked = 0;
      for (let at = first; at < first + size; at++) {
        const mask = masks[cells[at]];
        twice |= once & mask;
        once |= mask;
        naked |= ifSingle(mask);
      }
      let singles = once & ~twice;
      if (!isEasy) singles |= naked;
      // A house has as many digits open as cells.
      else if (first >= easyEnd && once & (once - 1)) continue;
      for (let at = first; singles !== 0 && at < first + size; at++)
        if (singles & masks[cells[at]] & (1 << (solution[cells[at]] - 1))) this.place(cells[at]);
    }
  }

  /** Pointing, claiming and naked pairs. */
  #patterns(): void {
    const { masks } = this;
    this.layout.houses.forEach(({ cells }, house) => {
      let total = 0;
      let open = 0;
      for (const cell of cells) {
        total += masks[cell];
        open |= masks[cell];
      }
      if (total === this.#quiet[house]) return;
      this.#quiet[house] = total;
      this.point(cells, open);
      for (const cell of cells) {
        const pair = masks[cell];
        if (bitCount(pair) !== 2) continue;
        let alike = 0;
        for (const other of cells) if (masks[other] === pair) alike++;
        if (alike > 1) for (const other of cells) if (masks[other] !== pair) this.remove(other, pair);
      }
    });
  }
}
