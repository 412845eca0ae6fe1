import { expect, test } from 'vitest';
import { compare, describe, sideBySide } from './compare.js';

const grid = { kind: 'grid', place: (row) => `row ${row}` };
const transcript = { ...grid, kind: 'transcript' };
const reason = (expected, actual, form = grid) => {
  const difference = compare(form, expected, actual);
  return difference && describe(form, difference);
};

test.each([
  ' 1  12 \r\n 3   4',
  'File name:1 12\n3 4\n',
  'Enter a file (such as run1.txt): 1 12\n3 4\n',
  'Имя файла? \nThe board after 2 moves\n\n1 12\n3 4\n',
  'FILE NAME 1 12\n3 4\n',
  'Torus v1.0\n-----\nfile=1 12\n3 4\n',
  'Size: 2\nMoves: 1\n1 12\n3 4\n',
  'File name: 1\n12\n3\n4\n',
  '> 1\t12\n\x1b[1m3\x1b[0m\t4\n',
])('%j is the board', (actual) => {
  expect(reason('1 12\n3 4\n', actual)).toBeUndefined();
});

test.each([
  ['11 2\n3 4\n', 'row 0: expected "1 12", got "11 2"'],
  ['File name: 1 12\n3 40\n', 'row 1: expected "3 4", got "3 40"'],
  ['12 1\n3 4\n1 12\n3 4\n', 'row 0: expected "1 12", got "12 1"'],
  ['File name: 12 1\n1 12\n3 4\n', 'row 0: expected "1 12", got "12 1"'],
  ['File name: 1\n3\n', 'row 0: expected "1 12", got "1"'],
  ['7\n1 12\n3 4\n', 'row 0: expected "1 12", got "7"'],
  ['1 12\n', 'row 1: expected "3 4", but the result has ended'],
  ['1 12\n3 4\nDone', 'the result should have ended, but goes on with "Done"'],
  ['', 'the result is empty'],
])('%j is not', (actual, message) => {
  expect(reason('1 12\n3 4\n', actual)).toBe(message);
});

test('tiles that look like a prompt or a comment are compared', () => {
  expect(reason('a b\nc d\n', 'ab\ncd\n')).toBeUndefined();
  expect(reason('# A\nB C\n', '# B\nB C\n')).toMatch(/^row 0/);
  expect(reason('> A\nB C\n', 'A\nB C\n')).toMatch(/^row 0/);
  expect(reason('ab\n1 2\n', 'ba\n1 2\n')).toMatch(/^row 0/);
});

test('a result that is all words is no prompt, but may follow one', () => {
  expect(reason('ERROR: no file\n', 'ERROR: no board\n')).toMatch(/^row 0/);
  expect(reason('ERROR: no file\n', 'File name: ERROR: no file\n')).toBeUndefined();
  expect(reason('Unsolvable\n', 'File name: Solvable\n')).toMatch(/^row 0/);
});

test('in a transcript the marks count, and the spaces do not', () => {
  expect(reason('53.\nSquare 1,2 set.\n', '5 3 . Square 1, 2 set.', transcript)).toBeUndefined();
  expect(reason('53.\nSquare 1,2 set.\n', '53.\nSquare 1 2 set.', transcript)).toMatch(/^row 1/);
});

test('a row is set beside its own, even if it is cut short or shares a line with the question', () => {
  const form = { ...transcript, rowEnd: /(?<=Next:)/ };
  expect(reason('53.\nNext:\nSet.\n531\n', '53.\nNext: Set\n531\n', form)).toBe(
    'row 2: expected "Set.", got "Set"',
  );
  expect(reason('1 12\n3 4\n', '1 12 1\n3 4 3\n')).toBe('row 0: expected "1 12", got "1 12 1"');
});

test('large results are shown round their first difference', () => {
  const rows = Array.from({ length: 100 }, () => '0 '.repeat(100));
  const wrong = rows.with(60, `${'0 '.repeat(70)}7 ${'0 '.repeat(29)}`);
  const lines = sideBySide(grid, compare(grid, rows.join('\n'), wrong.join('\n')));
  expect(lines.filter((line) => line.includes('≠'))).toEqual([expect.stringContaining('7')]);
  expect(lines.length).toBeLessThan(30);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(90);
});
