// The slips that the cube and the torus share: both push a numbered row or column one of four ways.
import { splitWords } from '../../core/text/words.js';
import { asLines, type Slip, type SlipName } from './exercise.js';

export type Way = 'left' | 'right' | 'up' | 'down';

export interface Push {
  readonly way: Way;
  readonly index: number;
}

export interface LineSlip {
  readonly name: SlipName;
  readonly text: string;
  /** What the program does in its place, if anything. `lines` is how many such rows or columns there are. */
  readonly misread: (push: Push, lines: number) => Push | undefined;
}

const misdirected = (name: SlipName, text: string, ways: Partial<Record<Way, Way>>): LineSlip => ({
  name,
  text,
  misread: ({ way, index }) => ({ way: ways[way] ?? way, index }),
});

const reversed = (which: string, ways: Partial<Record<Way, Way>>): LineSlip =>
  misdirected('direction-reversed', `a direction is reversed: ${which}`, ways);

const exchanged = (ways: Record<Way, Way>): LineSlip =>
  misdirected('rows-and-columns-exchanged', 'rows and columns are exchanged', ways);

const fromOne = (misread: LineSlip['misread']): LineSlip => ({
  name: 'counting-from-1',
  text: 'it is counting from 1, and rows and columns count from 0',
  misread,
});

/** A program that moves rightly, but writes each board or face of its result a column a line. */
export const transposing = <Start, Command>(
  answer: Slip<Start, Command>['answer'],
): Slip<Start, Command> => ({
  name: 'rows-and-columns-exchanged',
  text: 'rows and columns are exchanged in writing the result',
  answer: (script) =>
    answer(script).replace(/(?:.+\n)+/g, (grid) => {
      const rows = grid.trimEnd().split('\n').map(splitWords);
      return asLines(rows[0].map((_, column) => rows.map((row) => row[column]).join(' ')));
    }),
});

export const LINE_SLIPS: readonly LineSlip[] = [
  reversed('rows move the wrong way', { left: 'right', right: 'left' }),
  reversed('columns move the wrong way', { up: 'down', down: 'up' }),
  reversed('rows and columns move the wrong way', { left: 'right', right: 'left', up: 'down', down: 'up' }),
  reversed('left moves right', { left: 'right' }),
  reversed('right moves left', { right: 'left' }),
  reversed('up moves down', { up: 'down' }),
  reversed('down moves up', { down: 'up' }),
  exchanged({ left: 'up', up: 'left', right: 'down', down: 'right' }),
  exchanged({ left: 'down', down: 'left', right: 'up', up: 'right' }),
  // In Python, index −1 is the last. Elsewhere a careful program skips it.
  fromOne(({ way, index }, lines) => ({ way, index: (index + lines - 1) % lines })),
  fromOne(({ way, index }) => (index > 0 ? { way, index: index - 1 } : undefined)),
  fromOne(({ way, index }) => ({ way, index: Math.max(0, index - 1) })),
  fromOne(({ way, index }, lines) => ({ way, index: (index + 1) % lines })),
];
