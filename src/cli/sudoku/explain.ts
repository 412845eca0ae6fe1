import { counted } from '../../core/text/wording.js';
import { explain, techniques, variantTechniques } from '../../sudoku/solver/explain.js';
import { readRecords, type SudokuRecord, toSudoku } from '../../sudoku/formats/read.js';
import type { MarkOptions } from '../../sudoku/solver/standing.js';
import type { BudgetOptions } from '../../sudoku/solver/general/effort.js';
import { answerAll, BATCH_OPTIONS } from '../batch.js';
import { columns } from '../help.js';
import { Output } from '../output.js';
import { STEPS_BUDGET_OPTION, budgetOf, withProgressBar } from './common/budget.js';
import { FULL_MARKS_OPTION } from './common/options.js';
import { OPEN_OPTION, type Opening, openingOf, withOpened } from './common/proofs.js';
import { inEureka, isEureka, NOTATION_OPTION, stepLines } from './common/steps.js';
import type { Task } from '../task.js';
import { type Call, EXIT, type ExitCode, type Verb } from '../verb.js';

export const task: Task<SudokuRecord, MarkOptions & BudgetOptions & { opening: Opening; eureka: boolean }> =
  ({ opening, eureka, ...options }, context) =>
  (record) => {
    const found = explain(toSudoku(record), withProgressBar(options, context));
    const result = withOpened(eureka ? inEureka(found) : found, opening);
    const { solved, steps, reason } = result;
    const text = context.json
      ? JSON.stringify(result)
      : [...stepLines(steps), reason ?? `Solved in ${counted(steps.length, 'step')}.`].join('\n');
    return { text, no: !solved };
  };

function list(call: Call): ExitCode {
  for (const name of ['notation', 'open']) call.allowOneOf('list', name);
  const output = new Output(call.text('output'));
  const all = [...techniques(), ...variantTechniques()];
  const plain = output.terminal
    ? columns(all.map(({ name, title }) => [name, title]))
    : all.map(({ name }) => name);
  output.write(`${(call.has('json') ? all.map((each) => JSON.stringify(each)) : plain).join('\n')}\n`);
  output.close();
  return EXIT.done;
}

export const verb: Verb = {
  summary: 'Solve by logic, and give the reason for every step',
  inputs: '[INPUT…]',
  options: {
    list: { help: 'list the classic techniques, the easiest first, then those of variants' },
    ...NOTATION_OPTION,
    ...OPEN_OPTION,
    ...FULL_MARKS_OPTION,
    ...STEPS_BUDGET_OPTION,
    ...BATCH_OPTIONS,
  },
  examples: ['sudoku explain examples/sudoku.txt', 'sudoku explain --list'],
  run: (call) =>
    call.has('list')
      ? list(call)
      : answerAll(call, readRecords, {
          task,
          settings: {
            fullMarks: call.has('full-marks'),
            budget: budgetOf(call),
            opening: openingOf(call),
            eureka: isEureka(call),
          },
          spaced: true,
        }),
};
