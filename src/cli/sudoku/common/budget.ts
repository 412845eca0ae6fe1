import type { TableOptions } from '../../../core/tables.js';
import { type BudgetOptions, MOST_BUDGET } from '../../../sudoku/solver/general/effort.js';
import type { Call, Options } from '../../verb.js';

export const BUDGET_OPTION = {
  budget: { value: 'N', help: 'give up on a variant after about N tenths of a second' },
} satisfies Options;

/** For the verbs that look for steps, where a classic puzzle can take long too. */
export const STEPS_BUDGET_OPTION = {
  budget: {
    value: 'N',
    help: 'give up on a variant, or on nested chains, after about N tenths of a second',
  },
} satisfies Options;

export const budgetOf = (call: Call): number | undefined => call.number('budget', 1, MOST_BUDGET);

/** The options, with a long search drawn on the progress bar. */
export const withProgressBar = <Settings extends BudgetOptions>(
  options: Settings,
  { onProgress }: TableOptions,
): Settings => ({
  ...options,
  onProgress: ({ fraction }) => onProgress?.({ task: 'searching; Ctrl-C stops', done: fraction, total: 1 }),
});
