import { InputError } from '../core/input-error.js';
import type { Progress } from '../core/tables.js';
import { capitalised, counted } from '../core/text/wording.js';
import { DIFFICULTIES } from '../sudoku/model/difficulty.js';
import { LEVELS } from '../sudoku/model/level.js';
import type { Sudoku } from '../sudoku/model/sudoku.js';
import { difficultyOfClues, difficultyOfLayout, levelOfLayout } from '../sudoku/solver/grade.js';
import { finish, newDocument, typesetterFor } from './document.js';
import { GridPages } from './grid-pages.js';
import { type Item, itemOf } from './item.js';
import { LABELS, numbered } from './labels.js';
import { Layout } from './layout.js';
import { type Page, Pages } from './pages.js';
import { paperOf } from './paper.js';
import { ANY_PRESS } from './press.js';
import { faultIn, refusals } from './refusals.js';
import { titleOf } from './title.js';
import { titlePage } from './title-page.js';
import type { Typesetter } from './type.js';

/** How {@link booklet} lays out its pages. */
export interface BookletOptions {
  /** Goes in the running heads, and on a title page if there are several pages of puzzles. */
  readonly title?: string;
  /** `a4` (the default), `a5`, `letter`, or a trim size such as `6x9in` or `129x198mm`. */
  readonly paper?: string;
  /** Default: 2, or 1 where a variant's squares would be under 7 mm. If it is given, they may be as small as 4 mm. */
  readonly perPage?: 1 | 2 | 4 | 6;
  /** Extra margin at the binding, mirrored, such as `10mm`. Default: `0.25in` on a trim size, else none. */
  readonly gutter?: string;
  /** Whether the answers follow the puzzles. Default: true. */
  readonly answers?: boolean;
  /** Whether each puzzle is labelled with its difficulty, which is the default, or with its level's name. */
  readonly labelledBy?: 'difficulty' | 'level';
  /** A TrueType or OpenType file for the title and headings. The built-in fonts supply what it lacks. */
  readonly font?: Uint8Array;
  /** Is told why some pages hold fewer puzzles than `perPage`. */
  readonly onNote?: (message: string) => void;
  readonly onProgress?: (progress: Progress) => void;
}

const RULES = [
  'Fill the grid so that every row, every column and',
  'every 3×3 box holds each digit from 1 to 9.',
];

function gradeOf({ layout, clues }: Sudoku, labelledBy: BookletOptions['labelledBy']): string {
  if (labelledBy === 'level') return LEVELS[levelOfLayout(layout, clues) - 1];
  return layout.isClassic ? difficultyOfClues(clues) : difficultyOfLayout(layout, clues);
}

function itemsOf(
  puzzles: readonly Sudoku[],
  type: Typesetter,
  { labelledBy, onProgress }: BookletOptions,
): Item[] {
  if (puzzles.length === 0)
    throw new InputError('range', 'there is no puzzle to print; expected at least one');
  const nameOf = (index: number): string => `puzzle ${index + 1}`;
  const refusal = refusals(puzzles).at(0);
  if (refusal) throw new InputError('refused', `${nameOf(refusal.index)} ${faultIn(refusal, nameOf)}`);
  return puzzles.map((sudoku, done) => {
    onProgress?.({ task: 'grading', done, total: puzzles.length });
    const item = itemOf(sudoku, capitalised(gradeOf(sudoku, labelledBy)));
    type.requirePrintable(item.name, `the title of ${nameOf(done)}`);
    return item;
  });
}

function cover(pages: Pages, title: string, items: readonly Item[]): Page[] {
  const levels = [...DIFFICULTIES, ...LEVELS].filter((level) =>
    items.some(({ label }) => label === capitalised(level)),
  );
  const range = [...new Set([levels[0], levels[levels.length - 1]])].join(' to ');
  const isClassic = items.every(({ layout }) => layout.isClassic);
  return titlePage(pages, {
    title,
    subtitles: [counted(items.length, 'Sudoku puzzle'), capitalised(range)],
    ornament: items[0],
    foot: isClassic ? RULES : ['The rules stand above each puzzle that is not a classic.'],
  });
}

export async function booklet(
  puzzles: Iterable<Sudoku>,
  options: BookletOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { perPage, answers = true } = options;
  const layout = new Layout(paperOf(options.paper, options.gutter), ANY_PRESS);
  // Paper that is too small is refused before any puzzle is graded.
  layout.puzzles(perPage);
  const title = titleOf(options.title);
  const document = newDocument(title || 'Sudoku');
  const type = await typesetterFor(document, options.font);
  type.requirePrintable(title);
  const items = itemsOf([...puzzles], type, options);

  const pages = new Pages(document, type, layout);
  const grids = new GridPages(pages, items, {
    labels: LABELS,
    firstNumber: 1,
    headOf: () => title || 'Sudoku',
  });
  const sheets = grids.puzzleSheets(items.length, perPage);
  // A single sheet needs no title page, unless the title is too long for its head.
  if (
    title !== '' &&
    (sheets.length > 1 || pages.shortened(title, numbered(LABELS.answers, 1, items.length)) !== title)
  ) {
    pages.add(cover(pages, title, items));
    if (layout.paper.isBound) pages.endLeaf();
  }
  grids.addPuzzles(sheets, LABELS.puzzles);
  grids.noteThinned(sheets, perPage, 'puzzle');
  if (answers) grids.addAnswers(grids.answerSheets(), true);
  pages.print(true, options.onProgress);
  for (const note of grids.notes) options.onNote?.(note);
  return finish(document);
}
