export { type Conflict, conflicts, forcedSquares, type OpenSquare } from './conflicts.js';
export { parse, readAll } from './formats/read.js';
export type { Square, SquareDigit } from './grid.js';
export type { Move } from './move.js';
export { loadGame, newGame, rules } from './rules.js';
export { Sudoku } from './sudoku.js';
