import { check, type CheckResult } from '../../cube/check.js';
import { LARGEST_SIZE } from '../../cube/cube.js';
import { type CubeRecord, readRecords, toCube } from '../../cube/read.js';
import { answerAll, BATCH_OPTIONS } from '../batch.js';
import type { Task } from '../task.js';
import type { Verb } from '../verb.js';

/** A pipe gets one line for each cube, so that its lines match the input's. */
function report({ legal, problems }: CheckResult, terminal: boolean): string {
  if (legal) return 'legal';
  const messages = problems.map(({ message }) => message);
  return terminal ? ['illegal:', ...messages].join('\n  - ') : `illegal: ${messages.join(' | ')}`;
}

export const task: Task<CubeRecord, undefined> =
  (_, { json, terminal }) =>
  (record) => {
    const result = check(toCube(record));
    return { text: json ? JSON.stringify(result) : report(result, terminal), no: !result.legal };
  };

export const verb: Verb = {
  summary: 'say whether turning can solve a cube, and if not, why',
  inputs: '[INPUT…]',
  details:
    'INPUT is a facelet string (faces U R F D L B, each row by row), the same in colour letters, a net or a result file.',
  options: {
    size: { value: 'N', help: 'layers of each cube (default: as the stickers say)' },
    ...BATCH_OPTIONS,
  },
  examples: [
    'cube check UUUUURUUURURRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB',
    'cube check result.txt --json',
  ],
  run(call) {
    const size = call.number('size', 1, LARGEST_SIZE);
    return answerAll(call, (source, options) => readRecords(source, { ...options, size }), {
      task,
      settings: undefined,
    });
  },
};
