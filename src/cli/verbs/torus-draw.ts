import { check } from '../../torus/check.js';
import { draw } from '../../torus/draw.js';
import type { GoalOptions } from '../../torus/goal.js';
import { readAll } from '../../torus/read.js';
import type { TilePlace, Torus } from '../../torus/torus.js';
import { choose } from '../choose.js';
import { inputsOf } from '../input.js';
import { tell } from '../messages.js';
import { Output } from '../output.js';
import { GOAL_OPTION, goalOption } from '../torus/options.js';
import { EXIT, JSON_OPTION, OUTPUT_OPTION, type Verb } from '../verb.js';

function tilesToSwap(board: Torus, goal: GoalOptions): readonly TilePlace[] {
  const { reason, swap = [] } = check(board, goal);
  tell(reason ?? 'the board is solvable, so nothing is marked');
  return swap;
}

export const verb: Verb = {
  summary: 'Draw a board as SVG, each tile coloured by where it belongs',
  inputs: '[INPUT]',
  details: 'INPUT is a board in any form that torus check reads. It need not be solvable.',
  options: {
    ...GOAL_OPTION,
    puzzle: { value: 'N', help: 'which board of many, from 1' },
    check: { help: 'mark the two tiles whose swap would mend an unsolvable board' },
    width: { value: 'PIXELS', help: 'the width of the picture' },
    title: { value: 'TEXT', help: 'a name for screen readers and tooltips' },
    ...OUTPUT_OPTION,
    ...JSON_OPTION,
  },
  examples: ['torus draw examples/torus.txt -o board.svg', 'torus draw "0 1 2/3 4 5/7 6 8" --check'],
  run(call) {
    const wanted = call.number('puzzle', 1);
    const width = call.number('width', 16, 10_000);
    const goal = goalOption(call);
    const board = inputsOf(call.inputs)[0].read((source, options) =>
      choose(readAll(source, options), wanted),
    );
    const outline = call.has('check') ? tilesToSwap(board, goal) : [];
    const svg = draw(board, { ...goal, width, title: call.text('title'), outline });
    const output = new Output(call.text('output'));
    output.write(`${call.has('json') ? JSON.stringify({ svg }) : svg}\n`);
    output.close();
    return EXIT.done;
  },
};
