// Shortest solutions on boards of up to 12 tiles, by meeting in the middle.
import { isOdd } from '../../../core/permutation.js';
import type { TableOptions } from '../../../core/tables.js';
import { type Problem, type Shift, undoShifts } from '../problem.js';
import { ABSENT, Ball, padded } from './ball.js';
import { openingsOf } from './openings.js';

/** The ball grows by a distance at a time until it has this many positions, or the second number for a hard board. */
const USUAL_BALL = 100_000;
const LARGE_BALL = 300_000;

const balls = new Map<string, Ball>();

function ballFor(problem: Problem): Ball {
  const name = `${problem.rows}x${problem.columns}`;
  const ball = balls.get(name) ?? new Ball(problem);
  balls.set(name, ball);
  return ball;
}

/** The first way from the board by exactly `distance` shifts, and then on to solved by at most `radius`. */
function meet(ball: Ball, problem: Problem, distance: number, radius: number): Shift[] | undefined {
  // An earlier board may have grown the ball further, which must not change the answer.
  const known = ball.nearerThan(radius + 1);
  // A way too long for the ball to list begins with an opening that makes up the difference.
  const lead = Math.max(distance - radius, 0);
  const [start, end] = [ball.nearerThan(distance - lead), ball.nearerThan(distance - lead + 1)];
  for (const opening of openingsOf(problem, lead)) {
    const tiles = padded(opening.problem.homes);
    for (let position = start; position < end; position++) {
      const middle = ball.follow(tiles, position);
      if (middle === ABSENT || middle >= known) continue;
      return [...opening.shifts, ...ball.shiftsTo(position), ...undoShifts(ball.shiftsTo(middle))];
    }
  }
  return undefined;
}

/**
 * One ball serves both halves: it lists the ways to begin, and recognises the positions from which the
 * rest is known. Lengths are tried in order, so the first solution is a shortest.
 */
export function solveByMeeting(problem: Problem, { onProgress }: TableOptions): Shift[] {
  const { rows, columns, homes } = problem;
  const parity = Number(isOdd(homes));
  // Shifting a line is an odd permutation when its length is even.
  if (rows % 2 === 1 && columns % 2 === 1 && parity === 1) throw new RangeError('the board is not solvable');
  const isParityFixed = rows % 2 === 0 && columns % 2 === 0;
  const ball = ballFor(problem);
  for (let length = 0, radius = 0; ; length++) {
    const isHard = length > 2 * radius + 1;
    if (radius < length && ball.nearerThan(radius + 1) < (isHard ? LARGE_BALL : USUAL_BALL))
      ball.growTo(++radius, onProgress);
    if (isParityFixed && length % 2 !== parity) continue;
    const shifts = meet(ball, problem, length - radius, radius);
    if (shifts) return shifts;
  }
}
