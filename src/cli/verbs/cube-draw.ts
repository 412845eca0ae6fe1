import { check } from '../../cube/check.js';
import { type Cube, LARGEST_PLAYABLE_SIZE, LARGEST_SIZE } from '../../cube/cube.js';
import { draw } from '../../cube/draw.js';
import { readRecords, toCube } from '../../cube/read.js';
import { choose } from '../choose.js';
import { roomyWidth, showNet } from '../cube/display.js';
import { LOWERCASE_OPTION } from '../cube/options.js';
import { scrambledCube } from '../cube/scramble.js';
import { inputsOf } from '../input.js';
import { tell } from '../messages.js';
import { Output } from '../output.js';
import { type Call, EXIT, JSON_OPTION, OUTPUT_OPTION, type Verb } from '../verb.js';

function cubeOf(call: Call): Cube {
  const size = call.number('size', 1, LARGEST_SIZE);
  if (!call.has('scramble')) {
    const wanted = call.number('puzzle', 1);
    return inputsOf(call.inputs)[0].read((source, options) =>
      toCube(choose(readRecords(source, { ...options, size }), wanted)),
    );
  }
  call.allowOneOf('scramble', 'puzzle');
  return scrambledCube(call, size);
}

/** The stickers of the first problem that has any. */
function problemStickers(cube: Cube): readonly number[] {
  const { problems } = check(cube);
  const problem = problems.find(({ stickers }) => stickers.length > 0) ?? problems.at(0);
  tell(problem?.message ?? 'the cube is legal, so nothing is marked');
  return problem?.stickers ?? [];
}

export const verb: Verb = {
  summary: 'Draw the net: in colour on a terminal, or else as SVG',
  inputs: '[INPUT]',
  details: 'INPUT is a state, in any form that cube check reads. It need not be legal.',
  options: {
    scramble: { value: 'MOVES', help: 'draw a solved cube after these moves' },
    size: { value: 'N', help: 'layers of the cube (default: as the stickers say, or 3 with --scramble)' },
    ...LOWERCASE_OPTION,
    puzzle: { value: 'N', help: 'which cube of many, from 1' },
    check: { help: 'mark the stickers of the first problem that cube check finds' },
    format: { value: 'FORMAT', help: 'svg or text (default: text on a terminal, or else svg)' },
    labels: { help: "write each sticker's letter on it in the SVG" },
    monochrome: { help: 'use letters and greys, and no colour' },
    width: { value: 'PIXELS', help: 'the width of the SVG' },
    title: { value: 'TEXT', help: 'a name for screen readers and tooltips' },
    ...OUTPUT_OPTION,
    ...JSON_OPTION,
  },
  examples: [`cube draw --scramble "R U R' U'"`, 'cube draw result.txt --check -o net.svg'],
  run(call) {
    call.allowOneOf('format', 'json');
    const format = call.has('json') ? 'svg' : call.choice('format', ['svg', 'text']);
    const width = call.number('width', 16, 10_000);
    const monochrome = call.has('monochrome');
    const cube = cubeOf(call);
    const outline = call.has('check') ? problemStickers(cube) : [];
    const output = new Output(call.text('output'));
    if (format ? format === 'text' : output.terminal) {
      const columns = output.terminal ? undefined : roomyWidth(LARGEST_PLAYABLE_SIZE);
      output.write(
        `${showNet(cube, { colour: output.colour && !monochrome, columns, headings: output.terminal, marked: outline })}\n`,
      );
    } else {
      const labels = call.has('labels') || undefined;
      const svg = draw(cube, { width, title: call.text('title'), outline, labels, monochrome });
      output.write(`${call.has('json') ? JSON.stringify({ svg }) : svg}\n`);
    }
    output.close();
    return EXIT.done;
  },
};
