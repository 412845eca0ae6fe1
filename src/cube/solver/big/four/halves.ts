// Phase three's moves split the wing slots into two halves that never mix. Each edge has a slot in both.
import { PHASE_THREE_MOVES, WING_DESTINATIONS } from './moves.js';
import { Orbit } from './orbit.js';

export const EDGE_COUNT = 12;

/** The slots of one half, by edge. The slot of an edge in the high half differs in its last bit. */
export const LOW_SLOTS: readonly number[] = new Orbit(
  0,
  PHASE_THREE_MOVES,
  (slot, move) => WING_DESTINATIONS[move][slot],
).values.sort((a, b) => a - b);
