// Fits the levels' thresholds on half of the data, and tests the ones that the library has on the other half.
import { parse } from '../src/sudoku/formats/read.js';
import { generate } from '../src/sudoku/generate/generate.js';
import { LEVELS } from '../src/sudoku/model/level.js';
import { type Grade, grade } from '../src/sudoku/solver/grade.js';
import { LEVEL_SCORES, scoreOf } from '../src/sudoku/solver/level.js';
import { Candidates } from '../src/sudoku/techniques/engine/candidates.js';
import { median, printTable, seconds } from './support/harness.js';
import { LABELS, newspaperPuzzles, timedPuzzles } from './support/newspapers.js';

const GENERATED = 100;

function measured(puzzle: string): Grade & { score: number } {
  const sudoku = parse(puzzle);
  const found = grade(sudoku) as Grade;
  return { ...found, score: scoreOf(new Candidates(sudoku.clues), Math.round(10 * found.rating)) };
}

const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

/** Spearman's coefficient. Equal values share the mean of their ranks. */
function rankCorrelation(xs: readonly number[], ys: readonly number[]): number {
  const centred = (values: readonly number[]): number[] =>
    values.map((value) => values.reduce((rank, other) => rank + Math.sign(value - other), 0));
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, at) => sum + value * b[at], 0);
  const [x, y] = [centred(xs), centred(ys)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

const [timed, records] = (['times', 'records'] as const).map((set) =>
  timedPuzzles(set).map((each) => ({ ...each, ...measured(each.puzzle) })),
);
const later = records.filter(({ puzzle }) => !timed.some((each) => each.puzzle === puzzle));
const [fitted, heldOut] = [0, 1].map((half) => timed.filter((_, at) => at % 2 === half));

function fit(): void {
  const scores = fitted.map(({ score }) => score);
  const [medium, hard] = (['medium', 'hard'] as const).map((label) =>
    newspaperPuzzles(label, 'newer').map((puzzle) => measured(puzzle).score),
  );
  if (medium.length === 0 || hard.length === 0) return;
  const starts = [
    ...[1, 2, 3, 4].map((fifths) => quantile(scores, fifths / 5)),
    Math.sqrt(median(medium) * median(hard)),
    Math.max(...hard),
  ];
  printTable(
    'The score at which each level begins',
    ['Level', 'Fitted', 'In the library'],
    starts.map((start, at) => [`${at + 2}`, start, LEVEL_SCORES[at]]),
  );
}

function test(): void {
  printTable(
    'Rank correlation with solving times',
    ['Puzzles', 'Level', 'Score', 'Rating'],
    Object.entries({ 'Held out': heldOut, Fitted: fitted, Both: timed, 'Later records': later })
      .filter(([, set]) => set.length > 0)
      .map(([name, set]) => [
        `${name}, ${set.length}`,
        ...(['level', 'score', 'rating'] as const).map((field) =>
          rankCorrelation(
            set.map((each) => each[field]),
            set.map(({ time }) => time),
          ),
        ),
      ]),
  );
  const countsOf = (set: readonly Grade[]): string[] =>
    LEVELS.map((_, at) => `${set.filter(({ level }) => level === at + 1).length}`);
  printTable(
    'Held-out puzzles at each level',
    ['Puzzles', ...LEVELS.map((_, at) => `${at + 1}`)],
    [
      ['Cloud Sudoku', ...countsOf(heldOut)],
      ...LABELS.flatMap((label) => {
        const set = newspaperPuzzles(label, 'older').map(measured);
        return set.length > 0 ? [[`New York Times, ${label}`, ...countsOf(set)]] : [];
      }),
    ],
  );
}

if (timed.length > 0) {
  fit();
  test();
}
printTable(
  'Generating',
  ['Level', 'Median milliseconds', 'Worst', 'Median clues'],
  LEVELS.map((name, at) => {
    const clues: number[] = [];
    const times = Array.from({ length: GENERATED }, (_, index) =>
      seconds(() =>
        clues.push(generate({ level: at + 1, seed: 'levels', index }).puzzle.replaceAll('.', '').length),
      ),
    );
    return [`${at + 1} ${name}`, 1000 * median(times), 1000 * Math.max(...times), median(clues)];
  }),
);
