// Which lines have something to do at each offset of the belt, and which way to turn next.
import { type Step, wrap } from '../ring.js';
import type { Belt } from './belt.js';
import { filled } from './filled.js';

export const NOBODY = -1;

/** How to drive the belt. */
export interface Steering {
  readonly heading: Step;
  /** The belt turns round if the next stop ahead is more than this many times as far as the next behind. */
  readonly patience: number;
}

export class Timetable {
  heading: Step;
  readonly #patience: number;
  readonly #belt: Belt;
  // A linked list of bookings for each offset.
  readonly #first: number[];
  readonly #next: number[] = [];
  readonly #lines: number[] = [];
  #spare = NOBODY;
  #bookings = 0;

  constructor(belt: Belt, { heading, patience }: Steering) {
    this.heading = heading;
    this.#patience = patience;
    this.#belt = belt;
    this.#first = filled(belt.axis.length, NOBODY);
  }

  /** Asks for `line` to be called when `slot` is on it. */
  book(line: number, slot: number): void {
    const offset = wrap(line - slot, this.#first.length);
    let booking = this.#spare;
    if (booking === NOBODY) booking = this.#next.length;
    else this.#spare = this.#next[booking];
    this.#lines[booking] = line;
    this.#next[booking] = this.#first[offset];
    this.#first[offset] = booking;
    this.#bookings++;
  }

  /** Turns the belt to a booking and returns its line, or `NOBODY` if none is left. */
  call(): number {
    if (this.#bookings === 0) return NOBODY;
    const belt = this.#belt;
    if (this.#first[belt.offset] === NOBODY) belt.turn(this.#nextStop());
    const booking = this.#first[belt.offset];
    this.#first[belt.offset] = this.#next[booking];
    this.#next[booking] = this.#spare;
    this.#spare = booking;
    this.#bookings--;
    return this.#lines[booking];
  }

  #isBooked(steps: number): boolean {
    return this.#first[wrap(this.#belt.offset + steps, this.#first.length)] !== NOBODY;
  }

  #nextStop(): number {
    let ahead = 1;
    while (!this.#isBooked(ahead * this.heading)) ahead++;
    for (let behind = 1; behind * this.#patience < ahead; behind++) {
      if (this.#isBooked(-behind * this.heading)) {
        this.heading = -this.heading as Step;
        return behind * this.heading;
      }
    }
    return ahead * this.heading;
  }
}
