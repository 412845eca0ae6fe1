// Where a belt should stop: its tiles can be sorted into any of its slots, so long as it is then turned to match.
import type { Belt } from './belt.js';
import { filled, shortWay, wrap } from './ring.js';

export interface Stop {
  readonly offset: number;
  /** For each slot, the slot in which its tile then belongs. */
  readonly aims: readonly number[];
  /** The fewest swaps that sort it. */
  readonly swaps: number;
  /** The turns from where the belt is now. */
  readonly turns: number;
}

/** Offsets further away than this save fewer swaps than they cost turns. */
const REACH = 6;

/** The offsets near the belt's own. There are always both odd and even ones among them. */
export function stopsNear(belt: Belt, lineOf: readonly number[], middle = belt.offset): Stop[] {
  const { length } = belt.axis;
  const count = Math.min(length, 2 * REACH + 1);
  const seenBy = filled(length, -1);
  const stops: Stop[] = [];
  for (let choice = 0; choice < count; choice++) {
    const offset = wrap(middle + choice - (count >> 1), length);
    const aims = belt.slots.map((tile) => wrap(lineOf[tile] - offset, length));
    let swaps = length;
    for (let slot = 0; slot < length; slot++) {
      if (seenBy[slot] !== choice) swaps--;
      for (let at = slot; seenBy[at] !== choice; at = aims[at]) seenBy[at] = choice;
    }
    stops.push({ offset, aims, swaps, turns: Math.abs(shortWay(offset - belt.offset, length)) });
  }
  return stops;
}
