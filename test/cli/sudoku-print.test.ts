import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { booklet, refusals } from '../../src/print/index.js';
import { generate } from '../../src/sudoku/generate/generate.js';
import { parse } from '../../src/sudoku/index.js';
import { folderWith, gridwright, ROOT } from '../support/command.js';
import { pagesOf, poppler, popplerTest, wordsOf } from '../support/pdf.js';

const LEVELS = ['easy', 'medium', 'hard'];
const MADE = Array.from({ length: 13 }, (_, index) =>
  generate({ seed: 'print', index, difficulty: LEVELS[index % 3] }),
);
const LINES = MADE.map(({ puzzle }) => puzzle);
const PUZZLES = LINES.map((line) => parse(line));
const CLASH = `11${'.'.repeat(79)}`;

/** The digits of a page's only puzzle, read back from where they stand. */
function gridOn(words) {
  const [name, label] = [
    words.findLast(({ text }) => text === 'Puzzle'),
    words.find(({ text }) => text === 'Easy'),
  ];
  const square = (label.right - name.left) / 9;
  const cells = Array(81).fill('.');
  for (const { left, right, top, bottom, text } of words) {
    const row = Math.floor(((top + bottom) / 2 - name.bottom) / square);
    if (row < 0 || row > 8) continue;
    const across = ((left + right) / 2 - name.left) / square;
    expect(across % 1).toBeCloseTo(0.5, 0.8);
    cells[9 * row + Math.floor(across)] = text;
  }
  return cells.join('');
}

describe('booklet', () => {
  popplerTest('centres each clue in its square, and prints the solution', async () => {
    const pdf = await booklet(PUZZLES.slice(0, 1), { perPage: 1 });
    expect(gridOn(wordsOf(pdf)[0])).toBe(LINES[0]);
    expect(pagesOf(pdf)[1].replace(/\s/g, '')).toContain(MADE[0].solution);
  });

  popplerTest('numbers and labels the puzzles, and points from each to its answer and back', async () => {
    const pages = pagesOf(await booklet(PUZZLES, { paper: 'a5', title: 'Sunday' }));
    expect(pages).toHaveLength(1 + 7 + 2);
    expect(pages[0]).toMatch(/Sunday\s+13 Sudoku puzzles\s+Easy to hard/);
    expect(pages[2]).toMatch(/Puzzle 3 +Hard[^]+Puzzle 4 +Easy[^]+Answers on page 9 +3\s*$/);
    expect(pages[7]).toMatch(/Puzzle 13 +Easy[^]+Answer on page 10 +8\s*$/);
    expect(pages[9]).toMatch(/Answer 13\s+13 +page 8/);
    expect(pagesOf(await booklet(PUZZLES, { answers: false })).join('')).not.toContain('Answer');
  });

  popplerTest('labels puzzles by level if it is asked to', async () => {
    const puzzles = [2, 5].map((level) => generate({ seed: 'print', level }).puzzle);
    const pages = pagesOf(await booklet(puzzles, { title: 'Sunday', perPage: 1, labelledBy: 'level' }));
    expect(pages.join('')).toMatch(/Gentle to tricky[^]+Puzzle 1 +Gentle[^]+Puzzle 2 +Tricky/);
  });

  popplerTest.each([
    ['a4', 595.28, 841.89, 6],
    ['A5', 419.53, 595.28, 6],
    ['letter', 612, 792, 4],
    ['6x9in', 432, 648, 1],
    ['21 × 10 cm', 595.28, 283.46, 2],
  ])('keeps everything within the margins of %s', async (paper, width, height, perPage) => {
    const pdf = await booklet(PUZZLES, { paper, perPage, title: 'Unputdownable '.repeat(20) });
    const size = /size: +(\S+) x (\S+)/.exec(poppler('pdfinfo', ['-'], pdf));
    expect([size[1] - width, size[2] - height].map(Math.round).map(Math.abs)).toEqual([0, 0]);
    const words = wordsOf(pdf);
    expect(words[0].filter(({ text }) => text === 'Unputdownable')).toHaveLength(20);
    const margins = words
      .flat()
      .flatMap((word) => [word.left, word.top, width - word.right, height - word.bottom]);
    expect(Math.min(...margins)).toBeGreaterThan(15);
  });

  popplerTest('mirrors the gutter', async () => {
    const leftEdges = async (gutter) =>
      wordsOf(await booklet(PUZZLES.slice(0, 4), { paper: '6x9in', gutter })).map((words) =>
        Math.min(...words.map(({ left }) => left)),
      );
    const [[plain], [odd, even]] = [await leftEdges('0'), await leftEdges('0.5in')];
    expect(odd).toBeCloseTo(plain + 36);
    expect(even).toBeCloseTo(plain);
  });

  popplerTest('embeds fonts for Latin, Greek and Cyrillic, and keeps a title as text', async () => {
    const title = 'Łódź Σουντόκου Судоку ★ (a\\b) <&>';
    const pdf = await booklet(PUZZLES.slice(0, 1), { title: title.normalize('NFD') });
    expect(pagesOf(pdf)[0].replace(/ +/g, ' ')).toContain(title);
    const fonts = poppler('pdffonts', ['-'], pdf).trim().split('\n').slice(2);
    expect(fonts).toEqual([expect.stringContaining('yes yes yes'), expect.stringContaining('yes yes yes')]);
  });

  test.each([
    [{ title: '数独' }, /no glyph for "数" \(U\+6570\) or "独".*--font/],
    [{ title: 'סודוקו 100' }, /right-to-left/],
    [{ title: 'a'.repeat(301) }, /at most 300/],
    [{ font: new Uint8Array(100) }, /font cannot be read/],
    [{ paper: '6x9' }, /trim size such as/],
    [{ paper: '300x9in' }, /no side longer/],
    [{ paper: '2x3in', perPage: 6 }, /under 3 mm/],
    [{ gutter: '10' }, /expected a length/],
    [{ gutter: '20in' }, /smaller gutter/],
    [{ perPage: 3 }, /1, 2, 4 or 6/],
  ])('refuses options, case %#', async (options, message) => {
    await expect(booklet(PUZZLES, options)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
  });

  test('refuses puzzles that do not belong in a book', async () => {
    const puzzles = [LINES[0], CLASH, '.'.repeat(81), LINES[0], MADE[0].solution].map((line) => parse(line));
    expect(refusals(puzzles)).toEqual([
      { index: 1, reason: 'none' },
      { index: 2, reason: 'multiple' },
      { index: 3, reason: 'repeated', firstIndex: 0 },
      { index: 4, reason: 'full' },
    ]);
    await expect(booklet(puzzles)).rejects.toThrow('puzzle 2 has no solution');
    await expect(booklet([])).rejects.toThrow('no puzzle to print');
  });
});

describe('sudoku print', () => {
  const print = (cwd, ...args) => gridwright(['sudoku', 'print', '-o', 'book.pdf', ...args], { cwd });

  test('writes the same bytes as the library', async () => {
    const folder = folderWith({ 'a.txt': LINES.join('\n') });
    const args = ['--per-page', '4', '--paper', '6x9in', '--gutter', '1cm', '--title', 'Ω'];
    expect(print(folder, 'a.txt', ...args)).toEqual({ status: 0, stdout: '', stderr: '' });
    const pdf = await booklet(PUZZLES, { perPage: 4, paper: '6x9in', gutter: '1cm', title: 'Ω' });
    expect(readFileSync(join(folder, 'book.pdf')).equals(pdf)).toBe(true);
  });

  test('names the line of every refusal, and writes nothing', () => {
    const folder = folderWith({
      'a.txt': [LINES[0], '', CLASH, LINES[1], LINES[0]].join('\n'),
      'b.txt': ['.'.repeat(81), LINES[1]].join('\n'),
      'c.txt': [LINES[0], LINES[1].slice(1)].join('\n'),
    });
    const { status, stderr } = print(folder, 'a.txt', 'b.txt');
    expect(status).toBe(1);
    expect(stderr.split('\n').map((line) => line.split(';')[0])).toEqual([
      'a.txt:3: this puzzle has no solution',
      'a.txt:5: this puzzle repeats the one on line 1',
      'b.txt:1: this puzzle has more than one solution',
      'b.txt:2: this puzzle repeats the one on line 4 of a.txt',
      'Nothing was printed: mend or remove 4 puzzles.',
      '',
    ]);
    expect(print(folder, 'c.txt')).toMatchObject({ status: 2, stderr: expect.stringMatching(/^c.txt:2: /) });
    expect(existsSync(join(folder, 'book.pdf'))).toBe(false);
  });

  popplerTest('puts as many variants on a page as were asked for, or says why not', () => {
    const made = (request, count) =>
      Array.from(
        { length: count },
        (_, index) => generate({ seed: 'print', index, difficulty: 'easy', ...request }).puzzle,
      ).join('\n');
    const folder = folderWith({ 'x.txt': made({ variant: 'x' }, 6), 'large.txt': made({ size: 16 }, 3) });
    expect(print(folder, 'x.txt', '--per-page', '6')).toMatchObject({ status: 0, stderr: '' });
    expect(pagesOf(readFileSync(join(folder, 'book.pdf')))[0]).toContain('Puzzles 1–6');
    expect(print(folder, 'large.txt', '--per-page', '6', '--paper', 'a5')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(
        /^1 page holds fewer than 6 puzzles, from puzzle 1 on: the squares would be too small/,
      ),
    });
  });

  test('mentions a repeat in disguise, and prints it', () => {
    const folder = folderWith({ 'a.txt': `${LINES[0]}\n${[...LINES[0]].reverse().join('')}` });
    expect(print(folder, 'a.txt')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(
        /^a.txt:2: this puzzle repeats the one on line 1 in disguise.*both are printed\n$/,
      ),
    });
  });

  popplerTest('prints a missing glyph once --font supplies it', () => {
    const folder = folderWith();
    const args = [LINES[0], '--title', '𝔖udoku'];
    expect(print(folder, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('--font') });
    const font = join(ROOT, 'node_modules/dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf');
    expect(print(folder, ...args, '--font', font).status).toBe(0);
    expect(pagesOf(readFileSync(join(folder, 'book.pdf')))[0]).toContain('𝔖udoku');
  });
});
