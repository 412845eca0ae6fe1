import { Game } from '../core/game.js';
import { InputError } from '../core/input-error.js';
import type { Rules } from '../core/rules.js';
import type { TextSource } from '../core/text/decode.js';
import type { ReadOptions } from '../core/text/lines.js';
import {
  applyCommand,
  type Command,
  readCommand,
  revertCommand,
  type TurnOptions,
  writeCommand,
} from './command.js';
import { streamCommands } from './commands-file.js';
import { Cube, LARGEST_PLAYABLE_SIZE, requireSize } from './cube.js';
import { fromFacelets, toFacelets } from './facelets.js';

/** A move in a cube game. More kinds may be added. */
export type Move = Command;

/** The cube's rules. A move is undone from the move alone, so the history holds no copy of the cube. */
export function rules({ stripsOnly = false }: TurnOptions = {}): Rules<Cube, Move, Move> {
  return {
    puzzle: 'cube',
    options: stripsOnly ? { stripsOnly } : {},
    readState: fromFacelets,
    writeState: toFacelets,
    readMove: readCommand,
    writeMove: writeCommand,
    apply(cube, move) {
      applyCommand(cube, move, stripsOnly);
      return move;
    },
    revert(cube, move) {
      revertCommand(cube, move, stripsOnly);
    },
    isSolved: (cube) => cube.solved,
  };
}

/** Starts a game on a copy of the cube, which may have up to 1,000 layers. */
export function newGame(start: Cube, options?: TurnOptions): Game<Cube, Move> {
  return new Game(rules(options), start);
}

/** Resumes a saved cube game. */
export function loadGame(saved: TextSource): Game<Cube, Move> {
  return Game.load(saved, 'cube', ({ stripsOnly = false }) => {
    if (typeof stripsOnly === 'boolean') return rules({ stripsOnly });
    throw new InputError('syntax', 'stripsOnly is not a boolean; expected true or false');
  });
}

/** A game that has played a commands file, a step for each command. */
export function gameFromRun(source: TextSource, options: ReadOptions & TurnOptions = {}): Game<Cube, Move> {
  let game = newGame(new Cube(1));
  streamCommands(source, options, (size) => {
    requireSize(size, LARGEST_PLAYABLE_SIZE);
    game = newGame(new Cube(size), options);
    return (command) => game.play([command]);
  });
  return game;
}
