// What the three `draw` verbs share.
import { InputError } from '../core/input-error.js';
import type { Entry } from '../core/text/lines.js';
import { counted } from '../core/text/wording.js';
import { Input, type Reader } from './input.js';
import { type Call, JSON_OPTION, type Options, OUTPUT_OPTION } from './verb.js';

const NARROWEST = 16;
const WIDEST = 10_000;

export const DRAW_OPTIONS = {
  puzzle: { value: 'N', help: 'which puzzle of many, from 1' },
  width: { value: 'PIXELS', help: 'the width of the SVG' },
  title: { value: 'TEXT', help: 'a name for screen readers and tooltips' },
  ...OUTPUT_OPTION,
  ...JSON_OPTION,
} satisfies Options;

export function pictureOptions(call: Call): { width?: number; title?: string } {
  return { width: call.number('width', NARROWEST, WIDEST), title: call.text('title') };
}

function choose<Puzzle>(entries: Iterable<Entry<Puzzle>>, wanted: number | undefined): Puzzle {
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

/** An SVG file holds one picture, so among many puzzles one must be chosen. */
export function puzzleToDraw<Puzzle>(call: Call, read: Reader<Puzzle>): Puzzle {
  const wanted = call.number('puzzle', 1);
  return new Input(call.inputs.at(0)).read((source, options) => choose(read(source, options), wanted));
}

export const svgLine = (call: Call, svg: string): string =>
  `${call.has('json') ? JSON.stringify({ svg }) : svg}\n`;
