import { freshSeed } from '../core/random.js';
import { tell } from './messages.js';
import type { Call, Options } from './verb.js';

export const SEED_OPTION = {
  seed: { value: 'TEXT', help: 'the same seed gives the same puzzles (default: a fresh one, reported)' },
} satisfies Options;

/** The call's seed, or a fresh one, which is reported so that the run can be repeated. */
export function seedOf(call: Call): string {
  const given = call.text('seed');
  if (given !== undefined) return given;
  const seed = freshSeed();
  tell(`Seed: ${seed}`);
  return seed;
}
