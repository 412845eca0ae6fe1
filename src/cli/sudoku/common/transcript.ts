// What `sudoku play` prints through a pipe, as a result to compare.
import { decodeText } from '../../../core/text/decode.js';
import { printable } from '../../../core/text/wording.js';
import { clipper, compare, type ResultForm, type Side } from '../../exercises/compare.js';
import { reportComparison } from '../../expect.js';
import { Input } from '../../input.js';
import { COMMAND_QUESTION } from '../../prompt.js';
import type { Call, ExitCode } from '../../verb.js';

/** With a mark at each end, this is as much as a message quotes. */
const QUOTED_WIDTH = 38;

const commandsBefore = ({ rows, at }: Side): number =>
  rows.slice(0, at).filter(({ text }) => text.startsWith(COMMAND_QUESTION)).length;

export const TRANSCRIPT: ResultForm = {
  kind: 'transcript',
  rowEnd: new RegExp(`(?<=${COMMAND_QUESTION})`),
  place(at, rows) {
    const command = commandsBefore({ rows, at });
    return command === 0 ? 'before the first command' : `after command ${command}`;
  },
};

/** Prints the verdict of `play --expect`. */
export function compareTranscript(call: Call, transcript: string): ExitCode {
  const file = new Input(call.text('expect'), 'file');
  const found = compare(
    TRANSCRIPT,
    transcript,
    file.read((source) => decodeText(source)),
  );
  const [ours, theirs] = [found?.expected, found?.actual].map((side) => side?.rows.at(side.at));
  const shown = found && !call.has('json') ? clipper(found, QUOTED_WIDTH) : printable;
  const difference = found && {
    command: commandsBefore(found.expected),
    result: ours && shown(ours.text),
    expected: theirs && shown(theirs.text),
    line: (theirs ?? found.actual.rows.at(-1))?.number ?? 1,
  };
  return reportComparison(call, file, difference, ['command']);
}
