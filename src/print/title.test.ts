import { expect, test } from 'vitest';
import { proseOf, titleOf } from './title.js';

test("a terminal's colours leave nothing behind", () => {
  expect(titleOf('\x1b[1;32mSun\x1b[0mday\tpuzzles')).toBe('Sunday puzzles');
  expect(proseOf('\x1b[32mOne\x1b[m\r\nTwo [32m')).toBe('One\nTwo [32m');
});
