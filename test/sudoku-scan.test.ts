import { describe, expect, test } from 'vitest';
import { penStrokes } from '../scripts/digit-model/glyphs.js';
import { Random } from '../src/core/random.js';
import { scanSudoku } from '../src/scan/index.js';
import { settle } from '../src/scan/sudoku/settle.js';
import { draw, generate, solve } from '../src/sudoku/index.js';
import { effort } from './support/effort.js';
import { grid, photographed, picture, PUZZLE, render, square, text } from './support/sudoku-pictures.js';

const SOLUTION = solve(PUZZLE).solution;
const OTHER = '..4...35.8..3..26..3.7.9..1...19873.4.8...6.5.13456...1..6.3.7..86..4..3.27...9..';
const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
const EMPTY = CELLS.filter((cell) => PUZZLE[cell] === '.');
const withDigit = (cell, digit) => [...PUZZLE].with(cell, digit).join('');
const moved = (transform, content) => `<g transform="${transform}">${content}</g>`;
const at = (cell, content) => moved(`translate(${(cell % 9) + 0.5} ${Math.floor(cell / 9) + 0.5})`, content);
const turned = (degrees) => picture(moved(`rotate(${degrees} 4.5 4.5)`, grid()), { view: '-2 -2 13 13' });

/** The first few, and the rest in the thorough run. */
const some = (count, cases) => Object.entries(cases).slice(0, effort(count, Infinity));

describe('reads', () => {
  const marks = [1, 2, 5, 9].map((digit) =>
    text(0.3 * ((digit - 1) % 3) - 0.3, 0.3 * Math.floor((digit - 1) / 3) - 0.3, 0.28, digit, '#bbb'),
  );
  const under =
    square(0, '#357') + square(2, '#357') + EMPTY.map((cell) => at(cell, marks.join(''))).join('');

  test.each(
    some(3, {
      'a curved page on its side, in shadow': () => photographed(turned(100)),
      'a dark app with highlights, pencil marks and no border': () =>
        picture(grid(PUZZLE, { ink: '#8cf', lines: '#555', border: false, under }), {
          paper: '#111',
          view: '0 0 9 9',
        }),
      'a puzzle beside a smaller answer': () =>
        picture(grid() + moved('translate(9.5 0)scale(.5)', grid(solve(OTHER).solution)), {
          view: '-1 -1 16 11',
          width: 640,
        }),
      'even lines, half in deep shadow': () =>
        picture(`${grid(PUZZLE, { thick: 0.025 })}<path d="M5-1V10H10V-1" opacity=".72"/>`),
      'a page upside down': () => turned(180),
      'a page at a slant': () => turned(-40),
      'a transparent picture': () => picture(grid(), { paper: 'none' }),
      'our own drawing': () => render(draw(PUZZLE)),
      'a grid on squared paper': () =>
        picture(moved('translate(-3 -3)', grid('.'.repeat(225), { lines: '#aaa', thick: 0.025 })) + grid(), {
          view: '-3 -3 15 15',
          width: 500,
        }),
    }),
  )('%s', (_, make) => {
    expect(scanSudoku(make())).toMatchObject({ puzzle: PUZZLE, status: 'unique', uncertain: [], notes: [] });
  });

  /** The solution's digits in these cells, by pen. */
  function written(cells) {
    const random = new Random('pen');
    const digits = cells.map((cell) => {
      const path = penStrokes(Number(SOLUTION[cell]), random);
      return at(
        cell,
        `<path transform="skewX(-10)scale(.68)" fill="none" stroke="#45a" stroke-width=".07" d="${path}"/>`,
      );
    });
    return digits.join('');
  }

  test('the print and not the handwriting', () => {
    expect(scanSudoku(photographed(picture(grid() + written(EMPTY.slice(0, 12)))))).toMatchObject({
      puzzle: PUZZLE,
      notes: ['left out 12 handwritten digits'],
    });
  });

  test('handwriting where there is too little print, and says so', () => {
    const clues = CELLS.filter((cell) => PUZZLE[cell] !== '.');
    const printed = PUZZLE.slice(0, clues[10]).padEnd(81, '.');
    expect(scanSudoku(photographed(picture(grid(printed) + written(clues.slice(10)))))).toMatchObject({
      puzzle: PUZZLE,
      notes: [`took ${clues.length - 10} handwritten digits for clues`],
    });
  });

  test('one of two puzzles and says so, or the other by its corners', () => {
    const both = picture(grid() + moved('translate(10 0)', grid(OTHER)), { view: '-2 -1 22 11', width: 660 });
    const { puzzle, notes, corners, straightened } = scanSudoku(both);
    expect(puzzle).toBe(PUZZLE);
    expect(notes).toEqual([
      expect.stringMatching(/has 2 grids, and this is the one (29|30)% across and 50% down/),
    ]);
    expect(corners.map(({ x, y }) => [x, y].map((value) => 5 * Math.round(value / 5)))).toEqual([
      [60, 30],
      [330, 30],
      [330, 300],
      [60, 300],
    ]);
    expect(scanSudoku(straightened).puzzle).toBe(PUZZLE);
    const anticlockwise = [
      [632, 298],
      [628, 33],
      [357, 28],
      [362, 303],
    ].map(([x, y]) => ({ x, y }));
    expect(scanSudoku(both, { corners: anticlockwise })).toMatchObject({ puzzle: OTHER, notes: [] });
  });

  test('says so too where the lines of two puzzles run into each other', () => {
    const rules =
      '<path d="M9 0h1M9 1h1M9 2h1M9 3h1M9 4h1M9 5h1M9 6h1M9 7h1M9 8h1M9 9h1" stroke="#aaa" stroke-width=".02"/>';
    const both = grid() + rules + moved('translate(10 0)', grid(OTHER));
    expect(scanSudoku(picture(both, { view: '-2 -1 22 11', width: 660 }))).toMatchObject({
      puzzle: PUZZLE,
      notes: [expect.stringContaining('has 2 grids')],
    });
  });

  test('a grid whose corner is cut off, and flags that square', () => {
    const scan = scanSudoku(picture(moved('rotate(40)', grid()), { view: '-7 0.75 14 13' }));
    expect(scan.uncertain).toContainEqual({ row: 1, column: 1 });
    expect(scan.puzzle.slice(1)).toBe(PUZZLE.slice(1));
  });

  test('a grid with a finger over two clues, and flags the squares under it', () => {
    const finger = '<rect x="7.75" y="3.3" width="3" height="1.5" rx=".7" fill="#c98"/>';
    const scan = scanSudoku(picture(grid() + finger));
    expect(scan.puzzle).toBe([...PUZZLE].with(35, '.').with(44, '.').join(''));
    expect(scan.uncertain).toEqual([4, 5].map((row) => ({ row, column: 9 })));
  });

  test('a misprint as it is printed, and points at it', () => {
    const puzzle = withDigit(2, '7');
    const { uncertain, ...scan } = scanSudoku(picture(grid(puzzle)));
    expect(scan).toMatchObject({ puzzle, status: 'none' });
    expect(uncertain).toEqual(
      expect.arrayContaining([
        { row: 1, column: 3 },
        { row: 1, column: 5 },
      ]),
    );
  });
});

describe('refuses', () => {
  const random = new Random('refusals');
  const filledWith = (symbols, length = 81) => Array.from({ length }, () => random.pick(symbols)).join('');
  const clues = [...PUZZLE].map((digit, cell) => (cell % 4 === 0 ? '.' : digit)).join('');
  const variant = (more) => () => render(draw(JSON.stringify({ size: 9, clues, ...more })), 450);
  const diagonals = ['down', 'up'].map((direction) => ({ kind: 'diagonal', direction }));
  const thermos = ['r1c3 r1c4 r2c4 r3c4', 'r5c2 r5c3 r6c4 r7c4', 'r9c7 r8c7 r7c6 r6c7'].map((cells) => ({
    kind: 'thermo',
    cells: cells.split(' '),
  }));
  const regions = 'AAABBBBCCAAABBBCCCAADDBBCCCADDEEEEFCDDDDEFFFFGDEEEEFFIGGGHHFFIIGGGHHHIIIGGHHHHIII';
  const chessboard = CELLS.slice(0, 64).map((cell) =>
    square(cell, (cell + (cell >> 3)) % 2 ? '#333' : '#ddd', 8),
  );
  const cage =
    '<path d="M-.4 .5V-.4H.4V.5" fill="none" stroke="black" stroke-width=".025" stroke-dasharray=".08 .06"/>';

  test.each(
    some(4, {
      noise: [
        () => ({ width: 200, height: 200, data: new Uint8Array(160_000).map(() => random.below(256)) }),
        /no 9×9 grid/,
      ],
      'a chessboard': [() => picture(chessboard.join('')), /no 9×9 grid/],
      'a table of digits': [() => picture(grid(filledWith('123456789'))), /does not read as a Sudoku/],
      'cages, though its digits are a puzzle': [
        () => picture(grid() + CELLS.map((cell) => at(cell, cage)).join('')),
        /cages/,
      ],
      'an empty grid': [() => picture(grid('.'.repeat(81))), /shows 0 digits/],
      'a crossword': [
        () =>
          picture(
            grid(filledWith('AEHKMNRW')) + [4, 20, 40, 60, 76].map((cell) => square(cell, 'black')).join(''),
          ),
        /Sudoku;/,
      ],
      'a 16×16': [
        () => picture(grid(filledWith('....123456789', 256)), { view: '-1 -1 18 18', width: 600 }),
        /larger than 9×9/,
      ],
      'a grid with a column cut off': [
        () => picture(grid(), { view: '-1 -1 9.2 11' }),
        /outside the picture|no 9×9 grid/,
      ],
      'a Killer': [() => render(draw(generate({ variant: 'killer', seed: 'scan' }).puzzle), 450), /variant/],
      'a Jigsaw': [variant({ regions }), /irregular regions/],
      'a Jigsaw whose regions are nearly boxes': [
        variant({
          regions: 'AAAABBCCCAAABBBCCCAABBBBCCCDDDDEEFFFDDDEEEFFFDDEEEEFFFGGGGHHIIIGGGHHHIIIGGHHHHIII',
        }),
        /irregular regions/,
      ],
      'an X': [variant({ rules: diagonals }), /variant/],
      'a Windoku': [variant({ rules: [{ kind: 'windoku' }] }), /variant/],
      thermometers: [variant({ rules: thermos }), /variant/],
    }),
  )('%s', (_, [make, message]) => {
    expect(() => scanSudoku(make())).toThrow(
      expect.objectContaining({ code: 'unsupported', message: expect.stringMatching(message) }),
    );
  });

  test.each([
    [1, 1],
    [1, 900],
    [900, 2],
  ])('a picture of %i×%i', (width, height) => {
    expect(() => scanSudoku({ width, height, data: new Uint8Array(4 * width * height) })).toThrow(
      /no 9×9 grid/,
    );
  });

  test('pixels of the wrong length, too many of them, and corners that cross', () => {
    const data = new Uint8Array(16);
    expect(() => scanSudoku({ width: 3, height: 2, data })).toThrow(/picture.data is not 24 bytes/);
    expect(() => scanSudoku({ width: 10_001, height: 10_000, data })).toThrow(/100 megapixels/);
    const corners = [0, 1, 2, 3].map((index) => ({ x: index % 2, y: index >> 1 }));
    expect(() => scanSudoku({ width: 2, height: 2, data }, { corners })).toThrow(/options.corners/);
  });
});

describe('the rules', () => {
  const settled = (unsure) => {
    const chances = CELLS.map((cell) => {
      const given = unsure[cell] ?? { [Number(PUZZLE[cell]) || 0]: 1 };
      return Array.from({ length: 10 }, (_, digit) => given[digit] ?? 1e-9);
    });
    const { cells, ...rest } = settle(chances);
    return { puzzle: cells.join('').replaceAll('0', '.'), ...rest };
  };

  test('mend two misread squares, and flag both', () => {
    expect(settled({ 0: { 6: 0.9, 5: 0.1 }, 1: { 8: 0.7, 3: 0.3 } })).toEqual({
      puzzle: PUZZLE,
      solutions: 1,
      doubtful: [0, 1],
    });
  });

  test('lift a doubt whose other reading has no solution, and keep one that they allow', () => {
    expect(settled({ 0: { 5: 0.6, 6: 0.4 }, 2: { 0: 0.8, 4: 0.2 } })).toEqual({
      puzzle: PUZZLE,
      solutions: 1,
      doubtful: [2],
    });
  });

  test('never overrule a plain digit', () => {
    expect(settled({ 0: { 6: 0.9999, 5: 0.0001 } })).toMatchObject({
      puzzle: withDigit(0, '6'),
      solutions: 0,
    });
  });
});
