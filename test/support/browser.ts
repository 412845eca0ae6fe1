// Drives the built page in a real Chromium.
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { CHROMIUM } from '../../scripts/lib/chromium.js';
import { effort, THOROUGH } from './effort.js';
import { startServer } from './server.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** For checks of a whole screen in both themes. Most other tests check the desktop in the light one. */
export const DEVICES = effort([PHONE], [DESKTOP, PHONE]);

export const browserTest = test.skipIf(!CHROMIUM);
/** A journey that `npm test` has no time for. CI and the thorough run make it. */
export const longBrowserTest = test.skipIf(!CHROMIUM || !THOROUGH);

const PATIENCE = 120_000;
const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** Each window would load two pages for its address bar and a spare process, and each load would set up a new frame. */
const UNUSED_FEATURES =
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument';

/** Chromium heeds only the last `--disable-features`, so Playwright's own choices are repeated. */
const UNWANTED_FEATURES = [
  'AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter',
  'NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,SuppressFullscreenFromUnfocusedView',
  'PreconnectToSearch,TcpPortRandomizationWin,ThirdPartyStoragePartitioning',
].join();

const CLEAR_STORAGE = `localStorage.clear(); sessionStorage.clear();
  new Promise((resolve) => (indexedDB.deleteDatabase('gridwright.games').onsuccess = () => resolve()))`;

/** With no graphics card, WebGL takes most of a test's time, so only the tests of the 3D cube have it. */
const launch = (hasWebGl, args) =>
  chromium.launch({
    executablePath: CHROMIUM,
    args: [
      '--disable-quic',
      '--kiosk',
      ...args,
      `--disable-features=${UNUSED_FEATURES},${UNWANTED_FEATURES}`,
      ...(hasWebGl ? ['--enable-unsafe-swiftshader'] : ['--disable-gpu', '--disable-3d-apis']),
    ],
  });

/** A page in a context of its own, with the errors that it logs and the requests that leave its host. */
async function openTab(browser, address, options) {
  const context = await browser.newContext({ ...DESKTOP, serviceWorkers: 'block', ...options });
  context.setDefaultTimeout(PATIENCE);
  const faults = [];
  context.on('weberror', (fault) => faults.push(String(fault.error())));
  context.on('console', (message) => {
    // The browser asks for this icon itself, between tests.
    if (message.type() === 'error' && !message.location().url.endsWith('/favicon.ico'))
      faults.push(message.text());
  });
  context.on('request', (request) => {
    if (!request.url().startsWith(address) && !/^(blob|data):/.test(request.url()))
      faults.push(request.url());
  });
  return { context, page: await context.newPage(), faults };
}

/**
 * Call once in a test file. It gives `visit(hash, options)`, which opens the page with no games or settings.
 * A new tab costs more than most tests, so one that a test is done with serves the next, search tables included.
 */
export function usePage({ hasWebGl = false, args = [] } = {}) {
  let browser, server;
  const idleTabs = new Map();
  beforeAll(async () => {
    if (CHROMIUM) [browser, server] = await Promise.all([launch(hasWebGl, args), startServer()]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  /**
   * `before` runs in the page ahead of its own scripts. `isPrivate` gives a tab that no other test uses, for one that
   * sets the clock or needs no tables. The other options are Playwright's, for a context.
   */
  return async (
    hash = '',
    { before, isPrivate = false, address = server.address, reducedMotion = 'reduce', ...options } = {},
  ) => {
    const kind = JSON.stringify([isPrivate, address, options]);
    const tab = idleTabs.get(kind) ?? (await openTab(browser, address, options));
    idleTabs.delete(kind);
    const { context, page, faults } = tab;
    const script = before && (await context.addInitScript(before));
    onTestFinished(async ({ task }) => {
      if (isPrivate || task.result.state === 'fail' || idleTabs.has(kind)) await context.close();
      else {
        await script?.dispose();
        // The page stores its game as it is left, so the storage is cleared from another of the same host.
        await page.goto(`${address}icon.svg`);
        await page.evaluate(CLEAR_STORAGE);
        idleTabs.set(kind, tab);
      }
      expect(faults.splice(0)).toEqual([]);
    });
    await page.emulateMedia({ reducedMotion });
    await page.goto(address + hash);
    await page.locator('.screen').waitFor();
    return page;
  };
}

/** The address of a saved game, which is the cheapest way to bring one to the page. */
export const linkTo = (saved) =>
  `#/${JSON.parse(saved).puzzle}?game=${deflateRawSync(saved).toString('base64url')}`;

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Without a delay both clicks can bear one time, which no hand does and the page takes for one click. */
export const doubleClick = (control) => control.dblclick({ delay: 20 });

const MENUS = {
  Play: ['New game', 'Daily puzzle', 'My games', 'Open', 'Save', 'Share'],
  'Get help': ['Scan', 'Type in', 'Edit the clues', 'Paint'],
  Learn: ['Explain', 'Teach me', 'Trainer'],
  Make: ['Set a puzzle', 'Booklet', 'A whole book', 'Shrink and export', 'Export'],
};

/** Chooses from one of the toolbar's menus. */
export async function choose(
  page,
  name,
  menu = Object.keys(MENUS).find((each) => MENUS[each].includes(name)),
) {
  await button(page, menu).click();
  await button(page.getByRole('dialog'), name).click();
}

async function expectNoViolations(page, options = {}) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  const violations = await page.evaluate(async (options) => {
    const { violations } = await globalThis.axe.run({ ...options, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }, options);
  expect(violations).toEqual([]);
}

export async function expectAccessible(page) {
  await expectNoViolations(page);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

/** A theme changes only colours, so only they are checked again. */
export async function expectAccessibleInBothThemes(page) {
  const switchTo = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
  };
  await expectAccessible(page);
  await switchTo('dark');
  await expectNoViolations(page, { runOnly: ['color-contrast', 'link-in-text-block'] });
  await switchTo('light');
}

async function downloadBy(page, click) {
  const [file] = await Promise.all([page.waitForEvent('download'), click()]);
  return readFileSync(await file.path());
}

/** The bytes of the file that this button downloads. */
export const downloadFrom = (page, name) => downloadBy(page, () => button(page, name).click());

export const savedGame = async (page) => JSON.parse(await downloadBy(page, () => choose(page, 'Save')));

/** Opens "My games", and gives its list. The latest is first. */
export async function myGames(page) {
  await choose(page, 'My games');
  await button(page, 'Export all').waitFor();
  return page.getByRole('list', { name: 'Games' }).getByRole('listitem');
}

/** Resumes the first of "My games" that has this text. */
export async function resume(page, hasText) {
  await button((await myGames(page)).filter({ hasText }).first(), 'Resume').click();
}

export async function openText(page, text) {
  await choose(page, 'Open');
  await page.getByLabel('Text or link').fill(text);
  await button(page, 'Open text').click();
}

/** As `openText`, for text that is taken. */
export async function open(page, text) {
  await openText(page, text);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Drops a file of this text on the page. */
export async function drop(page, name, type, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, type, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([text], name, { type }));
      return data;
    },
    [name, type, text],
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

/** For `before`: the first call of this name never reaches its worker, so there is always time to cancel it. */
export const losingFirst = (call) => `{
  const send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.path?.[0] === '${call}' && !window.hasLostOne) window.hasLostOne = true;
    else send.call(this, message, ...rest);
  };
}`;

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE });
