import { expect, test } from 'vitest';
import { Random } from '../../core/random.js';
import { fewest } from './fewest.js';

function leastOf(whole, fails) {
  const search = fewest(whole);
  let least = whole;
  for (let next = search.next(); !next.done; next = search.next(least === next.value)) {
    expect(next.value.length).toBeLessThan(least.length);
    if (fails(next.value)) least = next.value;
  }
  return least;
}

test('it finds the fewest commands, whichever selections fail', () => {
  const whole = [1, 2, 4, 8, 16, 32, 64];
  const random = new Random('fewest');
  const lengthOf = (bits) => whole.filter((bit) => bits & bit).length;
  for (let round = 0; round < 40; round++) {
    const failing = [127, ...Array.from({ length: round % 8 }, () => random.below(128))];
    const least = leastOf(whole, (some) => failing.includes(some.reduce((sum, bit) => sum + bit, 0)));
    expect(least).toHaveLength(Math.min(...failing.map(lengthOf)));
  }
});

test('one bad command among a thousand is found in a few runs', () => {
  let runs = 0;
  const whole = Array.from({ length: 1000 }, (_, at) => at);
  expect(leastOf(whole, (some) => ++runs && some.includes(617))).toEqual([617]);
  expect(runs).toBeLessThan(25);
});
