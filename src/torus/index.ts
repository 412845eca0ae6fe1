export { fromRows, writeResult } from './formats/rows.js';
export type { RunResult } from './formats/run-file.js';
export { type GoalOptions, isSolved } from './goal.js';
export type { Move } from './move.js';
export { compare, type Difference, parse, readAll, run, runAll } from './read.js';
export { gameFromRun, loadGame, newGame, rules } from './rules.js';
export type { Tile } from './tile.js';
export { type TilePlace, Torus } from './torus.js';
