import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay, rowsOf } from '../../../test/support/torus.js';
import { merged } from './merge.js';
import { moveOf, shiftOf } from './problem.js';

const written = (shifts) => Array.from(shifts, moveOf).map(({ direction, index }) => direction + index);

test.each([
  ['L0 L1 R0', 'L1'],
  ['L0 L0 L0', 'R0 R0'],
  ['L0 U1 L2 R2 D1 L0', 'L0 L0'],
  ['U0 L1 U3 U3 U3 R1 D0', ''],
  ['L0 U0 R0', 'L0 U0 R0'],
])('on 3×5, %s comes down to "%s"', (moves, expected) => {
  const shifts = moves.split(' ').map((move) => shiftOf('LRUD'.indexOf(move[0]), Number(move[1])));
  expect(written(merged({ rows: 3, columns: 5 }, shifts)).join(' ')).toBe(expected);
});

test('merged shifts have the same effect, and cannot be merged further', () => {
  const side = fc.integer({ min: 2, max: 5 });
  fc.assert(
    fc.property(side, side, fc.array(fc.nat(7), { maxLength: 300, size: 'max' }), (rows, columns, shifts) => {
      const short = merged({ rows, columns }, shifts);
      const start = rowsOf(rows, columns);
      expect(replay(start, written(short))).toEqual(replay(start, written(shifts)));
      expect(merged({ rows, columns }, short)).toHaveLength(short.length);
    }),
  );
});
