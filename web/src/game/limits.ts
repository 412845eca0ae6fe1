import { InputError } from 'gridwright';
import { withCommas } from '../ui/words.js';

/** Every step is replayed on each visit. */
const MOST_STEPS = 200_000;

export const overLimit = (found: string, most: string): InputError =>
  new InputError('limit', `${found}, and this page plays up to ${most}; the command line takes more`);

export function requireFewSteps(count: number): void {
  if (count > MOST_STEPS) throw overLimit(`there are ${withCommas(count)} moves`, withCommas(MOST_STEPS));
}
