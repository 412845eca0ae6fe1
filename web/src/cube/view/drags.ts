// What a finger or a mouse does between going down and coming up. Spots are in the viewpoint's picture.
import { type Turn, turnOfDrag } from 'gridwright/cube';
import { MathUtils, type Vector2, type Vector3 } from 'three';
import { FACES, placeAt } from './faces.js';
import type { Follower } from './follower.js';
import type { Viewpoint } from './viewpoint.js';

export interface Drag {
  readonly moves: 'view' | 'layer';
  move(spot: Vector2): void;
  /** `isMeant` is false when the browser or a key called it off. */
  end(isMeant: boolean): void;
}

const DEGREES_PER_UNIT = 110;
/** Until it has moved this far, a drag's direction is only a tremble. */
const SLACK = 0.035;
/** The least share of a quarter turn that counts as one. */
const LEAST_TURN = 0.18;
const MOST_QUARTER_TURNS = 2;
/** Keeps a face that is seen edge on from spinning at a touch. */
const SHORTEST_QUARTER_TURN = 0.4;
const NUDGE = 0.01;

export function orbitDrag(viewpoint: Viewpoint, start: Vector2): Drag {
  let last = start;
  return {
    moves: 'view',
    move(spot) {
      viewpoint.orbit((spot.x - last.x) * DEGREES_PER_UNIT, (spot.y - last.y) * DEGREES_PER_UNIT);
      last = spot;
    },
    end: () => undefined,
  };
}

interface Track {
  readonly turn: Turn;
  /** The way that the sticker sets off in the picture, of length 1. */
  readonly heading: Vector2;
  /** How far the finger goes for a quarter turn. */
  readonly length: number;
}

/** The two ways that the sticker at this point can go: along its row and along its column. */
function tracksAt(point: Vector3, viewpoint: Viewpoint, size: number): Track[] {
  const place = placeAt(point, size);
  return (['right', 'down'] as const).map((direction) => {
    const nudged = point.clone().addScaledVector(FACES[place.face][direction], NUDGE);
    const perRadian = viewpoint.project(nudged).sub(viewpoint.project(point)).divideScalar(NUDGE);
    const length = Math.max(SHORTEST_QUARTER_TURN, (perRadian.length() * Math.PI) / 2);
    return { turn: turnOfDrag(place, direction, size), heading: perRadian.normalize(), length };
  });
}

function snap(amount: number): number {
  return Math.abs(amount) < LEAST_TURN ? 0 : Math.sign(amount) * Math.max(1, Math.round(Math.abs(amount)));
}

/** Turns a layer through the sticker at `point`. */
export function layerDrag(viewpoint: Viewpoint, follower: Follower, point: Vector3): Drag {
  const start = viewpoint.project(point);
  const [row, column] = tracksAt(point, viewpoint, follower.size);
  let track: Track | undefined;
  let amount = 0;
  return {
    moves: 'layer',
    move(spot) {
      const moved = spot.clone().sub(start);
      if (!track && moved.length() < SLACK) return;
      track ??= Math.abs(moved.dot(row.heading)) > Math.abs(moved.dot(column.heading)) ? row : column;
      const quarterTurns = moved.dot(track.heading) / track.length;
      amount = track.turn.amount * MathUtils.clamp(quarterTurns, -MOST_QUARTER_TURNS, MOST_QUARTER_TURNS);
      follower.hold({ ...track.turn, amount });
    },
    end: (isMeant) => follower.release(isMeant ? snap(amount) : 0),
  };
}
