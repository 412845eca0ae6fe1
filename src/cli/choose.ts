import { InputError } from '../core/input-error.js';
import type { Entry } from '../core/text/lines.js';
import { counted } from '../core/text/wording.js';

/** An SVG file holds one picture, so among many puzzles one must be chosen. */
export function choose<Puzzle>(entries: Iterable<Entry<Puzzle>>, wanted: number | undefined): Puzzle {
  let count = 0;
  let chosen: Puzzle | undefined;
  for (const entry of entries) {
    if (++count < (wanted ?? 1)) continue;
    if (entry.error) throw entry.error;
    if (chosen)
      throw new InputError(
        'ambiguous',
        'a second puzzle starts here; expected one, or --puzzle N to choose',
        entry,
      );
    chosen = entry.value;
    if (wanted !== undefined) break;
  }
  if (chosen) return chosen;
  throw new InputError('range', `it holds ${counted(count, 'puzzle')}; expected at least ${wanted ?? 1}`);
}
