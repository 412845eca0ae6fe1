import { expect, test } from 'vitest';
import { Random } from './random.js';

const firstWords = (random) => [random.next(), random.next()].join();

test('a key fixes the stream, and neighbouring keys give different ones', () => {
  expect(firstWords(new Random('a', 1))).toBe(firstWords(new Random('a', 1)));
  const streams = Array.from({ length: 20_000 }, (_, index) =>
    firstWords(Random.forPuzzle({ seed: 's', index })),
  );
  expect(new Set(streams).size).toBe(streams.length);
});

test('shuffles are uniform, even as the first use of each stream', () => {
  const counts = new Map();
  for (let index = 0; index < 24_000; index++) {
    const order = new Random('s', index).shuffle([0, 1, 2, 3]).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(counts.size).toBe(24);
  expect(chiSquared).toBeLessThan(49.7); // 23 degrees of freedom, p = 0.001
});
