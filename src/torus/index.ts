export { check, type CheckResult, type PlacedTile } from './check.js';
export { tileColours } from './colours.js';
export { draw, type DrawOptions } from './draw.js';
export { fromRows, writeResult } from './formats/rows.js';
export type { RunResult } from './formats/run-file.js';
export { type MoveList, toSixteenId, writeRun } from './formats/write.js';
export { generate, type GenerateOptions, type GenerateResult, generateRun } from './generate.js';
export { type GoalOptions, isSolved } from './goal.js';
export { type HintResult, hint, type HintOptions, type HintStep } from './hint.js';
export { homesOf } from './homes.js';
export { describeMove, type Move, writeMove } from './move.js';
export { compare, type Difference, parse, readAll, run, runAll } from './read.js';
export { gameFromRun, loadGame, newGame, rules } from './rules.js';
export {
  solve,
  type SolveOptions,
  type SolveResult,
  type StreamedSolution,
  streamSolution,
} from './solve.js';
export type { Tile } from './tile.js';
export type { Shape, TilePlace, Torus } from './torus.js';
