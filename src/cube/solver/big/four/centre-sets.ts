// Centres of one colour are alike, so all that matters is the set of slots that hold them: one bit a slot.
import type { Sides } from '../stage.js';
import { CENTRE_DESTINATIONS, CENTRES, MOVES } from './moves.js';

export const [U, R, F, D, L, B] = [0, 1, 2, 3, 4, 5];

/** The side opposite to each is three on. */
export const opposite = (side: number): number => (side + 3) % 6;

export const slotsOfSide = (side: number): number => 0b1111 << (4 * side);
export const slotsOfAxis = (side: number): number => slotsOfSide(side) | slotsOfSide(opposite(side));

/** The slots that hold a centre of this colour. */
export const centresOf = (sides: Sides, colour: number): number =>
  CENTRES.reduce((set, sticker, slot) => (sides[sticker] === colour ? set | (1 << slot) : set), 0);

/** The slots that hold a centre of this colour or of its opposite. */
export const centresOfAxis = (sides: Sides, colour: number): number =>
  centresOf(sides, colour) | centresOf(sides, opposite(colour));

const BYTE_VALUES = 256;
const IMAGES_PER_MOVE = 3 * BYTE_VALUES;

/** For each move, what becomes of every value of each of a set's three bytes. */
const BYTE_IMAGES = new Int32Array(MOVES.length * IMAGES_PER_MOVE);
CENTRE_DESTINATIONS.forEach((destinations, move) => {
  destinations.forEach((destination, slot) => {
    const start = move * IMAGES_PER_MOVE + (slot >> 3) * BYTE_VALUES;
    const bit = 1 << (slot & 7);
    for (let lower = 0; lower < bit; lower++)
      BYTE_IMAGES[start + bit + lower] = BYTE_IMAGES[start + lower] | (1 << destination);
  });
});

export function turnSet(set: number, move: number): number {
  const start = move * IMAGES_PER_MOVE;
  return (
    BYTE_IMAGES[start + (set & 0xff)] |
    BYTE_IMAGES[start + BYTE_VALUES + ((set >> 8) & 0xff)] |
    BYTE_IMAGES[start + 2 * BYTE_VALUES + (set >> 16)]
  );
}
