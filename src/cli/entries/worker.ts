import { tableCache } from '../../node/table-cache.js';
import type { Order } from '../batch.js';
import { type Answer, answerBatch, type Answers, type Task } from '../task.js';
import { loadVerbFile } from '../verb-files.js';

let answer: ((item: unknown) => Answer) | undefined;

export function work({ verb, settings, look, batch }: Order<unknown, unknown>): Answers {
  answer ??= (loadVerbFile(verb).task as Task<unknown, unknown>)(settings, { ...look, tables: tableCache });
  return answerBatch(answer, batch, look);
}
