import { tableCache } from '../../node/table-cache.js';
import type { Order } from '../batch.js';
import { type Answer, answerBatch, encode, type EncodedAnswers, type Task, unpack } from '../task.js';
import { loadVerbFile } from '../verb-files.js';

let answer: ((item: unknown) => Answer) | undefined;

export function work({ verb, settings, look, batch }: Order<unknown, unknown>): EncodedAnswers {
  answer ??= (loadVerbFile(verb).task as Task<unknown, unknown>)(settings, { ...look, tables: tableCache });
  return encode(answerBatch(answer, unpack(batch), look));
}
