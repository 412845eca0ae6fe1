export { check, type CheckResult } from './check.js';
export { candidates, type Conflict, conflicts, forcedSquares, type OpenSquare } from './conflicts.js';
export { DIFFICULTIES } from './difficulty.js';
export {
  type CandidateLink,
  type CandidateRole,
  draw,
  type DrawOptions,
  type HighlightedCandidate,
  type Overlay,
} from './draw.js';
export { explain, type ExplainResult, type TechniqueInfo, techniques } from './explain.js';
export { parse, readAll } from './formats/read.js';
export { format, formatAll, type FormatName, type FormatOptions } from './formats/write.js';
export { generate, type GenerateResult, type GenerateOptions } from './generate.js';
export { SYMMETRIES, type Symmetry } from './generator/symmetry.js';
export { type Difficulty, type Grade, grade, type GradeResult, type NoGrade } from './grade.js';
export type { House, Square, SquareDigit } from './grid.js';
export { hint, type HintOptions, type HintResult, type HintStep, type Reveal, REVEALS } from './hint.js';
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
export type { MarkOptions, Mistake } from './standing.js';
export type { Step } from './step.js';
export type { Sudoku } from './sudoku.js';
