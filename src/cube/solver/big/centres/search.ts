// Solves a big cube's centres in few moves, by a chain of searches. steps.ts has the plan.
import type { TableOptions } from '../../../../core/tables.js';
import { cubeOf, stickersOf } from '../../../facelets.js';
import { sizeOf } from '../../../pieces.js';
import type { CentresStage, Move, Sides } from '../stage.js';
import { beamSearch } from './beam.js';
import { maskOf, movesOf, shufflesOf } from './phases.js';
import { type Step, stepsOf } from './steps.js';

/** The beam is this wide divided by the number of steps, so that small cubes spend their time on length. */
const TOTAL_WIDTH = 12_000;
const LEAST_WIDTH = 200;
/** A search gets this many rounds for each orbit that it tracks, which is about twice what it usually needs. */
const ROUNDS_AN_ORBIT = 14;
/** How many times the effort may double, which bounds the memory. */
const MOST_DOUBLINGS = 3;

function solveStep(step: Step, sides: Sides, width: number, options: TableOptions): Move[] {
  const size = sizeOf(sides);
  const moves = movesOf(size, step.depths);
  const tracks = step.orbits.map((orbit) => ({
    start: maskOf(step.phase, orbit, sides),
    shuffles: shufflesOf(step.phase, orbit, size, moves),
  }));
  const problem = { tracks, terms: step.terms(tracks, options) };
  // Every step has a solution. A search that strays starts again, wider and with its ties broken afresh.
  for (let attempt = 0; ; attempt++) {
    const doublings = Math.min(attempt, MOST_DOUBLINGS);
    const rounds = ROUNDS_AN_ORBIT * (tracks.length + doublings);
    const path = beamSearch(problem, { width: width << doublings, rounds, seed: attempt });
    if (path) return path.map((move) => moves[move]);
  }
}

/** For any size from 5. Both the moves and the time grow with the number of centres. */
export const searchCentres: CentresStage = function* (sides, options) {
  const cube = cubeOf(sides);
  const steps = stepsOf(cube.size);
  const width = Math.max(LEAST_WIDTH, Math.floor(TOTAL_WIDTH / steps.length));
  for (const step of steps) {
    for (const move of solveStep(step, stickersOf(cube), width, options)) {
      for (let layer = move.first; layer <= move.last; layer++)
        cube.turn(move.axis, layer, move.quarterTurns);
      yield move;
    }
  }
};
