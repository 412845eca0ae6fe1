// The second pass: every line takes its own tiles from the belt, in order.
//
// A slot that gives up a tile receives the one behind it in the line, so each slot carries a fixed thread of tiles, and
// the last of them is known from the start. That one is seldom in the right slot. A detour mends this on the way: a
// line that is waiting for its tile shifts to and fro as two other slots pass, which moves three threads round.
import type { Random } from '../../../core/random.js';
import { type Step, wrap } from '../ring.js';
import type { Belt } from './belt.js';
import { between } from './chance.js';
import { filled } from './filled.js';
import { NOBODY, type Steering, Timetable } from './timetable.js';

const NOWHERE = -1;

export interface Deck {
  /** The line in which each tile belongs. */
  readonly lineOf: readonly number[];
  /** Which way every line shifts. The tiles must lie one step before their own depth. */
  readonly step: Step;
}

export interface Detours {
  /** For each slot, the slot in which its thread should end. */
  readonly aims: readonly number[];
  /** The longest delay to accept for a detour, in laps of the belt. */
  readonly boldness: number;
  /** In how many of the last rounds detours are made. They upset the timing of all later ones. */
  readonly rounds: number;
  readonly random: Random;
}

class Dealer {
  readonly #belt: Belt;
  readonly #deck: Deck;
  readonly #timetable: Timetable;
  readonly #aims: number[];
  readonly #policy: Detours;
  /** For each tile, its slot while it is on the belt. */
  readonly #slotOf: number[];
  /** For each line: the tile that it takes next, and how many it has yet to take. */
  readonly #wanted: number[];
  readonly #left: number[];
  /** For each line on a detour, the three slots at which it shifts, and how many of them it has passed. */
  readonly #detours: (readonly number[] | undefined)[];
  readonly #passed: number[];
  /** Whether each slot is part of a detour. */
  readonly #reserved: number[];

  constructor(belt: Belt, deck: Deck, steering: Steering, detours: Detours) {
    const { length, depth } = belt.axis;
    this.#belt = belt;
    this.#deck = deck;
    this.#timetable = new Timetable(belt, steering);
    this.#aims = detours.aims.slice();
    this.#policy = detours;
    this.#slotOf = filled(length * depth, NOWHERE);
    this.#wanted = filled(length, NOWHERE);
    this.#left = filled(length, depth - 1);
    this.#detours = new Array<undefined>(length);
    this.#passed = filled(length, 0);
    this.#reserved = filled(length, 0);
  }

  run(): void {
    const belt = this.#belt;
    for (let slot = 0; slot < belt.axis.length; slot++) this.#slotOf[belt.slots[slot]] = slot;
    for (let line = 0; line < belt.axis.length; line++) this.#wantNext(line);
    for (let line = this.#timetable.call(); line !== NOBODY; line = this.#timetable.call()) {
      // A detour may have moved the tile since the line was booked.
      const slot = belt.slotOn(line);
      const detour = this.#detours[line];
      if (detour === undefined) {
        if (belt.slots[slot] === this.#wanted[line]) this.#take(line);
      } else if (detour[this.#passed[line]] === slot) this.#followDetour(line, detour);
    }
  }

  #exchange(line: number, step: Step): void {
    const belt = this.#belt;
    this.#slotOf[belt.slots[belt.slotOn(line)]] = NOWHERE;
    const slot = belt.exchange(line, step);
    const tile = belt.slots[slot];
    this.#slotOf[tile] = slot;
    const owner = this.#deck.lineOf[tile];
    if (this.#wanted[owner] === tile) this.#fetch(owner, slot);
  }

  #take(line: number): void {
    this.#exchange(line, this.#deck.step);
    this.#left[line]--;
    this.#wantNext(line);
  }

  #wantNext(line: number): void {
    const { axis, index } = this.#belt;
    if (this.#left[line] === 0) {
      this.#wanted[line] = NOWHERE;
      return;
    }
    const home = wrap(index - this.#left[line] * this.#deck.step, axis.depth);
    const tile = line * axis.lineStride + home * axis.depthStride;
    this.#wanted[line] = tile;
    if (this.#slotOf[tile] !== NOWHERE) this.#fetch(line, this.#slotOf[tile]);
  }

  #fetch(line: number, slot: number): void {
    const isAstray = this.#aims[slot] !== slot && this.#left[line] <= this.#policy.rounds;
    const detour = isAstray ? this.#planDetour(line, slot) : undefined;
    this.#detours[line] = detour;
    this.#timetable.book(line, detour === undefined ? slot : detour[0]);
  }

  /** How many turns after slot `from` the slot `to` passes any line. */
  #lag(from: number, to: number): number {
    return wrap((from - to) * this.#timetable.heading, this.#aims.length);
  }

  #planDetour(line: number, last: number): number[] | undefined {
    const aims = this.#aims;
    const reserved = this.#reserved;
    const first = aims[last];
    if (reserved[last] || reserved[first]) return undefined;
    const second = aims[first] === last ? this.#swappedSlotBetween(first, last) : aims[first];
    if (second === NOWHERE || reserved[second]) return undefined;
    const now = this.#belt.slotOn(line);
    const span = this.#lag(first, second) + this.#lag(second, last);
    const delay = span + this.#lag(now, first) + span - this.#lag(now, last);
    // The fewer chances remain, the less choosy the line is.
    const { boldness, random } = this.#policy;
    if (delay * Math.sqrt(this.#left[line]) > between(random, 0, boldness * aims.length)) return undefined;
    aims[last] = aims[second];
    aims[second] = aims[first];
    aims[first] = first;
    reserved[first] = reserved[second] = reserved[last] = 1;
    return [first, second, last];
  }

  /** Two threads cannot simply change places, but two such pairs can be mended together. */
  #swappedSlotBetween(first: number, last: number): number {
    const aims = this.#aims;
    for (let lag = 1; lag < this.#lag(first, last); lag++) {
      const slot = wrap(first - lag * this.#timetable.heading, aims.length);
      if (aims[slot] !== slot && aims[aims[slot]] === slot) return slot;
    }
    return NOWHERE;
  }

  #followDetour(line: number, detour: readonly number[]): void {
    const { step } = this.#deck;
    const passed = ++this.#passed[line];
    if (passed < detour.length) {
      this.#exchange(line, passed === 1 ? step : (-step as Step));
      this.#timetable.book(line, detour[passed]);
      return;
    }
    for (const slot of detour) this.#reserved[slot] = 0;
    this.#detours[line] = undefined;
    this.#passed[line] = 0;
    this.#take(line);
  }
}

/** Brings every tile home except those of the belt itself, which are left on it in some order. */
export function deal(belt: Belt, deck: Deck, steering: Steering, detours: Detours): void {
  new Dealer(belt, deck, steering, detours).run();
}
