// The solution being followed. Its moves lie ahead in the game's history, and its stages are kept beside them.
import { computed } from '@preact/signals';
import { apply, type SolveResult } from 'gridwright/cube';
import * as v from 'valibot';
import { session } from '../session.js';
import { asTurns, waypointOf, waypointsFrom } from './route.js';

const SCHEMA = v.object({
  game: v.string(),
  /** The game's position when it was solved. */
  from: v.pipe(v.number(), v.integer(), v.minValue(0)),
  optimal: v.boolean(),
  stages: v.array(
    v.object({ name: v.picklist(['centres', 'edges', '3x3x3', 'whole']), solution: v.string() }),
  ),
});

type Stored = v.InferOutput<typeof SCHEMA>;

export interface Stage {
  readonly name: Stored['stages'][number]['name'];
  /** How many of the solution's steps come before it. */
  readonly start: number;
  readonly end: number;
}

export interface Solution extends Omit<Stored, 'stages'> {
  readonly steps: readonly string[];
  readonly stages: readonly Stage[];
}

export interface Following {
  readonly solution: Solution;
  /** How many of its steps have been made. */
  readonly done: number;
  /** The step to make now, which may be what is left of a half turn. */
  readonly next: string | undefined;
  /** Whether the cube has left its route. `done` then says where it was last on it. */
  readonly hasStrayed: boolean;
}

const stored = session.note('solution', v.nullable(SCHEMA), null);

const stepsOf = ({ solution }: { readonly solution: string }): string[] => solution.split(' ');

const solution = computed((): Solution | undefined => {
  if (!stored.value) return undefined;
  let end = 0;
  const stages = stored.value.stages.map((stage) => ({
    name: stage.name,
    start: end,
    end: (end += stepsOf(stage).length),
  }));
  return { ...stored.value, stages, steps: stored.value.stages.flatMap(stepsOf) };
});

/** How many of the solution's steps the history has, as they are written. */
function countWritten({ from, steps }: Solution): number {
  const { moves } = session.game;
  const departure = steps.findIndex((step, at) => step !== moves[from + at]);
  return departure < 0 ? steps.length : departure;
}

/** A route may have tens of thousands of steps. It is searched this far beyond what the player's own moves could reach. */
const REACH = 12;
/** Only so many of the player's own moves are looked into. */
const MOST_OWN_MOVES = 300;

const undoing = (steps: readonly string[], size: number): string => `(${asTurns(steps, size)})'`;

/** Finds the cube on the route, once the player has gone on from step `written` in moves of their own. */
function locate({ from, steps }: Solution, written: number): Omit<Following, 'solution'> {
  const { game } = session;
  const own = game.moves.slice(from + written, game.position);
  const lost = { done: written, next: steps.at(written), hasStrayed: true };
  if (own.length > MOST_OWN_MOVES || own.some((step) => step.includes('shrink'))) return lost;

  const first = Math.max(0, written - REACH);
  const start = apply(
    game.state.clone(),
    undoing(game.moves.slice(from + first, game.position), game.state.size),
  );
  const waypoints = waypointsFrom(start, steps.slice(first, written + own.length + REACH));
  const cube = game.state.clone();
  for (let made = own.length; made > 0; made--) {
    const fit = waypointOf(cube, waypoints, written - first + made);
    const done = first + (fit?.done ?? 0);
    if (fit) return { done, next: fit.next ?? steps.at(done), hasStrayed: made < own.length };
    apply(cube, undoing(own.slice(made - 1, made), cube.size));
  }
  return lost;
}

export const following = computed((): Following | undefined => {
  if (!solution.value) return undefined;
  const { game, from, steps } = solution.value;
  if (game !== session.fingerprint(from)) return undefined;
  const made = session.game.position - from;
  const written = countWritten(solution.value);
  const done = Math.max(0, made);
  const place =
    made > written ? locate(solution.value, written) : { done, next: steps.at(done), hasStrayed: made < 0 };
  // Moves made on the solved cube are a new matter.
  return place.hasStrayed && place.done === steps.length ? undefined : { solution: solution.value, ...place };
});

export async function follow({ stages, optimal }: Pick<SolveResult, 'stages' | 'optimal'>): Promise<void> {
  const from = session.game.position;
  if (!(await session.queue(stages.flatMap(stepsOf)))) return;
  stored.value = { game: session.fingerprint(from), from, optimal, stages: [...stages] };
}

/** Brings the cube to where it is after so many of the solution's steps. A jump puts them back in place of the player's own. */
export async function seek({ solution, done, next, hasStrayed }: Following, target: number): Promise<void> {
  const { from, steps } = solution;
  if (next !== undefined && target === done + 1 && !hasStrayed) {
    session.play(next);
    return;
  }
  const written = countWritten(solution);
  if (written < steps.length) {
    session.goTo(from + written);
    if (!(await session.queue(steps.slice(written)))) return;
  }
  session.goTo(from + target);
}

export function stopFollowing(): void {
  stored.value = null;
}
