// Between the passes, a gathered line can be slid a few places and still hold the same tiles. That changes who waits
// for whom in one round of the dealing, and may save many more turns than it costs. A beam search picks the slides.
//
// If the belt keeps turning one way, a round depends only on the time at which each line finished the round before.
import { type Step, wrap } from '../ring.js';
import type { Axis } from './belt.js';
import type { Deck } from './deal.js';
import { filled } from './filled.js';

/** A way to start dealing. */
export interface Opening {
  readonly board: readonly number[];
  readonly axis: Axis;
  readonly deck: Deck;
  /** Which line is the belt, and the way that it turns. */
  readonly index: number;
  readonly heading: Step;
  /** The shifts made so far. */
  readonly cost: number;
}

/** The slide for one round, after those for the earlier rounds. */
interface Choice<Start extends Opening> {
  readonly opening: Start;
  readonly earlier?: Choice<Start>;
  readonly slide: number;
  /** The opening's shifts and the slides'. */
  readonly cost: number;
  /** The turns after which the last line finishes the round. */
  readonly turns: number;
}

export interface Forecast<Start extends Opening> extends Choice<Start> {
  /** For each line, the turns after which it finishes. */
  readonly times: Int32Array;
}

/** How fast a line's chance of holding up the others falls with its lead: by e to this power for each lap. */
const DECAY = 4;
/** Leads are told apart up to this many laps. */
const LAPS = 8;
/** The longest slide tried, over the square root of the belt's length. */
const REACH = 0.4;

/** The gathered line whose tiles are on the belt in a round. */
export function lineOfRound({ axis, deck, index }: Opening, round: number): number {
  return wrap(index + round * deck.step, axis.depth);
}

class Beam<Start extends Opening> {
  choices: Choice<Start>[];
  /** A row of times for each choice. */
  times: Int32Array;
  #nextTimes: Int32Array;
  readonly #length: number;
  readonly #reach: number;
  readonly #width: number;
  /** How much a line counts, by its lead in turns. Made by division, which unlike `Math.exp` is the same everywhere. */
  readonly #weights: Float64Array;
  /** For each tile of this round's line, the line that takes it. */
  readonly #takers: Int32Array;
  #loaded: Start | undefined;

  constructor(openings: readonly Start[], tries: number) {
    const { length } = openings[0].axis;
    this.#length = length;
    this.#reach = Math.min((length - 1) >> 1, Math.ceil(REACH * Math.sqrt(length)));
    this.#width = Math.ceil(tries / (2 * this.#reach + 2));
    this.#weights = new Float64Array(LAPS * length);
    for (let lead = 0, weight = 1; lead < this.#weights.length; lead++, weight /= 1 + DECAY / length) {
      this.#weights[lead] = weight;
    }
    this.#takers = new Int32Array(length);
    this.choices = openings.map((opening) => ({ opening, slide: 0, cost: opening.cost, turns: 0 }));
    this.times = new Int32Array(Math.max(this.#width, openings.length) * length);
    this.#nextTimes = this.times.slice();
  }

  play(round: number): void {
    this.#loaded = undefined;
    const scores = this.#score(round);
    const ranked = scores.toSorted().subarray(0, this.#width);
    const cutoff = ranked[ranked.length - 1];
    let ties = ranked.length - ranked.indexOf(cutoff);
    const kept: Choice<Start>[] = [];
    let child = 0;
    this.choices.forEach((earlier, row) => {
      for (let slide = -this.#reach; slide <= this.#reach; slide++, child++) {
        if (scores[child] > cutoff || (scores[child] === cutoff && ties-- <= 0)) continue;
        this.#load(earlier.opening, round);
        const turns = this.#advance(row, slide, kept.length);
        kept.push({ opening: earlier.opening, earlier, slide, cost: earlier.cost + Math.abs(slide), turns });
      }
    });
    this.choices = kept;
    [this.times, this.#nextTimes] = [this.#nextTimes, this.times];
  }

  /** A soft maximum of the lines' times: the more of them are nearly last, the longer later rounds will take. */
  #score(round: number): Float64Array {
    const { choices } = this;
    const [weights, nextTimes] = [this.#weights, this.#nextTimes];
    const longest = weights.length - 1;
    const least = choices.reduce((best, { cost, turns }) => Math.min(best, cost + turns), Infinity);
    const scores = new Float64Array(choices.length * (2 * this.#reach + 1));
    for (let row = 0, child = 0; row < choices.length; row++) {
      this.#load(choices[row].opening, round);
      for (let slide = -this.#reach; slide <= this.#reach; slide++) {
        const turns = this.#advance(row, slide, 0);
        let crowd = 0;
        for (let line = 0; line < this.#length; line++)
          crowd += weights[Math.min(turns - nextTimes[line], longest)];
        scores[child++] =
          crowd / weights[Math.min(choices[row].cost + Math.abs(slide) + turns - least, longest)];
      }
    }
    return scores;
  }

  #load(opening: Start, round: number): void {
    if (this.#loaded === opening) return;
    this.#loaded = opening;
    const { axis, board, deck } = opening;
    const first = lineOfRound(opening, round) * axis.depthStride;
    for (let line = 0; line < axis.length; line++)
      this.#takers[line] = deck.lineOf[board[first + line * axis.lineStride]];
  }

  /** Works out a row of the next times from a row of these, and returns the latest. */
  #advance(row: number, slide: number, nextRow: number): number {
    const { times } = this;
    const length = this.#length;
    const nextTimes = this.#nextTimes;
    const { heading } = this.choices[row].opening;
    let latest = 0;
    for (let line = 0; line < length; line++) {
      const taker = this.#takers[wrap(line - slide, length)];
      const journey = (taker - line) * heading;
      const ready = times[row * length + taker];
      // A tile that comes too early goes round again. The masks add a lap without a branch, which would mispredict.
      let time = times[row * length + line] + journey + (length & (journey >> 31));
      time += length & ((time - ready) >> 31);
      while (time < ready) time += length;
      nextTimes[nextRow * length + taker] = time;
      latest -= (latest - time) & ((latest - time) >> 31);
    }
    return latest;
  }
}

/** Good slides for all rounds but the last, for the work of about `tries` deals. The belts must be equally long. */
export function stagger<Start extends Opening>(openings: readonly Start[], tries: number): Forecast<Start>[] {
  const { length, depth } = openings[0].axis;
  const beam = new Beam(openings, tries);
  for (let round = 0; round < depth - 1; round++) beam.play(round);
  return beam.choices.map((choice, row) => ({
    ...choice,
    times: beam.times.subarray(row * length, (row + 1) * length),
  }));
}

/** The belt as the dealing leaves it. The last round's tiles stay on it, so their slide changes only their slots. */
export function lastRound(
  { opening, times, turns }: Forecast<Opening>,
  slide: number,
): { slots: number[]; offset: number } {
  const { axis, board, heading } = opening;
  const { length } = axis;
  const first = lineOfRound(opening, axis.depth - 1) * axis.depthStride;
  const slots = filled(length, 0);
  for (let line = 0; line < length; line++) {
    const slot = wrap(line - heading * (times[line] % length), length);
    slots[slot] = board[first + wrap(line - slide, length) * axis.lineStride];
  }
  return { slots, offset: wrap(heading * (turns % length), length) };
}

export function slidesOf(choice: Choice<Opening>): number[] {
  const slides = [];
  for (; choice.earlier !== undefined; choice = choice.earlier) slides.push(choice.slide);
  return slides.reverse();
}
