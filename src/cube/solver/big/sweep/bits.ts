// Sets of positions in a row, 32 to a word.

export const WORD_BITS = 32;

export const wordOf = (position: number): number => position >> 5;

/** A shift counts modulo 32. */
export const bitOf = (position: number): number => 1 << position;

export const lowestBit = (word: number): number => WORD_BITS - 1 - Math.clz32(word & -word);

export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
