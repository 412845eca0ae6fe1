import { draw } from '../../sudoku/draw.js';
import { readAll } from '../../sudoku/formats/read.js';
import { choose } from '../choose.js';
import { inputsOf } from '../input.js';
import { Output } from '../output.js';
import { EXIT, JSON_OPTION, OUTPUT_OPTION, type Verb } from '../verb.js';

export const verb: Verb = {
  summary: 'Draw a puzzle as SVG',
  inputs: '[INPUT]',
  options: {
    puzzle: { value: 'N', help: 'which puzzle of many, from 1' },
    candidates: { help: 'show candidates, if the puzzle has no pencil marks' },
    width: { value: 'PIXELS', help: 'the width and height of the picture' },
    title: { value: 'TEXT', help: 'a name for screen readers and tooltips' },
    ...OUTPUT_OPTION,
    ...JSON_OPTION,
  },
  examples: ['sudoku draw puzzle.sdk --candidates -o puzzle.svg'],
  run(call) {
    const wanted = call.number('puzzle', 1);
    const width = call.number('width', 16, 10_000);
    const sudoku = inputsOf(call.inputs)[0].read((source, options) =>
      choose(readAll(source, options), wanted),
    );
    const svg = draw(sudoku, { width, title: call.text('title'), candidates: call.has('candidates') });
    const output = new Output(call.text('output'));
    output.write(`${call.has('json') ? JSON.stringify({ svg }) : svg}\n`);
    output.close();
    return EXIT.done;
  },
};
