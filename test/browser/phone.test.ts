// The page on a small phone, by touch.
import { expect } from 'vitest';
import {
  button,
  choose,
  doubleClick,
  eventually,
  expectAccessibleInBothThemes,
  longBrowserTest,
  open,
  savedGame,
  SMALL_PHONE,
  usePage,
} from '../support/browser.js';
import { THOROUGH } from '../support/effort.js';
import { square } from '../support/sudoku-page.js';

const visit = usePage({ hasWebGl: THOROUGH });

/** Runs in the page. Whether all of an element is on the screen, with nothing over it. */
function isInReach(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const isTopmostAt = (y) => element.contains(element.ownerDocument.elementFromPoint((left + right) / 2, y));
  return left >= 0 && right <= globalThis.innerWidth && isTopmostAt(top + 2) && isTopmostAt(bottom - 2);
}

async function expectTogether(page, puzzle, ...names) {
  for (const part of [page.locator(puzzle), ...names.map((name) => button(page, name))])
    await expect.poll(() => part.evaluate(isInReach), { message: String(part), timeout: 20_000 }).toBe(true);
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch events, which the browser may take for scrolling. */
async function swipe(page, locator, across, down) {
  const { x, y } = await centreOf(locator);
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', [{ x, y }]);
  for (let step = 1; step <= 6; step++)
    await send('touchMove', [{ x: x + (across * step) / 6, y: y + (down * step) / 6 }]);
  await send('touchEnd', []);
  await session.detach();
}

const scrolled = (page) => page.evaluate('scrollY');

longBrowserTest('the Sudoku board stays in view with its keys, a notice and a hint', async () => {
  const page = await visit('#/sudoku', SMALL_PHONE);
  const controls = ['Play', 'Redo', '1, 5 left', 'Pencil', 'Hint'];
  await expectTogether(page, '.pinned', ...controls);
  expect(await page.locator('.toolbar button').allInnerTexts()).toEqual([
    'Play',
    'Get help',
    'Learn',
    'Make',
    'Undo',
    'Redo',
  ]);

  const { y } = await button(page, 'Pencil').boundingBox();
  await page.keyboard.type('mm');
  await expectTogether(page, '.pinned', 'Mark them all again', ...controls);
  expect((await button(page, 'Pencil').boundingBox()).y).toBeCloseTo(y, -1);

  await button(page, 'Hint').tap();
  await expectTogether(page, '.help .callout', 'Show the technique');
  await expectTogether(page, '.pinned');
});

const WIDE_BOARD = Array.from({ length: 12 }, (_, row) =>
  Array.from({ length: 12 }, (_, column) => 12 * row + ((row + column) % 12)).join(' '),
).join('/');

async function settingWithRule(page) {
  await choose(page, 'Set a puzzle');
  await page.getByLabel('Tool').selectOption('Thermo');
  await square(page, 1, 1).dragTo(square(page, 1, 3));
}

longBrowserTest.each([
  ['sudoku', (page) => choose(page, 'Type in'), ['9', 'Next square', 'Check and play']],
  ['sudoku', (page) => choose(page, 'Explain'), ['Step forward']],
  ['sudoku', (page) => choose(page, 'Set a puzzle'), ['9', 'Play it']],
  ['sudoku', settingWithRule, ['Zoom', 'Play it']],
  ['cube', undefined, ["U'", 'Wide', 'Solve']],
  ['cube', (page) => button(page, 'Hint').tap(), ['Make this move']],
  ['cube', (page) => button(page, 'Solve').tap(), ['Step forward']],
  ['cube', (page) => choose(page, 'Teach me'), ['Step forward', 'Back to the game']],
  ['torus', undefined, ['Shift row right', 'Hint', 'Scramble']],
  ['torus', (page) => open(page, WIDE_BOARD), ['Zoom', 'Shift row right', 'Hint']],
  ['torus', (page) => choose(page, 'Teach me'), ['Make this move', 'Shift row right']],
  ['torus', (page) => button(page, 'Hint').tap(), ['Make this move', 'Solve']],
  ['torus', (page) => button(page, 'Solve').tap(), ['Step forward']],
])(
  'the %s is on screen together with its controls, and accessible: case %#',
  async (puzzle, enter, names) => {
    const page = await visit(`#/${puzzle}`, SMALL_PHONE);
    await enter?.(page);
    await button(page, names[0]).waitFor();
    await expectTogether(page, '.pinned', ...names);
    await expectAccessibleInBothThemes(page);
  },
);

longBrowserTest(
  'a swipe up the cube scrolls, unless swipes are asked for, and one across it turns',
  async () => {
    const page = await visit('#/cube', SMALL_PHONE);
    const cube = page.locator(THOROUGH ? '.cube-view canvas[aria-busy=false]' : '.net .front');
    await swipe(page, cube, 0, -70);
    await eventually(() => scrolled(page)).toBeGreaterThan(0);
    expect((await savedGame(page)).moves).toEqual([]);
    await swipe(page, cube, -70, 0);
    await button(page, 'Swipe up and down to turn').click();
    await button(page, 'Dismiss').click();
    await swipe(page, cube, 0, -70);
    expect((await savedGame(page)).moves).toHaveLength(2);
  },
);

longBrowserTest('the longest toolbar fits a phone on its side', async () => {
  const page = await visit('#/sudoku', { ...SMALL_PHONE, viewport: { width: 640, height: 360 } });
  await settingWithRule(page);
  await button(page, 'Zoom').waitFor();
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(640);
});

longBrowserTest('a swipe over the face being painted paints nothing, and a tap does', async () => {
  const page = await visit('#/cube', SMALL_PHONE);
  await choose(page, 'Paint');
  await expectTogether(page, '.palette', 'Next face', 'Undo');
  await page.getByRole('gridcell').first().tap();
  await swipe(page, page.getByRole('gridcell').last(), 0, -100);
  await eventually(() => scrolled(page)).toBeGreaterThan(0);
  await page.getByText('47 stickers to paint').waitFor();
});

longBrowserTest('a second tap or click does not land on what the first one brought', async () => {
  const page = await visit('#/cube', SMALL_PHONE);
  await choose(page, 'Paint');
  // Play takes the place of Back.
  const { x, y } = await centreOf(button(page, 'Back to the game'));
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [at, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [{ x, y }] : [];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + 0.06 * at });
  }
  await button(page, 'Scramble').waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);

  await choose(page, 'Paint');
  await doubleClick(button(page, 'Back to the game'));
  await doubleClick(button(page, 'R'));
  expect((await savedGame(page)).moves).toEqual(['R', 'R']);
});
