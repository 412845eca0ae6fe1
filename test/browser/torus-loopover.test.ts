import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import {
  button,
  choose,
  eventually,
  expectAccessible,
  longBrowserTest,
  open,
  PHONE,
  savedGame,
  usePage,
} from '../support/browser.js';

const visit = usePage();

longBrowserTest('a lesson is followed, left and taken up again', async () => {
  const page = await visit('#/torus', PHONE);
  await open(page, 'HCA/GBF/IED');
  await choose(page, 'Teach me');
  const lesson = page.getByRole('region', { name: 'Lesson' });
  await lesson.getByText('Slide row 0 right 1 place, to bring A to column 0.').waitFor();
  await expectAccessible(page);
  await button(page, 'Make this move').click();
  await button(page, 'Next stage').click();
  await page.reload();
  await lesson.getByText('Stage 2 of').waitFor();
  await button(page, 'Shift row left').click();
  await button(page, 'Shift row right').click();
  await button(page, 'Make this move').waitFor();
  await button(page, 'Shift row left').click();
  await button(page, 'Start over').click();
  await button(page, 'Shift column up').click();
  await button(page, 'Help from here').click();
  await button(page, 'Finish the stage').click();
  const stages = Number(/\d+$/.exec(await lesson.getByText('Stage 2 of').textContent())[0]);
  for (let stage = 2; stage < stages; stage++) {
    await button(page, 'Next stage').click();
    await button(page, 'Finish the stage').click();
  }
  await lesson.getByText('You have solved the board.').waitFor();
});

longBrowserTest('exported solves open as games, each beside the solver’s length', async () => {
  const page = await visit('#/torus', PHONE);
  await open(page, readFileSync('examples/loopover.json', 'utf8'));
  const cells = page.locator('.torus-solves tbody td');
  await eventually(() => cells.allTextContents()).toEqual(['4', '4', 'Replay', '7', '4', 'Replay']);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Replay the 3×3/ }).click();
  await page.getByLabel('Board, 3 rows').waitFor();
  expect((await savedGame(page)).moves).toHaveLength(7);
});
