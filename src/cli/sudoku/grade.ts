import { readRecords, type SudokuRecord, toSudoku } from '../../sudoku/formats/read.js';
import { LEVELS } from '../../sudoku/model/level.js';
import { grade, type GradeResult } from '../../sudoku/solver/grade.js';
import type { PositionOptions } from '../../sudoku/solver/solve.js';
import type { BudgetOptions } from '../../sudoku/solver/general/effort.js';
import { answerAll, BATCH_OPTIONS } from '../batch.js';
import { STEPS_BUDGET_OPTION, budgetOf, withProgressBar } from './common/budget.js';
import { CLUES_ONLY_OPTION } from './common/options.js';
import type { Task } from '../task.js';
import type { Verb } from '../verb.js';

const IN_PROGRESS =
  'the rating is for what is left after the placed digits; --clues-only rates the whole puzzle';

function textOf(result: GradeResult, isLevel: boolean, hasBudget: boolean): string {
  if (result.rating === null) return result.reason;
  if (isLevel) return `${result.level} ${LEVELS[result.level - 1]}`;
  const label = `${result.rating.toFixed(1)} ${result.difficulty}`;
  if (!result.solved)
    return `${label} (a lower bound: the known techniques do not finish this puzzle${hasBudget ? ' within the budget' : ''})`;
  return `${label} ${result.hardest ?? '(the grid is full)'}`;
}

export const task: Task<SudokuRecord, PositionOptions & BudgetOptions & { isLevel: boolean }> =
  ({ isLevel, ...options }, context) =>
  (record) => {
    const sudoku = toSudoku(record);
    const result = grade(sudoku, withProgressBar(options, context));
    const isStarted = !options.cluesOnly && sudoku.digits.some((digit, cell) => digit !== sudoku.clues[cell]);
    return {
      text: context.json ? JSON.stringify(result) : textOf(result, isLevel, options.budget !== undefined),
      no: !result.solved,
      note: isStarted && result.rating !== null ? IN_PROGRESS : undefined,
    };
  };

export const verb: Verb = {
  summary: 'Rate a puzzle on the Sudoku Explainer scale, and give its level',
  inputs: '[INPUT…]',
  details:
    'Prints the rating, the difficulty and the hardest technique needed. Easy is below 1.5, medium below 2.5, hard below 5.0, and the rest diabolical.',
  options: {
    level: {
      help: `print how hard a person finds it instead, from 1 ${LEVELS[0]} to ${LEVELS.length} ${LEVELS.at(-1)}`,
    },
    ...CLUES_ONLY_OPTION,
    ...STEPS_BUDGET_OPTION,
    ...BATCH_OPTIONS,
  },
  examples: [
    'sudoku grade 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79',
    'sudoku grade puzzles.txt --json',
  ],
  run: (call) =>
    answerAll(call, readRecords, {
      task,
      settings: { isLevel: call.has('level'), cluesOnly: call.has('clues-only'), budget: budgetOf(call) },
    }),
};
