import type { Random } from '../core/random.js';
import type { Rotate } from './command.js';

const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;

export function randomRotate(size: number, random: Random): Rotate {
  return {
    kind: 'rotate',
    face: random.below(6),
    index: random.below(size),
    direction: random.pick(DIRECTIONS),
  };
}
