// Sorts the belt itself in a number of shifts proportional to its length.
//
// A line that shifts to and fro is a hand: it lends the belt one tile, then swaps what it holds for what lies before it,
// and so follows a cycle of the permutation until its own tile comes back. Many hands share the same turns of the belt,
// and a hand may cut a long cycle in two, for the price of two shifts, so that another can join in.
import type { Random } from '../../../core/random.js';
import { shortWay, type Step, wrap } from '../ring.js';
import type { Belt } from './belt.js';
import { between } from './chance.js';
import { filled } from './filled.js';

/** In place of an aim: the tile that a hand has lent. */
const LENT = -1;
const NO_SLOT = -1;
/** The most, in turns, that chance adds to the price of a swap, so that tries differ. */
const NOISE = 2;

export interface SortPlan {
  /** For each slot, the slot in which its tile belongs. */
  readonly aims: readonly number[];
  /** Where the belt stops. */
  readonly offset: number;
  /** Whether each line must end exactly as it began, or only with the same tiles. If so, `aims` must be even. */
  readonly keepsLines: boolean;
}

/** A cycle, by one of its slots. Cycles of even length are joined in pairs if each line has to shift back. */
interface Task {
  readonly slot: number;
  partner: number;
}

interface Hand {
  readonly line: number;
  /** The aim of the tile that it holds. */
  holds: number;
  /** How many slots its cycle has. */
  size: number;
  /** A slot of the cycle that it must join to its own before anything else. */
  partner: number;
}

class BeltSorter {
  readonly #belt: Belt;
  readonly #aims: number[];
  readonly #keepsLines: boolean;
  /** The fewest slots that a cut may leave on either side. */
  readonly #smallestPart: number;
  readonly #random: Random;
  readonly #nextStep: Step[];
  readonly #isBusy: number[];
  readonly #hands: Hand[] = [];
  #tasks: Task[] = [];

  constructor(belt: Belt, { aims, keepsLines }: SortPlan, random: Random) {
    this.#belt = belt;
    this.#aims = aims.slice();
    this.#keepsLines = keepsLines;
    this.#smallestPart = 1 + random.below(2);
    this.#random = random;
    this.#nextStep = filled(aims.length, 1) as Step[];
    this.#isBusy = filled(aims.length, 0);
  }

  run(): void {
    this.#findTasks();
    for (;;) {
      if (this.#tasks.length > 0) this.#tasks = this.#tasks.filter((task) => !this.#start(task));
      if (this.#hands.length === 0) return;
      this.#makeCheapestSwap();
    }
  }

  #findTasks(): void {
    const aims = this.#aims;
    const seen = filled(aims.length, 0);
    let single: Task | undefined;
    for (let slot = 0; slot < aims.length; slot++) {
      let size = 0;
      for (let at = slot; !seen[at]; at = aims[at], size++) seen[at] = 1;
      if (size < 2) continue;
      const needsPartner = this.#keepsLines && size % 2 === 0;
      if (needsPartner && single !== undefined) {
        single.partner = slot;
        single = undefined;
        continue;
      }
      const task = { slot, partner: NO_SLOT };
      this.#tasks.push(task);
      if (needsPartner) single = task;
    }
  }

  #sizeOfCycle(slot: number): number {
    let size = 1;
    for (let at = this.#aims[slot]; at !== slot; at = this.#aims[at]) size++;
    return size;
  }

  /** Gives a task to an idle line that lies under its cycle, if there is one. */
  #start({ slot, partner }: Task): boolean {
    let size = this.#sizeOfCycle(slot);
    for (let skip = this.#random.below(size); skip > 0; skip--) slot = this.#aims[slot];
    for (let tried = 0; tried < size; tried++, slot = this.#aims[slot]) {
      const line = wrap(slot + this.#belt.offset, this.#aims.length);
      if (this.#isBusy[line]) continue;
      if (partner !== NO_SLOT) size += this.#sizeOfCycle(partner);
      const hand = { line, holds: LENT, size, partner };
      this.#isBusy[line] = 1;
      this.#hands.push(hand);
      this.#swap(hand, slot);
      return true;
    }
    return false;
  }

  #turnsTo(hand: Hand, slot: number): number {
    return shortWay(this.#belt.slotOn(hand.line) - slot, this.#aims.length);
  }

  #swap(hand: Hand, slot: number): void {
    this.#belt.turn(this.#turnsTo(hand, slot));
    this.#belt.exchange(hand.line, this.#nextStep[hand.line]);
    this.#nextStep[hand.line] = -this.#nextStep[hand.line] as Step;
    const lifted = this.#aims[slot];
    this.#aims[slot] = hand.holds;
    hand.holds = lifted;
  }

  #makeCheapestSwap(): void {
    const aims = this.#aims;
    let best = { price: Infinity, hand: this.#hands[0], slot: NO_SLOT, cut: 0 };
    for (const hand of this.#hands) {
      const base = between(this.#random, 0, NOISE);
      if (hand.partner !== NO_SLOT) {
        let slot = hand.partner;
        do {
          const price = base + Math.abs(this.#turnsTo(hand, slot));
          if (price < best.price) best = { price, hand, slot, cut: 0 };
          slot = aims[slot];
        } while (slot !== hand.partner);
        continue;
      }
      // A swap at the nth slot of the cycle cuts off n slots. Cutting off one is delivering a tile.
      for (let cut = 1, slot = hand.holds; cut === 1 || cut < hand.size; cut++, slot = aims[slot]) {
        const smallerPart = Math.min(cut, hand.size - cut);
        if ((this.#keepsLines && cut % 2 === 0) || (cut > 1 && smallerPart < this.#smallestPart)) continue;
        const fee = cut === 1 ? 0 : 1 / smallerPart;
        const price = base + fee + Math.abs(this.#turnsTo(hand, slot));
        if (price < best.price) best = { price, hand, slot, cut };
      }
    }
    const { hand, slot, cut } = best;
    this.#swap(hand, slot);
    hand.partner = NO_SLOT;
    hand.size -= cut;
    if (cut > 1) this.#tasks.push({ slot, partner: NO_SLOT });
    if (hand.size === 0) {
      this.#isBusy[hand.line] = 0;
      this.#hands.splice(this.#hands.indexOf(hand), 1);
    }
  }
}

export function sortBelt(belt: Belt, plan: SortPlan, random: Random): void {
  new BeltSorter(belt, plan, random).run();
  belt.turn(shortWay(plan.offset - belt.offset, belt.axis.length));
}
