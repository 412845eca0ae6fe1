import { expect, test, vi } from 'vitest';
import { tableFor } from './tables.js';

const TABLE = Uint8Array.from({ length: 23 }, (_, at) => at * 7);

test('a stored table is not built again', () => {
  const [store, build] = [new Map(), vi.fn(() => TABLE)];
  tableFor('t', store, build);
  expect(tableFor('t', store, build)).toEqual(TABLE);
  expect(build).toHaveBeenCalledOnce();
});

test('a table that is damaged anywhere, cut short or misnamed is built again', () => {
  const store = new Map();
  tableFor('t', store, () => TABLE);
  tableFor('other', store, () => TABLE);
  const good = store.get('t');
  const flipped = Array.from(good, (_, at) => good.with(at, good[at] ^ 0x80));
  for (const bad of [...flipped, good.subarray(0, -1), new Uint8Array(0), store.get('other')]) {
    const build = vi.fn(() => TABLE);
    tableFor('t', new Map([['t', bad]]), build);
    expect(build).toHaveBeenCalledOnce();
  }
});
