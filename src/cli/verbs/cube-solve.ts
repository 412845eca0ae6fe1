import { LARGEST_PLAYABLE_SIZE, requireSize } from '../../cube/cube.js';
import { toFacelets } from '../../cube/facelets.js';
import { type CubeRecord, readRecords, toCube } from '../../cube/read.js';
import { solve, type SolveOptions, type SolveResult } from '../../cube/solve.js';
import { answerAll, answerFeeds, BATCH_OPTIONS } from '../batch.js';
import { LOWERCASE_OPTION } from '../cube/options.js';
import { scrambledCube } from '../cube/scramble.js';
import type { Task } from '../task.js';
import type { Verb } from '../verb.js';

/** A pipe gets one line for each cube, so that its lines match the input's. */
function lineOf({ solution, problems }: SolveResult, terminal: boolean): string {
  if (!problems) return solution ?? 'none';
  const messages = problems.map(({ message }) => message);
  return terminal ? ['illegal:', ...messages].join('\n  - ') : `illegal: ${messages.join(' | ')}`;
}

export const task: Task<CubeRecord, Pick<SolveOptions, 'maxLength'>> =
  ({ maxLength }, { json, terminal, tables, onProgress }) =>
  (record) => {
    const result = solve(toCube(record), { maxLength, tables, onProgress });
    const solvedAlready = terminal && !json && result.length === 0 ? 'the cube is solved already' : undefined;
    return {
      text: json ? JSON.stringify(result) : lineOf(result, terminal),
      no: result.solution === null,
      note: result.reason ?? solvedAlready,
    };
  };

export const verb: Verb = {
  summary: 'Find moves that solve a cube',
  inputs: '[INPUT…]',
  details: `INPUT is a state, as "cube check" reads it. Prints a line of moves for each cube.
A 2×2×2 gets a shortest solution, and so does a 3×3×3 within 8 moves of solved.`,
  options: {
    scramble: {
      value: 'MOVES',
      help: 'solve the cube that these moves, this link or this file of moves makes',
    },
    size: { value: 'N', help: 'layers of each cube (default: as the stickers say, or 3 for a scramble)' },
    'max-length': {
      value: 'L',
      help: 'use at most L face turns (default: 20, or 21 if that would take long)',
    },
    ...LOWERCASE_OPTION,
    ...BATCH_OPTIONS,
  },
  examples: [
    `cube solve --scramble "R U R' U'"`,
    'cube solve DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD',
    'cube solve cubes.txt --max-length 21 -o solutions.txt',
  ],
  run(call) {
    const size = call.number('size', 1);
    if (size !== undefined) requireSize(size, LARGEST_PLAYABLE_SIZE);
    const job = { task, settings: { maxLength: call.number('max-length', 0) } };
    if (call.has('scramble'))
      return answerFeeds(call, job, [
        { entries: [{ line: 1, value: toFacelets(scrambledCube(call, size)) }] },
      ]);
    return answerAll(call, (source, options) => readRecords(source, { ...options, size }), job);
  },
};
