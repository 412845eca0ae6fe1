import { expect } from 'vitest';
import { parse, solve } from '../../src/sudoku/index.js';
import {
  button,
  choose,
  downloadFrom,
  drop,
  eventually,
  expectAccessible,
  expectAccessibleInBothThemes,
  longBrowserTest,
  openText,
  savedGame,
  usePage,
} from '../support/browser.js';
import { digitsOn, square } from '../support/sudoku-page.js';

const visit = usePage();

longBrowserTest('a player makes a small Killer, takes a hint, reloads and solves it', async () => {
  const page = await visit();
  await choose(page, 'New game');
  await page.getByLabel('Variant').selectOption('Killer');
  await page.getByLabel('Size').selectOption('4×4');
  await page.getByRole('button', { name: /^Beginner/ }).click();
  await page.getByText('4×4 Killer Sudoku').waitFor();
  await page
    .getByRole('group', { name: 'Cage combinations' })
    .getByText(/^The \d+ cage at/)
    .waitFor();
  for (const name of ['Hint', 'Show the technique', 'Show the step', 'Play the hint'])
    await button(page, name).click();
  await expectAccessible(page);

  const [saved, shown] = [await savedGame(page), await digitsOn(page)];
  expect(saved).toMatchObject({ version: 2, position: 1 });
  await page.reload();
  await eventually(() => digitsOn(page)).toBe(shown);
  const { solution } = solve(saved.start);
  await square(page, 1, 1).click();
  for (const [at, digit] of [...solution].entries()) {
    if (shown[at] === '.') await page.keyboard.press(digit);
    await page.keyboard.press('ArrowRight');
    if (at % 4 === 3) await page.keyboard.press('ArrowDown');
  }
  await page.getByRole('heading', { name: 'Solved!' }).waitFor();

  await openText(page, `${saved.start}\n{"size":6,"rules":[{"kind":"anti-king"},{"kind":"fog"}]}`);
  await button(page, 'Puzzle 2 has unknown rules').click();
  await page.getByRole('dialog', { name: 'Some rules cannot be read' }).getByText(/fog/).waitFor();
  await button(page, 'Open without them').click();
  await page.getByText('6×6 Anti-king Sudoku').waitFor();
});

longBrowserTest('the setter edits a dropped file, and says where a picture is read', async () => {
  const page = await visit();
  await choose(page, 'Set a puzzle');
  await page.getByText('Several solutions').waitFor();
  await drop(page, 'photo.png', 'image/png', '');
  await page.getByText('go back and scan it').waitFor();
  await drop(page, 'mine.json', 'application/json', '{"size":4,"clues":"1234341221434..."}');
  await page.getByText('One solution').waitFor();
});

longBrowserTest('a setter draws a puzzle until it has one solution, and takes it away', async () => {
  const page = await visit();
  await choose(page, 'Set a puzzle');
  await button(page, 'New puzzle').click();
  await page.getByLabel('Size').selectOption('4×4');
  await button(page, 'Start empty').click();

  await page.getByLabel('Tool').selectOption('Thermo');
  await square(page, 1, 1).dragTo(square(page, 1, 4));
  await page.getByRole('gridcell', { name: /^Row 2, column 1,.*marks 3 4$/ }).waitFor();
  await page.getByText('Several solutions').waitFor();

  await page.getByLabel('Tool').selectOption('Killer');
  await square(page, 2, 1).focus();
  for (const key of ['Shift+ArrowDown', '5', 'Enter']) await page.keyboard.press(key);
  await page.getByLabel('Tool').selectOption('Clues');
  await square(page, 2, 3).click();
  await page.keyboard.press('3');
  await page.getByText('No solution', { exact: true }).waitFor();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('2');
  await page.reload();
  await page.getByText('One solution').waitFor();
  await expectAccessibleInBothThemes(page);

  const file = parse(await downloadFrom(page, 'Save'));
  expect(solve(file)).toEqual({ status: 'unique', solution: '1234342121434312' });
  await button(page, 'SudokuPad link').click();
  expect(parse(await page.getByLabel('Link', { exact: true }).inputValue()).equals(file)).toBe(true);
  await button(page, 'Close').click();
  await button(page, 'Play it').click();
  await page
    .getByRole('region', { name: 'Rules' })
    .getByText(/thermometer/)
    .waitFor();
});
