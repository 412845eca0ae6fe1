import { expect, test } from 'vitest';
import { effort } from '../../../../test/support/effort.js';
import { miscopies, SLIP_KINDS } from '../../../../test/support/slips.js';
import { Random } from '../../../core/random.js';
import { check, countSolutions, generate, newGame, parse } from '../../index.js';

const P = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const withSymbols = (puzzle, at, symbols) =>
  puzzle.slice(0, at) + symbols + puzzle.slice(at + symbols.length);

test.each([
  ['a wrong digit that clashes with nothing', 20, '2', 'Change the 2 at r3c3 to 8.'],
  ['a wrong digit that clashes', 1, '5', 'Change the 5 at r1c2 to 3.'],
  ['a clue one square off', 4, '.7', 'Move the 7 at r1c6 to r1c5.'],
  ['a clue left out', 20, '.', 'Add 8 at r3c3.'],
  ['two neighbours swapped', 12, '91', 'Swap the 9 at r2c4 and the 1 at r2c5.'],
])('mends %s', (_, at, symbols, text) => {
  const { corrections, reason } = check(withSymbols(P, at, symbols));
  expect(corrections.slice(0, 3)).toContainEqual(expect.objectContaining({ puzzle: P, text }));
  expect(reason).toContain(text);
  expect(reason).not.toContain('missing');
  expect(corrections.filter((each) => reason.includes(each.text))).toEqual(corrections.slice(0, 3));
});

test('says which squares change', () => {
  expect(check(withSymbols(P, 4, '.7')).corrections[0]).toMatchObject({
    kind: 'one-off',
    changes: [
      { row: 1, column: 6, digit: 0 },
      { row: 1, column: 5, digit: 7 },
    ],
  });
});

/** By trying every change, with none of the product's short cuts. */
function everyCorrection(clues, puzzleOf) {
  const digits = Array.from('123456789'.slice(0, Math.sqrt(clues.length)));
  const added = Array.from(clues).flatMap((clue, at) =>
    clue === '.' ? digits.map((digit) => withSymbols(clues, at, digit)) : [],
  );
  const changed = ['wrong-digit', 'one-off', 'swapped'].flatMap((kind) => miscopies(clues, kind));
  return [...added, ...changed].filter((each) => countSolutions(puzzleOf(each), { limit: 2 }) === 1).sort();
}

test.each([{}, { size: 6 }, { size: 6, variant: 'thermo' }, { size: 6, variant: 'jigsaw' }])(
  'lists every single slip and no other in %j',
  (request) => {
    const random = new Random('corrections');
    const wanted = effort(4, 150);
    let checked = 0;
    for (let index = 0; checked < wanted && index < 10 * wanted; index++) {
      const { puzzle } = generate({ ...request, seed: 'corrections', index });
      const file = request.variant ? JSON.parse(puzzle) : { size: request.size ?? 9 };
      const puzzleOf = (clues) => JSON.stringify({ ...file, clues });
      const copies = miscopies(parse(puzzle).toString(), SLIP_KINDS[index % 4]);
      const copy = copies.length > 0 && random.pick(copies);
      if (!copy || countSolutions(puzzleOf(copy), { limit: 2 }) === 1) continue;
      const listed = check(puzzleOf(copy)).corrections.map((each) => each.puzzle);
      expect(listed).toContain(puzzle);
      expect(listed.map((each) => parse(each).toString()).sort()).toEqual(everyCorrection(copy, puzzleOf));
      checked++;
    }
    expect(checked).toBe(wanted);
  },
);

test('two slips are not taken for one, nor for missing clues alone', () => {
  const { corrections, reason } = check(withSymbols(P, 0, '.'.repeat(27)));
  expect(corrections).toEqual([]);
  expect(reason).toContain('at least two are missing or miscopied');
});

test("a player's wrong digit is no slip in copying", () => {
  const game = newGame(P);
  game.play('set 3 1 1');
  expect(check(game.state)).toMatchObject({ status: 'none', corrections: [] });
});
