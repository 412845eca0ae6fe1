// One item of "My games", and how two tabs' changes to it are put together.
import type { PuzzleName } from 'gridwright';
import * as v from 'valibot';
import { PUZZLES } from '../shell/puzzles.js';

const KINDS = ['game', 'typing', 'painting', 'setting'] as const;
export type Kind = (typeof KINDS)[number];

export interface Entry {
  readonly id: string;
  readonly puzzle: PuzzleName;
  readonly kind: Kind;
  /** A saved game, or a draft as JSON. */
  readonly text: string;
  readonly name?: string;
  /** When it was last changed or opened, as `Date.now` has it. */
  readonly used: number;
  /** Holds none of the player's work, so it is not listed, and goes when another takes its place. */
  readonly isSpare?: boolean;
  /** What a saved game does not hold, such as its clock. */
  readonly notes: Readonly<Record<string, unknown>>;
  /** The tab that last stored its text. */
  readonly writer?: string;
}

export type Fields = Partial<Omit<Entry, 'id' | 'puzzle' | 'kind'>>;

/** Only the changed fields are stored, so a clock or a new name never puts back older moves. */
export interface Edit {
  /** The entry as the tab knew it. */
  readonly base: Entry;
  /** Null deletes it. */
  readonly fields: Fields | null;
}

const LAST_DATE = 8.64e15;

/** An entry as it is exported. */
export const ENTRY = v.object({
  id: v.string(),
  puzzle: v.picklist(PUZZLES),
  kind: v.picklist(KINDS),
  text: v.string(),
  name: v.optional(v.string()),
  used: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE)),
  notes: v.record(v.string(), v.unknown()),
});

export const EDITS = v.array(v.object({ base: ENTRY, fields: v.nullable(v.partial(ENTRY)) }));

export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');

export const withFields = <Whole extends Fields>(whole: Whole, fields: Fields): Whole => ({
  ...whole,
  ...fields,
  notes: { ...whole.notes, ...fields.notes },
});

/** What to store: the entry, and then a copy if two tabs each made moves that the other had not seen. */
export function edited(stored: Entry | undefined, { base, fields }: Edit): Entry[] {
  if (!fields) return stored && stored.text !== base.text && base.isSpare ? [stored] : [];
  const mine = withFields(stored ?? base, fields);
  if (!stored || fields.text === undefined) return [mine];
  const [earlier, later] = stored.used > mine.used ? [mine, stored] : [stored, mine];
  const wasSeen = stored.writer === mine.writer || [base.text, mine.text].includes(stored.text);
  if (wasSeen) return [stored.writer === mine.writer ? later : mine];
  // An edit may be both stored and left in a journal, so its copy is named after it, to be made only once.
  return [later, { ...earlier, id: [base.id, earlier.writer, earlier.used].join(' ') }];
}
