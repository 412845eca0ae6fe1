import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { sudokuFrom } from '../src/sudoku/constraints/variant-file.js';
import { breachesOf } from '../src/sudoku/model/breaches.js';
import type { VariantFile } from '../src/sudoku/model/layout.js';
import { search } from '../src/sudoku/solver/general/solver.js';
import { peerCommand, printTable, run } from './support/harness.js';

const ROUNDS = 5;
/** A puzzle that takes longer is timed only twice. */
const LONG_SECONDS = 0.1;

interface Timing {
  readonly count: number;
  readonly seconds: number;
}

/** From the file's object to the proof, with nothing kept from an earlier round. */
function timeOurs(file: VariantFile): Timing {
  const start = process.cpuUsage();
  const { layout, clues } = sudokuFrom(file);
  const { count, solutions } = search(layout, clues, 2);
  const { user, system } = process.cpuUsage(start);
  const isRight = (grid: Uint8Array): boolean =>
    clues.every((clue, cell) => clue === 0 || clue === grid[cell]) && breachesOf(layout, grid).length === 0;
  if (!solutions.every(isRight)) throw new Error(`A solution of ${file.title ?? 'a puzzle'} is wrong`);
  return { count, seconds: (user + system) / 1e6 };
}

function bestOfRounds(files: readonly VariantFile[]): Timing[] {
  let best = files.map(timeOurs);
  for (let round = 1; round < ROUNDS; round++) {
    best = best.map((timing, at) => {
      const again = round > 1 && timing.seconds > LONG_SECONDS ? timing : timeOurs(files[at]);
      return again.seconds < timing.seconds ? again : timing;
    });
  }
  return best;
}

function timePeer(command: string, path: string, ours: readonly Timing[]): Timing[] {
  const lines = run(`${command} "${path}"`).stdout.trim().split('\n');
  const timings = lines
    .map((line) => line.split(' ').map(Number))
    .map(([count, seconds]) => ({ count, seconds }));
  if (timings.length !== ours.length || timings.some(({ count }, at) => count !== ours[at].count))
    throw new Error(`${command} counts other solutions in ${path}`);
  return timings;
}

const meanMilliseconds = (timings: readonly Timing[]): number =>
  1000 * Math.exp(timings.reduce((sum, { seconds }) => sum + Math.log(seconds), 0) / timings.length);

const peer = peerCommand('iss');
// The sets are other people's puzzles, so they are given as paths with commas between them.
const rows = (peerCommand('variant-sets')?.split(',') ?? []).map((path) => {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  const ours = bestOfRounds(lines.map((line) => JSON.parse(line) as VariantFile));
  const row = [basename(path, '.jsonl'), ours.length, meanMilliseconds(ours)];
  if (peer === undefined) return row;
  const theirs = timePeer(peer, path, ours);
  const slowdowns = theirs.flatMap(({ seconds }, at) =>
    Math.max(seconds, ours[at].seconds) > LONG_SECONDS ? [ours[at].seconds / seconds] : [],
  );
  const worst = slowdowns.length > 0 ? Math.max(...slowdowns) : undefined;
  return [
    ...row,
    meanMilliseconds(theirs),
    meanMilliseconds(theirs) / meanMilliseconds(ours),
    slowdowns.length,
    worst,
  ];
});

printTable(
  'Proving uniqueness: geometric mean of CPU time',
  [
    'Set',
    'Puzzles',
    'gridwright, ms',
    'ISS, ms',
    'Times as fast',
    'Over 0.1 s for either',
    'Worst of those, ours ÷ ISS',
  ],
  rows,
);
