// The wings of a big cube, and how turns move them. Every depth is an orbit of the same 24 slots.
import { cubeOf, stickersOf } from '../../../facelets.js';
import type { Axis } from '../../../geometry.js';
import { FAMILIES, type FaceFamily } from '../../../notation/turn.js';
import { wingStickers } from '../../../pieces.js';
import { faceOf, FACES, MOVES, quartersOf } from '../../moves.js';

export const SLOTS = 24;
export const AXES: readonly Axis[] = [0, 1, 2];

/**
 * For each orbit from depth 1 and each of its slots, the slot where that wing would be paired. An outer turn
 * carries whole edges, so it only renames slots. Slot `s ^ 1` is the other wing of the same edge.
 */
export type Wings = Uint8Array;

/** One of the 18 turns of an outer layer, numbered as the 3×3×3 solver numbers them. */
export type OuterTurn = number;

/** Four slots, in the order that a positive turn of a slice carries wings. */
export type Ring = readonly number[];

const SAMPLE_SIZE = 4;

/** Where a layer's turn takes the wing in each slot, read from a cube whose stickers all differ. */
function destinations(axis: Axis, layer: number, quarterTurns: number): Uint8Array {
  const cube = cubeOf(Uint8Array.from({ length: 6 * SAMPLE_SIZE ** 2 }, (_, sticker) => sticker));
  cube.turn(axis, layer, quarterTurns);
  const turned = stickersOf(cube);
  const stickers = wingStickers(SAMPLE_SIZE, 1).map(([first]) => first);
  return Uint8Array.from(stickers, (sticker) => stickers.indexOf(turned.indexOf(sticker)));
}

export interface Geometry {
  /** By outer turn. `end` is 0 for the first layer of the axis and 1 for the last. */
  readonly turns: readonly { axis: Axis; end: number; quarterTurns: number; to: Uint8Array }[];
  /** By axis, the slots in the slice near end 0. The slice near end 1 has the other wings of those edges. */
  readonly rings: readonly Ring[];
}

let known: Geometry | undefined;

export function geometry(): Geometry {
  known ??= {
    turns: MOVES.map((turn) => {
      const { axis, sense } = FAMILIES[FACES[faceOf(turn)] as FaceFamily];
      const [end, quarterTurns] = [sense > 0 ? 1 : 0, (sense * quartersOf(turn)) & 3];
      return { axis, end, quarterTurns, to: destinations(axis, end * (SAMPLE_SIZE - 1), quarterTurns) };
    }),
    rings: AXES.map((axis) => {
      const to = destinations(axis, 1, 1);
      const first = to.findIndex((destination, slot) => destination !== slot);
      return [first, to[first], to[to[first]], to[to[to[first]]]];
    }),
  };
  return known;
}

/** Where these turns take each slot. */
export function carry(sequence: readonly OuterTurn[]): Uint8Array {
  const { turns } = geometry();
  const to = new Uint8Array(SLOTS);
  for (let slot = 0; slot < SLOTS; slot++) {
    to[slot] = slot;
    for (const turn of sequence) to[slot] = turns[turn].to[to[slot]];
  }
  return to;
}

/** The wings after outer turns that take each slot `to` another. */
export function carried(wings: Wings, to: Uint8Array): Wings {
  const after = new Uint8Array(wings.length);
  for (let orbit = 0; orbit < wings.length; orbit += SLOTS) {
    for (let slot = 0; slot < SLOTS; slot++) after[orbit + to[slot]] = to[wings[orbit + slot]];
  }
  return after;
}

/** Moves four wings round a ring. Slices are numbered 2 · orbit + end. */
export function turnRing(wings: Wings, slice: number, ring: Ring, quarterTurns: number): void {
  const [orbit, end] = [(slice >> 1) * SLOTS, slice & 1];
  for (let done = 0; done < quarterTurns; done++) {
    const last = wings[orbit + (ring[3] ^ end)];
    for (let at = 3; at > 0; at--) wings[orbit + (ring[at] ^ end)] = wings[orbit + (ring[at - 1] ^ end)];
    wings[orbit + (ring[0] ^ end)] = last;
  }
}

export function countUnpaired(wings: Wings): number {
  let count = 0;
  for (let orbit = 0; orbit < wings.length; orbit += SLOTS) {
    for (let slot = 0; slot < SLOTS; slot++) if (wings[orbit + slot] !== slot) count++;
  }
  return count;
}
