// Solutions that are short in slides, where a line may go any distance in one move.
import { Random } from '../../../core/random.js';
import { courseFor } from '../../methods/course.js';
import type { Torus } from '../../model/torus.js';
import { type Options, requireSolution, type Solution, solveBoard } from '../choose.js';
import { shiftsOf, type Slide } from '../cycles/slide.js';
import { canBeLast } from '../keyhole.js';
import { hasSlidingBeam, solveByLearnedBeam } from '../learned-beam/index.js';
import { merged } from '../merge.js';
import { countSlides, type Problem, type Shift } from '../problem.js';
import { solveBySwaps } from './swaps.js';

/** A try takes about the number of tiles times a side. */
const USUAL_WORK = 2e6;

function bestBySwaps(problem: Problem, effort: number): Slide[] {
  const { rows, columns, homes } = problem;
  const random = new Random('torus swaps');
  const belts = [false, true].filter((isVertical) => canBeLast(problem, isVertical));
  const tries = Math.max(belts.length, (effort * USUAL_WORK) / (homes.length * (rows + columns + 50)));
  let best = solveBySwaps(problem, belts[0], random);
  for (let done = 1; done < tries; done++) {
    const slides = solveBySwaps(problem, belts[done % belts.length], random);
    if (slides.length < best.length) best = slides;
  }
  return best;
}

/** As {@link solveBoard}, for the fewest slides. It has no more than the usual solution, or than the players' method. */
export function solveInSlides(board: Torus, homes: Uint32Array, options: Options): Solution {
  const problem = { rows: board.rows, columns: board.columns, homes };
  const usual = solveBoard(board, homes, options);
  if (countSlides(usual.shifts) <= 1) return { ...usual, optimal: true };
  // A line of two or three tiles gets anywhere in one shift.
  if (usual.optimal && Math.max(board.rows, board.columns) <= 3) return usual;
  let { shifts } = usual;
  const offer = (found: Iterable<Shift>): void => {
    const short = merged(problem, found);
    if (countSlides(short) < countSlides(shifts)) shifts = short;
  };
  offer(shiftsOf(bestBySwaps(problem, options.effort)));
  if (hasSlidingBeam(problem)) offer(solveByLearnedBeam(problem, options, 'slides'));
  const course = courseFor(board, { goal: options.goal });
  if (course) offer(course.shifts);
  requireSolution(board, shifts, options);
  return { shifts, optimal: countSlides(shifts) <= 1 };
}
