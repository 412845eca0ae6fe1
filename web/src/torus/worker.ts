import type { HintResult, Shape, SolveOptions, Tile } from 'gridwright/torus';
import * as torus from 'gridwright/torus';
import { requireFewSteps } from '../game/limits.js';
import { offer, onProgress } from '../work/offer.js';
import { tablesOf } from '../work/tables.js';
import { LONGEST_SIDE, requirePlayable } from './limits.js';
import type { Stage } from './teach/stage.js';

/** A board and its goal, as plain data. */
export interface Position {
  readonly board: Tile[][];
  readonly goal: Tile[][] | undefined;
}

/** One of the solves that loopover.xyz exported. */
export interface Solve extends torus.Recording {
  /** Its scramble. */
  readonly board: Tile[][];
  readonly length: number;
  readonly isSolved: boolean;
}

const solveOf = ({ start, board, length, recording }: torus.RunResult): Solve => ({
  ...recording,
  board: start.toRows(),
  length,
  isSolved: torus.isSolved(board),
});

/** A saved game of one run of a text, with its moves ahead. */
function gameOf(text: string, index: number): string {
  const game = torus.gameFromRun(text, { index });
  requirePlayable(game.state);
  requireFewSteps(game.moves.length);
  game.goTo(0);
  return game.save();
}

let lastHint: HintResult | undefined;

const optionsFor = async ({ goal }: Position): Promise<SolveOptions> => ({
  goal: goal && torus.fromRows(goal),
  tables: await tablesOf('torus'),
  onProgress,
});

const api = {
  /** A saved game. Its tiles are numbers from 1, or letters from A. */
  scramble({ rows, columns }: Shape, isLettered: boolean, seed?: string): string {
    const tile = (place: number): Tile =>
      isLettered ? String.fromCharCode('A'.charCodeAt(0) + place) : place + 1;
    const goal = torus.fromRows(
      Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (_, column) => tile(row * columns + column)),
      ),
    );
    for (let index = 0; ; index++) {
      const { board } = torus.generate({ goal, seed, index });
      if (!torus.isSolved(board)) return torus.newGame(board).save();
    }
  },

  /** A saved game of a text's board with its moves ahead, of the first of its boards, or of its latest solve. */
  read(text: string): { saved: string; isOneOfMany?: boolean; solves?: Solve[] } {
    const runs = torus.runAll(text);
    const first = runs.next().value as torus.RunResult;
    const { board, length, goal, recording } = first;
    if (recording) {
      const solves = [solveOf(first), ...Array.from(runs, solveOf)];
      return { saved: gameOf(text, solves.length - 1), solves };
    }
    requirePlayable(board);
    if (!runs.next().done) return { saved: torus.newGame(board, { goal }).save(), isOneOfMany: true };
    requireFewSteps(length);
    return { saved: gameOf(text, 0) };
  },

  gameOf,

  plan({ board, goal }: Position): Stage[] {
    const { stages } = torus.solveByMethod(torus.fromRows(board), { goal: goal && torus.fromRows(goal) });
    return stages.map(({ title, text, places, parts }) => ({
      title,
      text,
      places: [...places],
      parts: parts.map(({ moves, text, focus }) => ({ moves: moves.join(' '), text, focus: focus?.place })),
    }));
  },

  async lengthOf(position: Position): Promise<number | null> {
    const { solvable, length } = torus.streamSolution(
      torus.fromRows(position.board),
      await optionsFor(position),
    );
    return solvable ? length : null;
  },

  /** Enough moves to show how far the first line goes. */
  async hint(position: Position): Promise<{ moves: string[]; remaining: number }> {
    const options = { ...(await optionsFor(position)), moves: LONGEST_SIDE / 2, previous: lastHint };
    lastHint = torus.hint(torus.fromRows(position.board), options);
    return { moves: lastHint.steps.map(({ move }) => move), remaining: lastHint.remaining };
  },

  async solve(position: Position): Promise<{ moves: torus.Move[]; optimal: boolean }> {
    const solution = torus.streamSolution(torus.fromRows(position.board), await optionsFor(position));
    return { moves: [...solution], optimal: solution.optimal };
  },
};

export type Api = typeof api;

offer(api);
