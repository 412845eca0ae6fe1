// What the puzzle offers. `index.ts` puts the checks of arguments in front of it.
export { check, type CheckResult, type PlacedTile } from './solver/check.js';
export { tileColours } from './draw/colours.js';
export { draw, type DrawOptions } from './draw/draw.js';
export { fromRows, writeResult } from './formats/rows.js';
export type { Recording } from './formats/loopover.js';
export { type Notation, type NotationOptions, writeMoves } from './formats/notation.js';
export type { MethodOptions } from './methods/course.js';
export { type MethodResult, solveByMethod } from './methods/solve.js';
export type { MethodName, MethodStage, StagePart } from './methods/stage.js';
export type { Metric } from './solver/problem.js';
export type { RunOptions, RunResult } from './formats/run-file.js';
export { type MoveList, toSixteenId, writeRun } from './formats/write.js';
export { generate, type GenerateOptions, type GenerateResult, generateRun } from './generate/generate.js';
export { type GoalOptions, isSolved } from './model/goal.js';
export { type HintResult, hint, type HintOptions, type HintStep } from './play/hint.js';
export { homesOf } from './model/homes.js';
export { describeMove, type Move, writeMove } from './model/move.js';
export { compare, type Difference, parse, readAll, run, runAll } from './formats/read.js';
export { gameFromRun, type GameFromRunOptions, loadGame, newGame, rules } from './play/rules.js';
export {
  solve,
  type SolveOptions,
  type SolveResult,
  type StreamedSolution,
  streamSolution,
} from './solver/solve.js';
export type { Tile } from './model/tile.js';
export type { Shape, TilePlace, Torus } from './model/torus.js';
