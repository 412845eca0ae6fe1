import { InputError } from '../../core/input-error.js';
import type { TurnOptions } from '../command.js';
import type { Cube } from '../cube.js';
import type { Algorithm } from './algorithm.js';
import { Grip } from './grip.js';
import { type NotationOptions, parseAlgorithm } from './parse.js';
import { visitTurns } from './tree.js';
import { applyTurn, blockOf, requireFit } from './turn.js';

/**
 * Makes the moves on the cube, in place, and returns it. If the text cannot be read, or any turn does not
 * fit the cube, it throws `InputError` and nothing changes.
 */
export function apply(cube: Cube, moves: Algorithm | string, options: NotationOptions & TurnOptions = {}): Cube {
  const { size } = cube;
  const algorithm = typeof moves === 'string' ? parseAlgorithm(moves, { lowercase: options.lowercase, size }) : moves;
  if (algorithm.size !== undefined && algorithm.size !== size)
    throw new InputError('refused', `the link is for a cube of size ${algorithm.size}; expected size ${size}`);
  visitTurns(algorithm.parts, (turn) => {
    requireFit(turn, size);
  });

  if (options.stripsOnly) {
    // With its faces left still, turning every layer is more than a change of grip.
    for (const turn of algorithm.expand()) applyTurn(cube, turn, true);
    return cube;
  }
  const grip = new Grip(cube);
  for (const turn of algorithm.expand()) grip.turn(blockOf(turn, size));
  grip.release();
  return cube;
}
