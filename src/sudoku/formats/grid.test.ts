import { expect, test } from 'vitest';
import { faultOf } from '../../../test/support/fuzz.js';
import { parse } from './read.js';

const EMPTY = ',,,,,,,,';
const ROWS = Array.from({ length: 9 }, (_, row) =>
  Array(9)
    .fill('')
    .with(row, row + 1)
    .join(),
);

test('empty spreadsheet rows above and below a grid are margins', () => {
  const sheet = [`Sunday puzzle${EMPTY}`, EMPTY, ...ROWS, EMPTY, EMPTY];
  expect(parse(sheet.join('\n')).toString()).toBe(parse(ROWS.join('\n')).toString());
});

test('an empty row that could be a margin or a row of the grid is refused', () => {
  expect(faultOf(() => parse([EMPTY, ...ROWS.slice(1), EMPTY].join('\n'))).message).toMatch(/10 rows/);
});

test('a sparse row with one bad field is a fault in that row, not a title', () => {
  const sheet = [EMPTY, ...ROWS.with(0, '1,,,,#N/A,,,,')].join('\n');
  expect(faultOf(() => parse(sheet))).toMatchObject({ line: 2, message: expect.stringContaining('#N/A') });
});
