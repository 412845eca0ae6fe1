export { check, type CheckResult, type Problem } from './check.js';
export type { Command, Rotate, Shrink, TurnOptions } from './command.js';
export { run, type RunResult } from './commands-file.js';
export { Cube, type StickerPlace } from './cube.js';
export { draw, type DrawOptions } from './draw.js';
export { type Paint, stickerPaints } from './drawing/paints.js';
export { toFacelets } from './facelets.js';
export {
  generate,
  generateCommands,
  type GenerateCommandsOptions,
  type GenerateOptions,
  type GenerateResult,
} from './generate.js';
export { type HintResult, hint, type HintOptions, type HintStep } from './hint.js';
export { layersOf, type TurningLayers, turnOfDrag, turnsOf } from './motion.js';
export type { Algorithm } from './notation/algorithm.js';
export { apply } from './notation/apply.js';
export { describeTurn } from './notation/describe.js';
export { type AlgorithmOptions, type NotationOptions, parseAlgorithm } from './notation/parse.js';
export { type FaceFamily, type Family, type Turn, writeTurn } from './notation/turn.js';
export { readGame, type ReadGameOptions } from './open-game.js';
export { parse, type ParseOptions, readAll } from './read.js';
export { compare, type Difference, writeResult } from './result-file.js';
export { gameFromRun, type GameOptions, loadGame, type Move, newGame, rules, type Turns } from './rules.js';
export { solve, type SolveOptions, type SolveResult, streamSolution } from './solve.js';
export type { Stage, StageName } from './solver/stages.js';
