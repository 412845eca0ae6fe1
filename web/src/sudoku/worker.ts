// Everything that reads, solves, grades, generates or prints.
import type { BookletOptions } from 'gridwright/print';
import {
  check,
  type CheckResult,
  DIFFICULTIES,
  type Difficulty,
  explain,
  generate,
  type GenerateResult,
  grade,
  type GradeResult,
  hint,
  type HintResult,
  type HintStep,
  type Mistake,
  parse,
  readAll,
  type Reveal,
  solve,
  type Sudoku,
  techniques,
} from 'gridwright/sudoku';
import { messageOf } from '../work/message.js';
import { offer, onProgress } from '../work/offer.js';
import { following } from './moves.js';
import { readBoard, writeBoard } from './squares.js';

/** A step, with the name of its technique and the board that it reasons about. */
export interface Scene extends HintStep {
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

/** A record of a file, counted from 1. */
export type Listed = { readonly number: number } & ({ readonly board: string } | { readonly fault: string });

export interface BookletOrder extends Pick<BookletOptions, 'title' | 'paper' | 'perPage' | 'answers'> {
  readonly count: number;
  /** `mixed` goes from the easiest to the hardest. */
  readonly difficulty: Difficulty | 'mixed';
}

function reasoningOf(
  start: Sudoku,
  { steps, reason, mistakes, status }: Omit<HintResult, 'solved'>,
): Reasoning {
  const deductions = mistakes ? [] : steps;
  // An elimination makes no sense without the candidates around it.
  const needsMarks = deductions.some(({ eliminations }) => eliminations.length > 0);
  const titles = new Map<string | null, string>(techniques().map(({ name, title }) => [name, title]));
  let { board } = following(start, [], needsMarks);
  const scenes = deductions.map((step) => {
    const scene = { ...step, title: titles.get(step.technique), board: writeBoard(board) };
    ({ board } = following(board, [step], false));
    return scene;
  });
  return { scenes, end: writeBoard(board), reason, mistakes: mistakes ?? [], isSound: status === undefined };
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
  for (const { value, error } of readAll(text)) {
    number++;
    hasPuzzle ||= !error;
    if (number >= first && records.length < most)
      records.push(error ? { number, fault: messageOf(error) } : { number, board: writeBoard(value) });
    else if (records.length === most && !countsAll) break;
  }
  // It throws, with the reason that there is nothing to choose from.
  if (countsAll && !hasPuzzle) parse(text);
  return { records, count: number };
}

async function print({ count, difficulty, ...options }: BookletOrder): Promise<Uint8Array<ArrayBuffer>> {
  const { booklet } = await import('gridwright/print');
  const puzzles: Sudoku[] = [];
  for (let done = 0; done < count; done++) {
    onProgress({ task: `Puzzle ${done + 1} of ${count}`, done, total: count });
    const rising = DIFFICULTIES[Math.floor((DIFFICULTIES.length * done) / count)];
    puzzles.push(parse(generate({ difficulty: difficulty === 'mixed' ? rising : difficulty }).puzzle));
    // A trial page, so that a title that cannot be printed is refused before the long wait.
    if (done === 0 && count > 1) await booklet(puzzles, options);
  }
  return booklet(puzzles, { ...options, onProgress });
}

const api = {
  list,
  print,
  generate: (difficulty: Difficulty): GenerateResult => generate({ difficulty, onProgress }),
  diagnose: (clues: string): CheckResult => check(readBoard(clues)),
  grade: (clues: string): GradeResult => grade(readBoard(clues)),
  hint: (board: string, reveal: Reveal): Reasoning =>
    reasoningOf(readBoard(board), hint(readBoard(board), { reveal })),
  explain: (board: string): Reasoning => reasoningOf(readBoard(board), explain(readBoard(board))),
  /** Spares the search for a step when there is nothing wrong. */
  review(text: string): Reasoning {
    const board = readBoard(text);
    const isRight = solve(board, { cluesOnly: true }).status === 'unique' && solve(board).status === 'unique';
    return reasoningOf(board, isRight ? { steps: [] } : hint(board));
  },
};

export type Api = typeof api;

offer(api);
