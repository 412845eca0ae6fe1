import { describe, expect, it } from 'vitest';
import { effort } from '../../../../test/support/effort.js';
import { piecesOf } from '../../constraints/outline.js';
import { countSolutions, generate, parse, solve, variants } from '../../index.js';

const made = (options) => {
  const result = generate({ seed: 'test', ...options });
  return { ...result, file: JSON.parse(result.puzzle), board: parse(result.puzzle) };
};
const countWith = (file) => countSolutions(JSON.stringify(file), { limit: 2 });

describe('generating variants', () => {
  it.each(variants())('makes a $name with one solution, which needs its rule', ({ name, sizes }) => {
    const size = sizes.includes(6) && name !== 'anti-king' ? 6 : 9;
    const { file, board, solution, difficulty } = made({ variant: name, size, difficulty: 'medium' });
    expect(difficulty).toBe('medium');
    expect(solve(board)).toMatchObject({ status: 'unique', solution });
    if (name !== 'samurai')
      expect(countWith({ ...file, rules: [], ...(name === 'jigsaw' && { regions: 'none' }) })).toBe(2);
  });

  // The grade in a result is the grader's, and these puzzles are made by the quick steps without it.
  it.each(['killer', 'jigsaw', 'x'])('agrees with the grader on the difficulty of a %s', (variant) => {
    for (const difficulty of ['easy', 'medium', 'hard'] as const)
      for (let index = 0; index < effort(4, 200); index++)
        expect(made({ variant, difficulty, index }).difficulty).toBe(difficulty);
  });

  // Here the quick chains vouch that the grader's steps, short of contradictions, solve the puzzle.
  it.each(['jigsaw', 'x', 'anti-knight'])('makes a diabolical %s that chains solve', (variant) => {
    for (let index = 0; index < effort(2, 100); index++) {
      const { rating } = made({ variant, difficulty: 'diabolical', index });
      expect(rating).toBeGreaterThanOrEqual(5);
      expect(rating).toBeLessThan(7);
    }
  });

  it('makes a 6×6 of level 5, which is rare', () => {
    expect(generate({ size: 6, level: 5, seed: 'test' }).level).toBe(5);
  });

  it('covers a killer with connected cages, and gives no digit', () => {
    const { board } = made({ variant: 'killer', difficulty: 'medium' });
    const cages = board.layout.rules.map(({ cells }) => cells as number[]);
    expect(board.toString()).toBe('.'.repeat(81));
    expect(cages.flat().sort((a, b) => a - b)).toEqual([...Array(81).keys()]);
    expect(cages.filter((cells) => cells.length < 2 || piecesOf(cells, board.layout).length > 1)).toEqual([]);
  });

  it.each([5, 9, 12])('cuts a jigsaw of size %i into connected regions', (size) => {
    const { layout } = made({ variant: 'jigsaw', size, difficulty: 'easy' }).board;
    expect(layout.box).toBeUndefined();
    expect(layout.regions.map((cells) => piecesOf(cells, layout).length)).toEqual(Array(size).fill(1));
  });

  it('needs each of several variants, whose lines share no square', () => {
    const { file } = made({ variant: ['thermo', 'arrow'], size: 6, difficulty: 'medium' });
    const squares = file.rules.flatMap(({ cells, circle = [] }) => [...circle, ...cells]);
    expect(new Set(squares).size).toBe(squares.length);
    for (const kind of ['thermo', 'arrow'])
      expect(countWith({ ...file, rules: file.rules.filter((rule) => rule.kind !== kind) })).toBe(2);
  });

  it.each([4, 7, 16])('prints a plain line of size %i', (size) => {
    const { puzzle, solution } = generate({ size, difficulty: 'easy', seed: 'test' });
    expect(puzzle).toHaveLength(size * size);
    expect(solve(puzzle)).toMatchObject({ status: 'unique', solution });
  });

  it.each([1.4, 2.2, 2.7])('makes a thermo rated %d, which no classic puzzle is', (rating) => {
    const request = { variant: 'thermo', size: 6, rating: { low: rating, high: rating }, seed: 'test' };
    expect(generate(request).rating).toBe(rating);
  });

  it.each([
    [3, 'diagonal'],
    [5.7, 'rotate180'],
    [5.7, 'rotate90'],
  ] as const)('makes a plain 5×5 rated %d with the symmetry %s', (rating, symmetry) => {
    const request = { size: 5, symmetry, rating: { low: rating, high: rating }, seed: 'test' };
    expect(generate(request).rating).toBe(rating);
  });

  it('gives the same puzzle however the variants are written', () => {
    const puzzleOf = (variant, index = 0) => made({ variant, index, difficulty: 'easy' }).puzzle;
    expect(puzzleOf('Diagonal, Killer')).toBe(puzzleOf(['killer', 'x']));
    expect(puzzleOf('killer,x', 1)).not.toBe(puzzleOf('killer,x'));
  });

  it.each([
    [{ variant: 'kiler' }, /no variant "kiler"; expected killer, jigsaw/],
    [{ size: 26 }, /size.*26/],
    [{ variant: 'samurai', size: 6 }, /samurai cannot be made in size 6; expected 9/],
    [{ variant: 'samurai,sandwich' }, /sandwich cannot be combined with samurai/],
    [{ variant: 'x', technique: 'x-wing' }, /only in a classic 9×9/],
    [{ size: 4, difficulty: 'hard' }, /4×4.*singles/],
    [
      { size: 5, level: 5 },
      /no 5×5 puzzle of level 5 has the symmetry rotate180; expected the symmetry none/,
    ],
    [{ size: 5, difficulty: 'medium' }, /no 5×5 puzzle that is medium.*1\.2 or 5\.7/],
    [{ size: 7, level: 2 }, /no 7×7 puzzle of level 2.*1\.2 or 2\.3/],
    [{ size: 7, level: 4 }, /no 7×7 puzzle of level 4.*2\.3 or 3\.0/],
    [{ variant: 'killer', rating: { low: 9, high: 10 } }, /no 9×9 killer puzzle rated 9 to 10.*8\.5$/],
    [{ size: 6, variant: 'anti-knight,non-consecutive,x' }, /no 6×6 grid meets/],
  ])('refuses %j', (options, message) => {
    expect(() => generate(options as never)).toThrow(message);
  });
});
