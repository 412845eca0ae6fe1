export { check, type CheckResult } from './check.js';
export { type Conflict, conflicts, forcedSquares, type OpenSquare } from './conflicts.js';
export {
  type CandidateLink,
  type CandidateRole,
  draw,
  type DrawOptions,
  type HighlightedCandidate,
  type House,
  type Overlay,
} from './draw.js';
export { parse, readAll } from './formats/read.js';
export { format, formatAll, type FormatName, type FormatOptions } from './formats/write.js';
export type { Square, SquareDigit } from './grid.js';
export type { Move } from './move.js';
export { loadGame, newGame, rules } from './rules.js';
export {
  type CountOptions,
  countSolutions,
  type PositionOptions,
  solutions,
  solve,
  type SolveOptions,
  type SolveResult,
} from './solve.js';
export { Sudoku } from './sudoku.js';
