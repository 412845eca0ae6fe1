export type { Command, Rotate, Shrink, TurnOptions } from './command.js';
export { run, type RunResult } from './commands-file.js';
export { Cube, type StickerPlace } from './cube.js';
export { toFacelets } from './facelets.js';
export { compare, type Difference, writeResult } from './result-file.js';
export { gameFromRun, loadGame, type Move, newGame, rules } from './rules.js';
