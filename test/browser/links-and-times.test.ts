import { expect } from 'vitest';
import * as cube from '../../src/cube/index.js';
import * as sudoku from '../../src/sudoku/index.js';
import * as torus from '../../src/torus/index.js';
import {
  button,
  choose,
  linkTo,
  longBrowserTest,
  myGames,
  open,
  savedGame,
  usePage,
} from '../support/browser.js';
import { torusGame } from '../support/torus-page.js';

const visit = usePage();

const PLAYED = torusGame('0 1 2/3 4 5/6 7 8', ['L 0', 'U 2']);
const follow = (page, link) => page.evaluate((hash) => (globalThis.location.hash = hash), new URL(link).hash);

async function sharedLink(page) {
  await choose(page, 'Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(page, 'Close').click();
  return link;
}

async function bestTimes(page) {
  await myGames(page);
  await page.getByLabel('Best times').check();
  const rows = await page.locator('.best-times dt').allTextContents();
  await button(page, 'Close').click();
  return rows;
}

longBrowserTest('a link with a slip in it is damaged, and one among words opens', async () => {
  const page = await visit(linkTo(JSON.stringify(PLAYED)));
  const link = await sharedLink(page);
  await open(page, 'B A/C D');
  await follow(
    page,
    link.replace(/(?<=game=.{30})./, (was) => (was === 'A' ? 'B' : 'A')),
  );
  await page.getByRole('alert').getByText('link is damaged').waitFor();
  await open(page, `Look at\nthis: ${link}.`);
  expect(await savedGame(page)).toEqual(PLAYED);
});

longBrowserTest(
  'a link that is anchored at its end opens at the case that it solves, with its comments',
  async () => {
    const page = await visit('#/cube');
    for (const [text, undone] of [
      ['Try https://alg.cubing.net/?type=alg&alg=R_U_%2F%2F_first_pair%0AF- now!', "F U' R'"],
      ['https://alpha.twizzle.net/edit/?setup-anchor=end&alg=L+D+%2F%2F+first+pair', "D' L'"],
    ]) {
      await open(page, text);
      const { state } = cube.loadGame(JSON.stringify(await savedGame(page)));
      expect(state.equals(cube.apply(new cube.Cube(3), undone))).toBe(true);
      await page.getByText('// first pair').waitFor();
    }
  },
);

longBrowserTest('a torus run file opens at its first move, with a player', async () => {
  const page = await visit('#/torus');
  const { moves } = torus.loadGame(JSON.stringify(PLAYED));
  await open(
    page,
    [...torus.writeRun(torus.parse(PLAYED.start), moves.map(torus.rules().readMove))].join(''),
  );
  expect(await savedGame(page)).toEqual({ ...PLAYED, position: 0 });
  await button(page.getByRole('region', { name: 'Run' }), 'To the end').click();
  expect(await savedGame(page)).toEqual(PLAYED);
});

longBrowserTest('sharing while typing in gives the puzzle being typed', async () => {
  const page = await visit('#/sudoku');
  await choose(page, 'Type in');
  await page.keyboard.type('53');
  await follow(page, await sharedLink(page));
  await button(page, 'Pencil').waitFor();
  expect((await savedGame(page)).start).toBe('53'.padEnd(81, '.'));
});

longBrowserTest('a game in two windows has one clock', async () => {
  const before = 'performance.now = () => Number(localStorage.time ?? 0)';
  const first = await visit(linkTo(JSON.stringify(PLAYED)), { isPrivate: true, before });
  await first.getByLabel('Board, 3 rows').press('a');
  const second = await first.context().newPage();
  await second.goto(first.url());
  for (const [turn, page] of [second, first, second].entries()) {
    for (const each of [first, second])
      await each
        .locator('.move-list li')
        .nth(3 + turn)
        .waitFor();
    await page.evaluate(`localStorage.time = ${10_000 * (turn + 1)}`);
    await page.getByRole('application').press('a');
  }
  await first.locator('.move-list li').nth(6).waitFor();
  await Promise.all([first.reload(), second.reload()]);
  for (const page of [first, second]) expect(await page.getByRole('timer').textContent()).toBe('0:30.0');
});

longBrowserTest('a link that holds the solver’s solution sets no best time', async () => {
  const page = await visit('#/torus');
  await button(page, 'Scramble').click();
  await page.getByRole('status').getByText('Scrambled').waitFor();
  const { start } = await savedGame(page);
  await page.getByRole('application').press('a');
  const { moves } = torus.solve(start);
  const solution = {
    ...torusGame(
      start,
      moves.map((move) => [...move].join(' ')),
    ),
    position: 0,
  };
  await open(page, JSON.stringify(solution));
  await page.locator('.move-list button').last().click();
  await page.getByRole('region', { name: 'Progress' }).getByText('Solved in').waitFor();
  expect(await bestTimes(page)).toEqual([]);
});

const DAY = '2027-01-31';

/** Late in the evening, when it is already the next day in Greenwich. */
async function visitDaily(puzzle) {
  const page = await visit(`#/${puzzle}`, { isPrivate: true, timezoneId: 'America/Los_Angeles' });
  await page.clock.setSystemTime(`${DAY}T23:00:00-08:00`);
  const play = () => choose(page, 'Daily puzzle');
  await play();
  await page
    .getByRole('status')
    .getByText(/New moderate|scrambled/i)
    .waitFor();
  return { page, play };
}

longBrowserTest('the daily Sudoku goes on where it was left, and sets a best time', async () => {
  const { page, play } = await visitDaily('sudoku');
  const { puzzle } = sudoku.generate({ seed: DAY, level: 4 });
  const { solution } = sudoku.solve(puzzle);
  expect((await savedGame(page)).start).toBe(puzzle);
  await page.getByRole('gridcell').first().click();
  for (const [at, digit] of [...solution].entries()) {
    if (puzzle[at] === '.') await page.keyboard.press(digit);
    if (at < 80) await page.keyboard.press(at % 9 < 8 ? 'ArrowRight' : 'ArrowDown');
    if (at % 9 === 8) await page.keyboard.press('Home');
  }
  await page.getByRole('heading', { name: 'Solved!' }).waitFor();
  await page.getByText(/^\d+:\d\d\.\d\. Your best Moderate time!$/).waitFor();
  expect(await bestTimes(page)).toEqual(['Sudoku, Moderate']);
  await open(page, puzzle);
  await play();
  await page.getByRole('heading', { name: 'Solved!' }).waitFor();
});

const NUMBERED = '1 2 3 4 5/6 7 8 9 10/11 12 13 14 15/16 17 18 19 20/21 22 23 24 25';
const DAILY_TORUS = ['torus', () => String(torus.generate({ seed: DAY, goal: NUMBERED }).board)];
const DAILY_CUBE = ['cube', () => cube.generate({ seed: DAY }).facelets];

longBrowserTest.each([DAILY_TORUS, DAILY_CUBE])('the daily %s comes from the date', async (puzzle, start) => {
  const { page } = await visitDaily(puzzle);
  expect((await savedGame(page)).start).toBe(start());
});
