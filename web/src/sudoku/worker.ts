// Everything that reads, solves, grades, generates or prints.
import type { BookFile, BookletOptions } from 'gridwright/print';
import type { HintResult, HintStep, Mistake, Reveal } from 'gridwright/sudoku';
import * as sudoku from 'gridwright/sudoku';
import { messageOf } from '../work/message.js';
import { offer, onProgress } from '../work/offer.js';
import { type Part, partsOf, untangled } from './chain.js';
import { fillFor } from './fill.js';

/** A step, with the name of its technique and the board that it reasons about. */
export interface Scene extends HintStep {
  readonly parts: readonly Part[] | undefined;
  readonly title: string | undefined;
  readonly board: string;
}

export interface Reasoning {
  readonly scenes: readonly Scene[];
  /** The board after the last step. */
  readonly end: string;
  readonly reason: string | undefined;
  readonly mistakes: readonly Mistake[];
  /** Whether the clues have exactly one solution. */
  readonly isSound: boolean;
}

/** A record of a file, counted from 1. With both a board and a fault, the board lacks the rules that the fault names. */
export interface Listed {
  readonly number: number;
  readonly board?: string;
  readonly fault?: string;
}

/** What to generate: a size, and the names of the variants to combine. */
export interface Kind {
  readonly size: number;
  readonly variants: string[];
}

export interface BookletOrder extends Pick<BookletOptions, 'title' | 'paper' | 'perPage' | 'answers'> {
  readonly count: number;
  readonly kind: Kind;
  /** `mixed` goes from the easiest to the hardest. */
  readonly level: number | 'mixed';
}

function reasoningOf(text: string, consult: (board: sudoku.Sudoku) => Omit<HintResult, 'solved'>): Reasoning {
  const game = sudoku.newGame(text);
  const found = consult(game.state);
  const steps = found.mistakes ? [] : found.steps;
  const techniques = [...sudoku.variantTechniques(), ...sudoku.techniques()];
  const titles = new Map<string | null, string>(techniques.map(({ name, title }) => [name, title]));
  fillFor(game, steps);
  const scenes = steps.map((step) => {
    const scene = {
      ...step,
      overlay: untangled(step),
      parts: partsOf(step),
      title: titles.get(step.technique),
      board: game.state.toJSON(),
    };
    game.apply({ steps: [step] });
    return scene;
  });
  const { mistakes = [], status } = found;
  return { scenes, end: game.state.toJSON(), reason: found.reason, mistakes, isSound: status === undefined };
}

/** Gives each record that was refused only for its rules the board that it is without them. */
function withoutRules(text: string, records: readonly Listed[]): Listed[] {
  const last = records.findLast(({ fault }) => fault !== undefined)?.number ?? 0;
  const boards = new Map<number, string | undefined>();
  let number = 0;
  for (const { value } of last > 0 ? sudoku.readAll(text, { ignoreRules: true }) : []) {
    if (++number >= records[0].number) boards.set(number, value?.toJSON());
    if (number === last) break;
  }
  return records.map((record) => {
    const board = boards.get(record.number);
    // The library's remedy is an option of the command line.
    return board === undefined
      ? record
      : { ...record, board, fault: record.fault?.replace(/; expected .*/, '') };
  });
}

/** Up to `most` records from number `first` on. Reading to the end, to count them all, is optional. */
function list(
  text: string,
  first: number,
  most: number,
  countsAll: boolean,
): { records: Listed[]; count: number } {
  const records: Listed[] = [];
  let [number, hasPuzzle] = [0, false];
  for (const { value, error } of sudoku.readAll(text)) {
    number++;
    hasPuzzle ||= !error;
    if (number >= first && records.length < most)
      records.push(error ? { number, fault: messageOf(error) } : { number, board: value.toJSON() });
    else if (records.length === most && !countsAll) break;
  }
  const listed = withoutRules(text, records);
  // It throws, with the reason that there is nothing to choose from.
  if (countsAll && !hasPuzzle && listed.every(({ board }) => board === undefined)) sudoku.parse(text);
  return { records: listed, count: number };
}

function generate({ size, variants }: Kind, options: sudoku.GenerateOptions): sudoku.GenerateResult {
  try {
    const made = sudoku.generate({ ...options, size, variant: variants });
    return { ...made, puzzle: sudoku.parse(made.puzzle).toJSON() };
  } catch (error) {
    // A small board may have no puzzle that hard, and the library's remedies are options of the command line.
    const message = messageOf(error).replace(/ within a budget .*/, '; try another level, size or variant');
    throw new Error(message, { cause: error });
  }
}

/** A 4×4 has few puzzles. After so many repeats in a row, there are taken to be no more. */
const MOST_REPEATS = 200;

interface Printed {
  readonly pdf: Uint8Array<ArrayBuffer>;
  readonly notes: readonly string[];
}

async function print({ count, level, kind, ...options }: BookletOrder): Promise<Printed> {
  const { booklet } = await import('gridwright/print');
  const puzzles = new Set<string>();
  for (let repeats = 0; puzzles.size < count;) {
    const done = puzzles.size;
    onProgress({ task: `Puzzle ${done + 1} of ${count}`, done, total: count });
    const rising = 1 + Math.floor((sudoku.LEVELS.length * done) / count);
    puzzles.add(generate(kind, { level: level === 'mixed' ? rising : level }).puzzle);
    repeats = puzzles.size > done ? 0 : repeats + 1;
    if (repeats > MOST_REPEATS)
      throw new Error(
        `only ${done} different puzzles of this kind were found; expected fewer, or a larger size`,
      );
    // A trial page, so that a title that cannot be printed is refused before the long wait.
    if (done === 0 && count > 1) await booklet(puzzles, options);
  }
  const notes: string[] = [];
  const onNote = (note: string): unknown => notes.push(note);
  return { pdf: await booklet(puzzles, { ...options, labelledBy: 'level', onProgress, onNote }), notes };
}

async function book(file: BookFile, files: ReadonlyMap<string, Uint8Array>, kdp: boolean): Promise<Printed> {
  const notes: string[] = [];
  const pdf = await (
    await import('gridwright/print')
  ).book(file, {
    kdp,
    readFile: (name) => files.get(name) ?? '',
    onNote: (note) => notes.push(note),
    onProgress,
  });
  return { pdf, notes };
}

/** About a minute, so that a search which nobody asked for does not run a battery down. */
const BUDGET = 600;

const api = {
  list,
  print,
  book,
  readBook: async (text: string): Promise<BookFile> => (await import('gridwright/print')).readBook(text),
  generate: (level: number, kind: Kind, seed?: string): sudoku.GenerateResult =>
    generate(kind, { level, onProgress, seed }),
  status: (puzzle: string): sudoku.CheckResult['status'] =>
    (['none', 'unique', 'multiple'] as const)[sudoku.countSolutions(puzzle, { limit: 2, budget: BUDGET })],
  trueCandidates: (puzzle: string): sudoku.OpenSquare[] => sudoku.trueCandidates(puzzle, { budget: BUDGET }),
  sudokuPadLink: (puzzle: string): string => sudoku.format(puzzle, { to: 'sudokupad' }).trim(),
  diagnose: (clues: string): sudoku.CheckResult => sudoku.check(clues),
  grade: (clues: string): sudoku.GradeResult => sudoku.grade(clues, { budget: BUDGET }),
  hint: (text: string, reveal: Reveal | 'cell'): Reasoning =>
    reasoningOf(text, (board) => sudoku.hint(board, { reveal })),
  explain: (text: string): Reasoning => reasoningOf(text, sudoku.explain),
  solution: (clues: string): string | null => {
    const { status, solution } = sudoku.solve(clues, { budget: BUDGET });
    return status === 'unique' ? solution : null;
  },
  /** Spares the search for a step when there is nothing wrong. */
  review: (text: string): Reasoning =>
    reasoningOf(text, (board) => {
      const isRight = [true, false].every(
        (cluesOnly) => sudoku.solve(board, { cluesOnly }).status === 'unique',
      );
      return isRight ? { steps: [] } : sudoku.hint(board);
    }),
};

export type Api = typeof api;

offer(api);
