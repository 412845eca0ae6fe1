import { InputError } from '../../core/input-error.js';
import { onlyEntry } from '../../core/text/lines.js';
import { withProgress } from '../../sudoku/model/position.js';
import { readRecords, type SudokuRecord, toSudoku } from '../../sudoku/formats/read.js';
import { hint, type HintOptions } from '../../sudoku/play/hint.js';
import { checkedChoice, REVEALS_AND_CELL } from '../../sudoku/play/reveal.js';
import { techniques, variantTechniques } from '../../sudoku/solver/explain.js';
import { answerAll, BATCH_OPTIONS } from '../batch.js';
import { Input } from '../input.js';
import { STEPS_BUDGET_OPTION, budgetOf, withProgressBar } from './common/budget.js';
import { FULL_MARKS_OPTION } from './common/options.js';
import { OPEN_OPTION, type Opening, openingOf, withOpened } from './common/proofs.js';
import { hintLines, inEureka, isEureka, NOTATION_OPTION } from './common/steps.js';
import type { Task } from '../task.js';
import type { Verb } from '../verb.js';

export const task: Task<
  SudokuRecord,
  HintOptions & { progress?: SudokuRecord; opening: Opening; eureka: boolean }
> =
  ({ progress, opening, eureka, ...options }, context) =>
  (record) => {
    const found = hint(
      toSudoku(progress ? withProgress(record, progress) : record),
      withProgressBar(options, context),
    );
    const result = withOpened(eureka ? inEureka(found) : found, opening);
    const text = context.json ? JSON.stringify(result) : hintLines(result, options.reveal).join('\n');
    return { text, no: result.reason !== undefined && !result.solved };
  };

export const verb: Verb = {
  summary: 'Give the easiest next step, or point out a mistake',
  inputs: '[INPUT…]',
  details: 'Without pencil marks it goes on to the next placement, with only the steps that this needs.',
  options: {
    reveal: { value: 'DEPTH', help: 'where, technique, step (the default), or cell for just one digit' },
    all: { help: 'list every step that can be taken now' },
    only: { value: 'T,…', help: 'use no techniques but these, from "sudoku explain --list"' },
    without: { value: 'T,…', help: 'use none of these techniques' },
    ...NOTATION_OPTION,
    progress: { value: 'GRID', help: "the puzzle with the player's digits in it" },
    ...OPEN_OPTION,
    ...FULL_MARKS_OPTION,
    ...STEPS_BUDGET_OPTION,
    ...BATCH_OPTIONS,
  },
  examples: [
    'sudoku hint examples/sudoku.txt --reveal where',
    'sudoku hint examples/sudoku.txt --all --only naked-single',
  ],
  run(call) {
    const progress = call.has('progress')
      ? new Input(call.text('progress')).read((source, options) =>
          onlyEntry(readRecords(source, { ...options, isSizeKnown: true }), 'a grid'),
        )
      : undefined;
    const settings = {
      reveal: call.choice('reveal', REVEALS_AND_CELL) ?? 'step',
      all: call.has('all'),
      only: call.text('only'),
      without: call.text('without'),
      eureka: isEureka(call),
      fullMarks: call.has('full-marks'),
      progress,
      budget: budgetOf(call),
      opening: openingOf(call),
    };
    const stray = ['notation', 'open'].find((name) => call.has(name));
    if (stray && settings.reveal !== 'step')
      throw new InputError('ambiguous', `--${stray} is for a whole step; expected --reveal step`);
    // A bad choice is refused once, and not for each puzzle.
    checkedChoice(settings, [...techniques(), ...variantTechniques()]);
    return answerAll(call, readRecords, { task, settings, spaced: true });
  },
};
