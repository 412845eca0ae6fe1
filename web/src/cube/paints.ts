import { type Paint, stickerPaints } from 'gridwright/cube';

/** By colour number: `fill` for the sticker, and `ink` for writing on it. */
export const PAINTS: readonly Paint[] = stickerPaints();

/** What shows between the stickers. */
export const PLASTIC = '#1b1f27';

export const letterFont = (pixels: number): string => `700 ${pixels}px Inter, system-ui, sans-serif`;
