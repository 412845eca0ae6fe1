import type { Random } from '../../../core/random.js';

export function between(random: Random, low: number, high: number): number {
  return low + ((high - low) * random.next()) / 2 ** 32;
}
