import { type Paint, stickerPaints } from 'gridwright/cube';

/** By colour number: `fill` for the sticker, and `ink` for writing on it. */
export const PAINTS: readonly Paint[] = stickerPaints();
