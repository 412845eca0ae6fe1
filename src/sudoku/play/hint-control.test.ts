import { expect, test } from 'vitest';
import { effort } from '../../../test/support/effort.js';
import { explain, forcedSquares, generate, hint, newGame, parse, solve } from '../index.js';

const P = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const INKALA = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
/** Its first digit takes several steps. */
const KILLER = Array.from(
  { length: 8 },
  (_, index) => generate({ variant: 'killer', size: 6, level: 5, seed: 'hints', index }).puzzle,
).find((puzzle) => hint(puzzle).steps.length > 1);

/** The board as it stands before the first step that places nothing. */
function stuck(puzzle) {
  const game = newGame(puzzle);
  const { steps } = explain(puzzle);
  game.apply({
    steps: steps.slice(
      0,
      steps.findIndex(({ placements }) => placements.length === 0),
    ),
  });
  return game.state;
}
const STUCK = stuck('......8....52...1..23..7........958..3..46.....1....3.6...5.........49....2...4.1');

function expectSound(puzzle, steps) {
  const { size } = parse(String(puzzle.toJSON?.() ?? puzzle)).layout;
  const { solution } = solve(puzzle);
  const isTrue = ({ row, column, digit }) => Number(solution[size * (row - 1) + column - 1]) === digit;
  expect(steps.flatMap(({ placements }) => placements).filter((each) => !isTrue(each))).toEqual([]);
  expect(steps.flatMap(({ eliminations }) => eliminations).filter(isTrue)).toEqual([]);
}

test.each([STUCK, KILLER])('where is one line, however long the way to a digit', (puzzle) => {
  expect(hint(puzzle).steps.length).toBeGreaterThan(1);
  expect(hint(puzzle, { reveal: 'where' })).toMatchObject({
    steps: [{ text: expect.stringMatching(/^Look at /) }],
  });
});

test.each([P, INKALA, KILLER])('cell gives one true digit, and no reason', (puzzle) => {
  const { steps } = hint(puzzle, { reveal: 'cell' });
  expect(steps).toMatchObject([{ technique: null, placements: [{}], eliminations: [] }]);
  expectSound(puzzle, steps);
});

test('cell gives a digit that can be seen, if there is one', () => {
  expect(hint(P, { reveal: 'cell' }).steps[0].placements).toEqual(hint(P).steps[0].placements);
});

test('all lists each single once, and every step holds on the board as it stands', () => {
  const singles = hint(P, { all: true, only: 'naked-single' }).steps.flatMap(({ placements }) => placements);
  expect(singles).toEqual(forcedSquares(P).map(({ digits: [digit], ...square }) => ({ ...square, digit })));
  const made = Array.from({ length: effort(1, 100) }, (_, index) => generate({ seed: 'all', index }).puzzle);
  for (const puzzle of [P, STUCK, KILLER, ...made]) {
    const { steps, reason } = hint(puzzle, { all: true });
    expect(new Set(steps.map(({ technique }) => technique)).size).toBeGreaterThan(1);
    expect(reason).toBeUndefined();
    expectSound(puzzle, steps);
  }
});

test.each([P, STUCK, KILLER])('only and without choose the techniques', (puzzle) => {
  const namesIn = (options) => hint(puzzle, options).steps.map(({ technique }) => technique);
  const [first] = namesIn({});
  expect(namesIn({ without: [first] })).not.toContain(first);
  const other = namesIn({ all: true }).findLast((name) => name !== first);
  expect(new Set(namesIn({ only: other }))).toEqual(new Set([other]));
});

test('says when no chosen technique applies, and refuses what cannot be meant', () => {
  expect(hint(INKALA, { only: 'X-Wing, full-house' })).toEqual({
    steps: [],
    reason: expect.stringMatching(/chosen/),
  });
  expect(() => hint(P, { without: 'x-wang' })).toThrow(/no technique "x-wang"/);
  expect(() => hint(P, { reveal: 'cell', all: true })).toThrow(/cannot be used/);
});

/** Whether a chain's links hold in the solution: a strong one has a true end, and a weak one a false end. */
function holds(eureka, solution) {
  const size = Math.sqrt(solution.length);
  const isTrue = (digit, place) =>
    place.split('|').some((group) => {
      const [rows, columns] = group.slice(1).split('c');
      return [...rows].some((row) =>
        [...columns].some((column) => solution[size * (row - 1) + (column - 1)] === digit),
      );
    });
  const parts = eureka.split(' => ')[0].split(' - ');
  const links = parts
    .filter((part) => part !== 'loop')
    .map((part) => part.replace(/^\((\d)=(\d)\)(.*)/, '($1)$3=($2)$3'))
    .map((part) => Array.from(part.matchAll(/\((\d)\)([^=]+)/g), ([, digit, place]) => isTrue(digit, place)));
  const next = parts.includes('loop') ? [...links.slice(1), links[0]] : links.slice(1);
  return (
    links.every((ends) => ends.length === 2 && ends.includes(true)) &&
    next.every(([from], at) => !(from && links[at][1]))
  );
}

test.each([
  ...['skyscraper', 'xy-wing', 'x-chain', 'xy-chain', 'continuous-nice-loop', 'forcing-chain'],
  ...['bidirectional-cycle', 'grouped-alternating-inference-chain', 'als-xy-wing'],
])('writes a %s in Eureka notation', (only) => {
  const chains = [P, STUCK].flatMap((puzzle) =>
    hint(puzzle, { all: true, only }).steps.map(
      ({ eureka }) => eureka && holds(eureka, solve(puzzle).solution),
    ),
  );
  expect(chains).toContain(true);
  expect(chains).not.toContain(false);
});

test("writes a variant's chains too", () => {
  const { puzzle, solution } = generate({ variant: 'x', size: 6, seed: 'chains' });
  const { steps } = hint(puzzle, { all: true, only: 'alternating-inference-chain' });
  expect(new Set(steps.map(({ eureka }) => holds(eureka, solution)))).toEqual(new Set([true]));
});
