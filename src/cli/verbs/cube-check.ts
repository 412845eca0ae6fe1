import { check, type Problem } from '../../cube/check.js';
import { type Cube, LARGEST_SIZE } from '../../cube/cube.js';
import { type CubeRecord, readRecords, toCube } from '../../cube/read.js';
import { answerAll, BATCH_OPTIONS } from '../batch.js';
import { roomyWidth, showNet } from '../cube/display.js';
import type { Task } from '../task.js';
import type { Verb } from '../verb.js';

/** The largest net that fits 80 columns with a letter on each sticker. */
const LARGEST_SHOWN = 9;

/** For a person: a problem a line, and a net that points at the first. */
function showProblems(cube: Cube, problems: readonly Problem[], colour: boolean): string {
  const list = ['illegal:', ...problems.map(({ message }) => message)].join('\n  - ');
  if (cube.size > LARGEST_SHOWN) return list;
  return `${list}\n\n${showNet(cube, { colour, columns: roomyWidth(cube.size), marked: problems[0].stickers })}`;
}

export const task: Task<CubeRecord, undefined> =
  (_, { json, terminal, colour }) =>
  (record) => {
    const cube = toCube(record);
    const { legal, problems } = check(cube);
    if (json) return { text: JSON.stringify({ legal, problems }), no: !legal };
    if (legal) return { text: 'legal' };
    if (terminal) return { text: showProblems(cube, problems, colour), no: true };
    return { text: `illegal: ${problems.map(({ message }) => message).join(' | ')}`, no: true };
  };

export const verb: Verb = {
  summary: 'Say whether turning can solve a cube, and if not, why',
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
