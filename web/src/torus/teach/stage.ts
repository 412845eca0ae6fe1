// A stage of the players' method, as it is stored with the game.
import * as v from 'valibot';

export const STAGE = v.object({
  title: v.string(),
  text: v.string(),
  places: v.array(v.number()),
  parts: v.array(
    v.object({
      /** Shifts such as `L0`, as one text, since a large board has tens of thousands. */
      moves: v.string(),
      text: v.string(),
      /** Where the tile to watch stands before them. */
      focus: v.optional(v.number()),
    }),
  ),
});
export type Stage = v.InferOutput<typeof STAGE>;
