// How to hold a real cube so that each face is seen as it lies on the net.
import type { Side } from '../stickers.js';

interface Hold {
  /** From the hold before. */
  readonly how: string;
  /** The sides above, to the right, below and to the left. */
  readonly around: readonly [Side, Side, Side, Side];
}

export const PAINTING_ORDER = ['front', 'right', 'back', 'left', 'up', 'down'] as const;

export const HOLDS: Record<Side, Hold> = {
  front: {
    how: 'This is the first grip, which the solution starts from too.',
    around: ['up', 'right', 'down', 'left'],
  },
  right: {
    how: 'Keep the top on top. Turn the whole cube to the left, so that its right side faces you.',
    around: ['up', 'back', 'down', 'front'],
  },
  back: {
    how: 'Keep the top on top. Turn the whole cube to the left again, so that its back faces you.',
    around: ['up', 'left', 'down', 'right'],
  },
  left: {
    how: 'Keep the top on top. Turn the whole cube to the left once more, so that its left side faces you.',
    around: ['up', 'front', 'down', 'back'],
  },
  up: {
    how: 'Go back to the first grip. Tip the top towards you, so that the front goes underneath.',
    around: ['back', 'right', 'front', 'left'],
  },
  down: {
    how: 'Go back to the first grip. Tip the top away from you, so that the front goes on top.',
    around: ['front', 'right', 'back', 'left'],
  },
};
