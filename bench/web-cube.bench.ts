// Frame times on the page's cube screen while it turns, at 3 and at 100 layers.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { deflateRawSync } from 'node:zlib';
import { type Browser, chromium } from 'playwright-core';
import { CHROMIUM } from '../scripts/lib/chromium.js';
import { Cube, newGame } from '../src/cube/index.js';
import { GRIDWRIGHT, median, printTable } from './support/harness.js';

const SIZES = [3, 100];
const ROUNDS = 3;
const TURNS = 16;
/** A little less than a turn takes, so that the cube never rests. */
const STEP_MILLISECONDS = 200;

/** A game on a well-mixed cube, with turns ahead to redo. */
function linkTo(size: number): string {
  const turnAt = (index: number): string => `${1 + ((37 * index) % (size - 1))}${'RUF'[index % 3]}`;
  const game = newGame(new Cube(size));
  game.play(Array.from({ length: 10 * size }, (_, index) => turnAt(index)).join(' '));
  for (let index = 0; index < TURNS; index++) game.play(turnAt(index));
  game.goTo(1);
  return `#/cube?game=${deflateRawSync(game.save()).toString('base64url')}`;
}

/** Runs in the page. Gives the milliseconds from each frame to the next. */
async function redoAll([turns, pace]: readonly number[]): Promise<number[]> {
  const nextFrame = (): Promise<number> =>
    new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
  const intervals: number[] = [];
  let last = await nextFrame();
  for (let turn = 0; turn < turns; turn++) {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'y', ctrlKey: true, bubbles: true }));
    for (const end = last + pace; last < end;) {
      const now = await nextFrame();
      intervals.push(now - last);
      last = now;
    }
  }
  return intervals;
}

async function frameTimes(browser: Browser, address: string, size: number): Promise<number[]> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
  await page.goto(address + linkTo(size));
  await page.getByRole('img', { name: `${size}×${size}×${size} cube in 3D, showing` }).waitFor();
  // A screenshot waits for the first frame, whose shaders are compiled only once.
  await page.screenshot();
  const intervals = await page.evaluate(redoAll, [TURNS, STEP_MILLISECONDS]);
  const isDone = await page.getByRole('button', { name: 'Redo', exact: true }).isDisabled();
  if (!isDone) throw new Error('the turns were not all made');
  await page.close();
  return intervals;
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

async function compare(address: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: ['--enable-unsafe-swiftshader'] });
  const times = SIZES.map((): number[] => []);
  try {
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, size] of SIZES.entries())
        times[index].push(...(await frameTimes(browser, address, size)));
    }
  } finally {
    await browser.close();
  }
  printTable(
    `Milliseconds per frame while turning, in Chromium ${browser.version()}`,
    ['Layers', 'Frames', 'Median', 'Mean', '95th percentile', 'Longest', 'Mean ÷ mean at 3'],
    times.map((each, index) => [
      SIZES[index],
      each.length,
      median(each),
      mean(each),
      each.toSorted((a, b) => a - b)[Math.floor(0.95 * each.length)],
      Math.max(...each),
      mean(each) / mean(times[0]),
    ]),
  );
}

if (CHROMIUM === undefined)
  console.log('Skipped: Chromium is not on the path, and GRIDWRIGHT_CHROMIUM is not set.');
else {
  const server = spawn(process.execPath, [GRIDWRIGHT, 'serve', '--port', '0']);
  try {
    await compare(String(await once(server.stdout, 'data')).trim());
  } finally {
    server.kill();
  }
}
