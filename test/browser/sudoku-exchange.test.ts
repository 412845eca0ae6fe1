// Puzzles that come in from a newspaper or a file, and go out as a booklet.
import { expect } from 'vitest';
import { check, format, generate, parse } from '../../src/sudoku/index.js';
import {
  button,
  choose,
  downloadFrom,
  drop,
  eventually,
  expectAccessible,
  longBrowserTest,
  losingFirst,
  openText,
  savedGame,
  usePage,
} from '../support/browser.js';
import { digitsOn, openPuzzle, PUZZLE, square, squaresThat } from '../support/sudoku-page.js';

const visit = usePage();

const MISCOPIED = `2${PUZZLE.slice(1)}`;
const placesOf = (squares) => [...new Set(squares.map(({ row, column }) => `${row}${column}`))];

longBrowserTest(
  'a player types in a miscopied puzzle across a reload, mends it, and has their digits checked',
  async () => {
    const page = await visit();
    await choose(page, 'Type in');
    await page.keyboard.type(`${MISCOPIED.slice(0, 39)}7`.replaceAll('.', ' '));
    await page.keyboard.press('Backspace');
    await page.keyboard.type(MISCOPIED[39]);
    await page.reload();
    await page.getByRole('grid', { name: 'Puzzle being typed in' }).waitFor();
    await page.keyboard.type(MISCOPIED.slice(40));
    await button(page, 'Clear all').click();
    expect(await digitsOn(page)).toBe('.'.repeat(81));
    await button(page, 'Bring it back').click();
    expect(await digitsOn(page)).toBe(MISCOPIED);

    await page.getByLabel('My digits so far').click();
    await page.keyboard.type('9942');
    await button(page, 'Check and play').click();
    const { suspects } = check(parse(MISCOPIED));
    await page.getByRole('main').getByText('These clues have no solution').waitFor();
    expect(await squaresThat(page, 'may be miscopied')).toEqual(placesOf(suspects));
    await expectAccessible(page);

    await square(page, 1, 1).click();
    await page.keyboard.press('5');
    await button(page, 'Check and play').click();
    await eventually(() => squaresThat(page, 'a mistake')).toEqual(['14']);
    expect((await savedGame(page)).start).toBe(`53+4+2${PUZZLE.slice(4)}`);
  },
);

longBrowserTest('a pasted puzzle that lacks a clue is diagnosed, and the player adds it', async () => {
  const whole = generate({ seed: 'page', symmetry: 'none' }).puzzle;
  const lacking = whole.replace(/\d/, '.');
  const page = await visit();
  await openPuzzle(page, lacking);
  await button(page, 'Edit the clues').waitFor();
  expect(await squaresThat(page, 'may be the missing clue')).toEqual(placesOf(check(parse(lacking)).fixes));
  await expectAccessible(page);

  await button(page, 'Edit the clues').click();
  const at = whole.search(/\d/);
  await page.getByRole('gridcell').nth(at).click();
  await button(page, whole[at]).click();
  await button(page, 'Check and play').click();
  await page.getByRole('heading', { name: /rated/ }).waitFor();
  expect((await savedGame(page)).start).toBe(whole);
});

longBrowserTest('a player drops a file of many puzzles, and chooses one', async () => {
  const puzzles = Array.from({ length: 8 }, (_, index) => generate({ seed: 'page', index }).puzzle);
  const page = await visit();
  await drop(page, 'many.txt', '', puzzles.with(1, puzzles[1].slice(1)).join('\n'));
  await page
    .getByRole('dialog', { name: 'Choose one of 8 puzzles' })
    .getByText('Puzzle 2 cannot be read')
    .waitFor();
  await expectAccessible(page);
  await button(page, 'Later puzzles').click();
  await page.getByRole('button', { name: 'Puzzle 8' }).click();
  expect(await digitsOn(page)).toBe(puzzles[7]);
});

longBrowserTest('text that holds no puzzle gets a message, and a link to one opens', async () => {
  const page = await visit();
  const before = await digitsOn(page);
  await openText(page, PUZZLE.slice(1));
  await page.getByRole('alert').getByText(/80/).waitFor();
  await button(page, 'Close').click();
  expect(await digitsOn(page)).toBe(before);
  await openText(page, format(parse(PUZZLE), { to: 'sudokuwiki' }));
  await eventually(() => digitsOn(page)).toBe(PUZZLE);
});

longBrowserTest('a booklet of 4×4s repeats none, and says when there are no more', async () => {
  const page = await visit();
  await choose(page, 'Booklet');
  await page.getByLabel('Variant').selectOption('Diagonal');
  await page.getByLabel('Size').selectOption('4×4');
  await page.getByLabel('Beginner').click();
  await page.getByRole('spinbutton').fill('500');
  await button(page, 'Download PDF').click();
  await page
    .getByRole('alert')
    .getByText(/only \d+ different puzzles/)
    .waitFor();
  await page.getByRole('spinbutton').fill('40');
  expect((await downloadFrom(page, 'Download PDF')).toString('latin1')).toMatch(/^%PDF-/);
});

longBrowserTest(
  'a player plays on during a long booklet, cancels it, and downloads a short one',
  async () => {
    const page = await visit('', { before: losingFirst('print') });
    await choose(page, 'Booklet');
    await page.getByRole('spinbutton').fill('500');
    await button(page, 'Download PDF').click();
    await button(page, 'Hint').click();
    await button(page, 'Show the technique').waitFor();
    await page.getByRole('group', { name: 'Making the booklet' }).getByText('Cancel').click();
    await page.getByText('Your booklet of 500 puzzles was cancelled.').waitFor();

    await choose(page, 'Booklet');
    await page.getByLabel('Title').fill('数独');
    await button(page, 'Download PDF').click();
    await page
      .getByRole('alert')
      .getByText(/no glyph.*expected Latin/)
      .waitFor();
    await expectAccessible(page);

    await page.getByLabel('Title').fill('Weekend');
    await page.getByRole('spinbutton').fill('3');
    await page.getByLabel('Gentle').click();
    await page.getByRole('radio', { name: '1', exact: true }).click();
    await page.getByLabel('Letter').click();
    await page.getByLabel('With answers').click();
    const pdf = (await downloadFrom(page, 'Download PDF')).toString('latin1');
    expect(pdf).toMatch(/^%PDF-.*\(Weekend\).*%%EOF\s*$/s);
    // The title page, and a page for each puzzle.
    expect(pdf.match(/\/MediaBox \[0 0 612 792\]/g)).toHaveLength(4);
  },
);
