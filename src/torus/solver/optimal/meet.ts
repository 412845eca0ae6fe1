// Shortest solutions on boards of up to 12 tiles, by meeting in the middle.
import type { Problem, Shift } from '../problem.js';
import { ABSENT, Ball, padded } from './ball.js';

export { MOST_TILES } from './ball.js';

/** Until the ball holds this many positions, growing it is cheaper than searching outwards from each board. */
const SMALL_BALL = 30_000;

const balls = new Map<string, Ball>();

function ballFor(problem: Problem): Ball {
  const name = `${problem.rows}x${problem.columns}`;
  const ball = balls.get(name) ?? new Ball(problem);
  balls.set(name, ball);
  return ball;
}

/**
 * One ball serves both halves: it lists the ways to begin, and recognises the positions from which the
 * rest is known. Each round allows one more shift in one half, so the first solution is a shortest.
 */
export function solveByMeeting(problem: Problem): Shift[] {
  const ball = ballFor(problem);
  const tiles = padded(problem.homes);
  for (let opening = 0, ending = 0; ;) {
    // An earlier board may have grown the ball further, which must not change the answer.
    const known = ball.nearerThan(ending + 1);
    const end = ball.nearerThan(opening + 1);
    for (let position = ball.nearerThan(opening); position < end; position++) {
      const middle = ball.follow(tiles, position);
      if (middle === ABSENT || middle >= known) continue;
      const undoing = ball.shiftsTo(middle).map((shift) => shift ^ 1);
      return [...ball.shiftsTo(position), ...undoing.reverse()];
    }
    if (end === ball.nearerThan(opening) || known === ball.nearerThan(ending)) {
      throw new RangeError('the board is not solvable');
    }
    if (known < SMALL_BALL || opening === ending) ending++;
    else opening++;
  }
}
