// The book that is being put together. It is a book file, so the page keeps the fields that it has no control for.
import type { BookChapter, BookFile } from 'gridwright/print';
import * as v from 'valibot';
import { bytesOf } from '../../game/files.js';
import { remembered } from '../../shell/storage.js';

const NEW_BOOK: BookFile = {
  title: 'Sudoku',
  chapters: [2, 3, 4].map((level) => ({ level, count: 20 })),
};

/** The library checks the rest when it is given the book. */
const OUTLINE = v.object({ title: v.string(), chapters: v.array(v.object({})) });

export const draft = remembered(
  'sudoku.book',
  v.custom<BookFile>((stored) => v.is(OUTLINE, stored)),
  NEW_BOOK,
);
export const isForKdp = remembered('sudoku.kdp', v.boolean(), false);

/** The puzzle files and fonts that were chosen since the page was loaded, by name. */
const attached = new Map<string, Uint8Array>();

export function change(fields: Partial<BookFile>): void {
  draft.value = { ...draft.value, ...fields };
}

export function addChapter(chapter: BookChapter): void {
  change({ chapters: [...draft.value.chapters, chapter] });
}

/** A browser gives a file's name without its folder. */
const baseName = (path: string): string => path.replace(/.*[\\/]/, '');

const filesNamed = ({ font, chapters }: BookFile): string[] =>
  [font ?? [], ...chapters.map(({ file }) => file ?? [])].flat();

/** A file that the book does not yet name becomes its font or a new chapter. */
export async function attach(file: File): Promise<void> {
  attached.set(file.name, await bytesOf(file));
  if (filesNamed(draft.value).some((path) => baseName(path) === file.name)) return;
  if (/\.[ot]tf$/i.test(file.name)) change({ font: file.name });
  else addChapter({ file: file.name });
}

/** Throws unless every file that the book names was chosen. */
export function filesFor(book: BookFile): Map<string, Uint8Array> {
  const paths = [...new Set(filesNamed(book))];
  return new Map(
    paths.map((path) => {
      const twin = paths.find((other) => other !== path && baseName(other) === baseName(path));
      if (twin) throw new Error(`${path} and ${twin} cannot be told apart here; expected different names`);
      const bytes = attached.get(baseName(path));
      if (!bytes) throw new Error(`it needs ${path}; choose that with Add files`);
      return [path, bytes];
    }),
  );
}
