// Nothing that a player has made is lost.
import { expect } from 'vitest';
import {
  browserTest,
  button,
  choose,
  DEVICES,
  doubleClick,
  downloadFrom,
  eventually,
  expectAccessibleInBothThemes,
  linkTo,
  longBrowserTest,
  myGames,
  open,
  openText,
  resume,
  savedGame,
  usePage,
} from '../support/browser.js';
import { digitsOn, labels, PUZZLE, square } from '../support/sudoku-page.js';
import { torusGame } from '../support/torus-page.js';

const visit = usePage();

const PLAYED = torusGame('0 1 2/3 4 5/6 7 8', ['L 0', 'U 2']);
const OTHER = torusGame('0 1/2 3', ['L 1']);
const linkOf = (game) => linkTo(JSON.stringify(game));
const follow = (page, game) => page.evaluate((hash) => (globalThis.location.hash = hash), linkOf(game));
const boardOf = (page, rows) => page.getByLabel(`Board, ${rows} rows`).waitFor();
const namesIn = (games) => games.getByRole('heading').allTextContents();
const exported = async (page, name = 'Export all') => JSON.parse(await downloadFrom(page, name));
const importFile = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(text) });

async function secondTab(first, hash = '') {
  const page = await first.context().newPage();
  await page.goto(new URL(hash, first.url()).href);
  await page.locator('.screen').waitFor();
  return page;
}

browserTest('a played game outlasts new games and a link opened twice', async () => {
  const page = await visit(linkOf(PLAYED));
  await boardOf(page, 3);
  await follow(page, OTHER);
  await page.getByText('The game that you were playing is in My games').waitFor();
  await follow(page, OTHER);
  await doubleClick(button(page, 'Scramble'));
  await page.getByText('No moves yet').waitFor();
  await page.reload();
  const games = await myGames(page);
  await eventually(() => namesIn(games)).toEqual(['2×2 torus', '3×3 torus']);
  await button(games.last(), 'Resume').click();
  expect(await savedGame(page)).toEqual(PLAYED);
});

longBrowserTest.each(DEVICES)(
  'a game is renamed, deleted and had back at width $viewport.width',
  async (device) => {
    const page = await visit(linkOf(PLAYED), device);
    const games = await myGames(page);
    await games.getByText('4 of 9 tiles home').waitFor();
    await button(games, 'Rename').click();
    await page.keyboard.type('<b>Train</b>\n');
    await doubleClick(button(games, 'Delete'));
    await games.getByText('Deleted').waitFor();
    await expectAccessibleInBothThemes(page);
    expect((await exported(page)).games).toEqual([]);
    await button(games, 'Undo').click();
    await page.reload();
    await resume(page, '<b>Train</b>');
    expect(await savedGame(page)).toEqual(PLAYED);

    await button(await myGames(page), 'Delete').click();
    await page.reload();
    await myGames(page);
    await page.getByText('Nothing yet').waitFor();
  },
);

longBrowserTest('a link in a new tab leaves the old tab its game, even across a reload', async () => {
  const first = await visit(linkOf(PLAYED), { isPrivate: true });
  await boardOf(first, 3);
  const second = await secondTab(first, linkOf(OTHER));
  await boardOf(second, 2);
  const games = await myGames(first);
  await eventually(() => namesIn(games)).toEqual(['2×2 torus', '3×3 torus']);
  await first.reload();
  expect(await savedGame(first)).toEqual(PLAYED);
});

longBrowserTest('a tab that has missed the other’s moves does not store its own over them', async () => {
  const before = 'BroadcastChannel.prototype.postMessage = () => {}';
  const first = await visit(linkOf(PLAYED), { isPrivate: true, before });
  await boardOf(first, 3);
  const second = await secondTab(first);
  await first.getByRole('application').press('a');
  await second.getByRole('application').press('d');
  await Promise.all([first.reload(), second.reload()]);
  await eventually(async () => {
    await first.reload();
    await myGames(first);
    return (await exported(first)).games.map(({ text }) => JSON.parse(text).moves.at(-1)).sort();
  }).toEqual(['L 0', 'R 0']);
});

longBrowserTest('last changes that are met twice make one copy, and undo no later move in it', async () => {
  const base = { id: 'a', puzzle: 'torus', kind: 'game', text: JSON.stringify(PLAYED), used: 1, notes: {} };
  const journal = (move, used, writer) => {
    const text = JSON.stringify(torusGame(PLAYED.start, [...PLAYED.moves, move]));
    return JSON.stringify([{ base, fields: { text, used, writer, name: writer } }]);
  };
  const page = await visit('#/torus', { isPrivate: true });
  const meet = async (text) => {
    await page.evaluate((item) => globalThis.localStorage.setItem('gridwright.unstored.old', item), text);
    await page.reload();
    await page.locator('.screen').waitFor();
  };
  await meet(journal('R 0', 3, 'later'));
  await meet(journal('L 0', 2, 'earlier'));
  await resume(page, 'earlier');
  await page.getByRole('application').press('s');
  const { moves } = await savedGame(page);
  expect(moves).toHaveLength(4);
  await meet(journal('L 0', 2, 'earlier'));
  await myGames(page);
  const { games } = await exported(page);
  expect(games.map(({ text }) => JSON.parse(text).moves).sort()).toEqual([moves, [...PLAYED.moves, 'R 0']]);
});

browserTest('a stray paste asks before it interrupts a game', async () => {
  const page = await visit(linkOf(PLAYED));
  await boardOf(page, 3);
  await page.evaluate(`{
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', '12/25');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }`);
  expect(await page.getByLabel('Text or link').inputValue()).toBe('12/25');
  await page.keyboard.press('Escape');
  expect(await savedGame(page)).toEqual(PLAYED);
});

longBrowserTest(
  'a half-painted cube is kept when its size is changed, and opens from another puzzle',
  async () => {
    const page = await visit('#/cube');
    await choose(page, 'Paint');
    await page.getByRole('gridcell').first().click();
    await page.getByText('47 stickers to paint').waitFor();
    await page.getByLabel('Layers').fill('4');
    await page.keyboard.press('Enter');
    await page.getByText('96 stickers to paint').waitFor();
    await page.getByRole('link', { name: 'Torus' }).click();
    await page.reload();
    await resume(page, '47 stickers to paint');
    await page.locator('.screen.cube').getByText('47 stickers to paint').waitFor();
  },
);

longBrowserTest('a half-typed grid and a puzzle being set are each kept when another is begun', async () => {
  const page = await visit('#/sudoku');
  await choose(page, 'Type in');
  await page.keyboard.type('53');
  await button(page, 'Clear all').click();
  await button(page, 'Back to my game').click();
  await choose(page, 'Set a puzzle');
  await page.locator('.setter').waitFor();
  await page.keyboard.type('7');
  await button(page, 'New puzzle').click();
  await button(page, 'Start empty').click();
  await button(page, 'Back to my game').click();
  await page.reload();
  await resume(page, 'being typed in2 digits');
  await eventually(() => digitsOn(page)).toBe('53'.padEnd(81, '.'));
  await button(page, 'Back to my game').click();
  await resume(page, 'being set1 clue');
  await page.locator('.setter').waitFor();
  await eventually(() => digitsOn(page)).toBe('7'.padEnd(81, '.'));
});

longBrowserTest('pencil marks outlast a wrong digit, and the pencil outlasts a reload', async () => {
  const page = await visit('#/sudoku');
  await open(page, PUZZLE);
  await square(page, 1, 3).click();
  await page.keyboard.press('Shift+Digit1');
  await page.keyboard.press('Shift+Digit4');
  await page.keyboard.press('2');
  await button(page, 'Erase').click();
  await button(page, 'Pencil').click();
  await page.reload();
  expect(await button(page, 'Pencil').getAttribute('aria-pressed')).toBe('true');
  expect((await labels(page))[2]).toMatch(/marks 1 4$/);
});

browserTest('everything is exported as one file, and importing it only adds', async () => {
  const time = (date) => ({
    date,
    drill: 'pll',
    label: 'T',
    scramble: 'R',
    hundredths: 250,
    penalty: 'none',
  });
  const having = (date, best) =>
    `if (location.host) Object.assign(localStorage, ${JSON.stringify({
      'gridwright.cube.times': JSON.stringify([time(date)]),
      'gridwright.torus.best': JSON.stringify(best),
    })})`;
  const home = await visit(linkOf(PLAYED), { before: having('2026-02', { '3×3': 9000, '4×4': 5000 }) });
  await myGames(home);
  const file = JSON.stringify(await exported(home));

  const away = await visit(linkOf(OTHER), { before: having('2026-01', { '3×3': 7000 }), isPrivate: true });
  const games = await myGames(away);
  await importFile(away, file.replace('"hundredths":250', '"hundredths":"x"'));
  await away.getByRole('alert').getByText('damaged at "items.cube.times.0.hundredths"').waitFor();
  await importFile(away, file);
  await away.getByText('Added 1 game and 1 trainer time').waitFor();
  await button(away, 'Close').click();
  await openText(away, file);
  await away.getByText('Added 0 games and 0 trainer times').waitFor();
  await eventually(() => namesIn(games)).toEqual(['2×2 torus', '3×3 torus']);
  expect((await exported(away)).items['cube.times']).toEqual([time('2026-01'), time('2026-02')]);
  await away.getByLabel('Best times').check();
  expect(await away.locator('.best-times div').allTextContents()).toEqual([
    'Torus, 3×30:07.0',
    'Torus, 4×40:05.0',
  ]);
});

const failing = (name) => `() => { throw new DOMException('', '${name}'); }`;
const blocking = (names) =>
  names
    .map((name) => `Object.defineProperty(window, '${name}', { get: ${failing('SecurityError')} });`)
    .join('');

browserTest.each([
  ['full', `Storage.prototype.setItem = IDBObjectStore.prototype.put = ${failing('QuotaExceededError')}`],
  ['blocked', blocking(['localStorage', 'sessionStorage', 'indexedDB'])],
])('%s storage gets a message with the file, and play goes on', async (cause, before) => {
  const page = await visit(linkOf(PLAYED), { before });
  await page.getByRole('alert').getByText(`storage is ${cause}`).waitFor();
  await button(page, 'Undo').click();
  const { games } = await exported(page, 'Export my games');
  expect(games.map(({ text }) => JSON.parse(text))).toEqual([{ ...PLAYED, position: 1 }]);
});

longBrowserTest('last changes that are damaged are left alone, and the page starts', async () => {
  const journals = Object.fromEntries(
    ['[{"fields":{}}]', '[null]', '{"base":', '[{"base":{"id":"a"},"fields":{"text":5}}]'].map((text, at) => [
      `gridwright.unstored.${at}`,
      text,
    ]),
  );
  const before = `if (location.host) Object.assign(localStorage, ${JSON.stringify(journals)})`;
  const page = await visit(linkOf(PLAYED), { before });
  expect(await savedGame(page)).toEqual(PLAYED);
  expect(await page.evaluate('({ ...localStorage })')).toMatchObject(journals);
});

longBrowserTest('with only the database full, the moves wait in local storage', async () => {
  const page = await visit(linkOf(PLAYED), {
    before: `IDBObjectStore.prototype.put = ${failing('QuotaExceededError')}`,
  });
  await button(page, 'Undo').click();
  await page.reload();
  await page.reload();
  expect(await savedGame(page)).toEqual({ ...PLAYED, position: 1 });
});
