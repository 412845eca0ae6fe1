// The mean slides and shifts of each way to solve: the usual one, few slides, and the method that players use.
import { type SolveResult, solve, solveByMethod, type Torus } from '../src/torus/index.js';
import { printTable } from './support/harness.js';
import { boardsOf, nameOf, type Sample } from './support/torus-boards.js';

const SAMPLES: readonly Sample[] = [
  [4, 4, 10],
  [5, 5, 6],
  [6, 6, 3],
  [7, 7, 3],
  [8, 8, 3],
  [10, 10, 3],
  [20, 20, 2],
  [50, 50, 1],
  [2, 31, 2],
];

const tables = new Map<string, Uint8Array>();
const WAYS: readonly ((board: Torus) => SolveResult)[] = [
  (board) => solve(board, { tables }),
  (board) => solve(board, { tables, metric: 'slides' }),
  (board) => solveByMethod(board),
];

printTable(
  'Slides on random boards',
  [
    'Board',
    'Boards',
    'Default',
    'Its shifts',
    '--metric slides',
    'Its shifts',
    '--method human',
    'Its shifts',
  ],
  SAMPLES.map((sample) => {
    const boards = boardsOf(sample);
    const means = WAYS.map((way) => boards.map(way)).flatMap((results) =>
      (['slides', 'length'] as const).map(
        (count) => results.reduce((sum, result) => sum + (result[count] ?? NaN), 0) / results.length,
      ),
    );
    return [nameOf(boards[0]), boards.length, ...means];
  }),
);
