// A 32-bit word as a set of the numbers from 0 to 31.

export function bitCount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The position of the lowest set bit, from 0. */
export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** The count for every word of so many bits. For short words in a hot loop, looking up is quicker. */
export function bitCountTable(bits: number): Uint8Array {
  const counts = new Uint8Array(1 << bits);
  for (let word = 1; word < counts.length; word++) counts[word] = counts[word >> 1] + (word & 1);
  return counts;
}
