import { parentPort } from 'node:worker_threads';
import { tableCache } from '../../node/table-cache.js';
import type { Order } from '../batch.js';
import { type Answer, answerForLater, type Task, unpack } from '../task.js';
import { loadVerbFile } from '../verb-files.js';

let answer: ((item: unknown) => Answer) | undefined;

parentPort?.on('message', ({ verb, settings, look, batch }: Order<unknown, unknown>) => {
  answer ??= (loadVerbFile(verb).task as Task<unknown, unknown>)(settings, { ...look, tables: tableCache });
  parentPort?.postMessage(answerForLater(answer, unpack(batch), look));
});
