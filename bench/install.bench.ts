// Installs the committed project into empty folders, as users would, and uses it there. It needs the registry.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { CHROMIUM } from '../scripts/lib/chromium.js';
import { printTable, scratchFolder, seconds } from './support/harness.js';

const SUDOKU = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';

const PROGRAM = `
import { InputError } from 'gridwright';
import * as cube from 'gridwright/cube';
import { booklet } from 'gridwright/print';
import * as sudoku from 'gridwright/sudoku';
import * as torus from 'gridwright/torus';

const board: sudoku.Sudoku = sudoku.parse('${SUDOKU}');
// @ts-expect-error With no types, this would pass.
const wrong: number = sudoku.solve(board).status;
const moves: string | null = cube.solve(cube.apply(new cube.Cube(3), 'R U')).solution;
const pdf = new TextDecoder().decode((await booklet([board])).subarray(0, 4));
console.log([wrong, moves, torus.solve(torus.parse('DC/BA')).length, pdf, InputError.prototype instanceof Error].join());
`;
const EXPECTED = "unique,U' R',4,%PDF,true";

const scratch = scratchFolder();
/** Without the settings that `npm run` hands down, which a user's terminal would not have. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_(loglevel|local_prefix)|package_)/.test(name),
  ),
);
const shell = (command: string, cwd: string): string =>
  execSync(command, { cwd, env, encoding: 'utf8' }).trim();
const tool = (path: string): string => `"${process.execPath}" "${resolve('node_modules', path)}"`;

/** Runs a server until `use` has finished with the address that it prints. */
async function withServer(
  args: string[],
  cwd: string,
  use: (address: string) => Promise<void>,
): Promise<void> {
  const server = spawn(process.execPath, args, { cwd, env: { ...env, NO_COLOR: '1' } });
  try {
    let address: string | undefined;
    while (!address) address = /http:\S+/.exec(String((await once(server.stdout, 'data'))[0]))?.[0];
    await use(address);
  } finally {
    server.kill();
  }
}

async function useCommand(folder: string): Promise<void> {
  assert.match(shell(`npx gridwright sudoku solve ${SUDOKU}`, folder), /^534678912/);
  shell(`npx gridwright sudoku print ${SUDOKU} -o book.pdf`, folder);
  assert(readFileSync(join(folder, 'book.pdf'), 'latin1').startsWith('%PDF'));
  await withServer(
    ['node_modules/gridwright/dist/cli/main.cjs', 'serve', '--port=0'],
    folder,
    async (address) => {
      assert.match(await (await fetch(address)).text(), /<title>gridwright/);
    },
  );
}

function useLibrary(folder: string): void {
  writeFileSync(join(folder, 'main.ts'), PROGRAM);
  shell(
    `${tool('typescript/bin/tsc')} --strict --module nodenext --target es2022 --outDir out main.ts`,
    folder,
  );
  assert.equal(shell('node out/main.js', folder), EXPECTED);
}

/** Vite gets no configuration: first its development server, and then its build. */
async function useFromVite(folder: string): Promise<void> {
  writeFileSync(join(folder, 'index.html'), '<script type="module" src="/main.ts"></script>');
  shell(`${tool('vite/bin/vite.js')} build --logLevel error`, folder);
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  try {
    for (const mode of ['dev', 'preview']) {
      await withServer(
        [resolve('node_modules/vite/bin/vite.js'), mode, '--host', '127.0.0.1'],
        folder,
        async (address) => {
          const page = await browser.newPage();
          const logged = page.waitForEvent('console', {
            predicate: (message) => message.type() === 'log',
            timeout: 120_000,
          });
          await page.goto(address);
          assert.equal((await logged).text(), EXPECTED);
        },
      );
    }
  } finally {
    await browser.close();
  }
}

async function install(name: string, source: string): Promise<(string | number)[]> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const time = seconds(() => shell(`npm install --no-audit --no-fund "${source}"`, folder));
  await useCommand(folder);
  useLibrary(folder);
  if (CHROMIUM) await useFromVite(folder);
  return [name, time, CHROMIUM ? 'command, library, Vite' : 'command, library (no Chromium for Vite)'];
}

shell(`npm pack --ignore-scripts --pack-destination "${scratch}"`, '.');
const tarball = join(scratch, readdirSync(scratch)[0]);
console.log(`The tarball has ${statSync(tarball).size.toLocaleString('en-US')} bytes.\n`);
const repository = `git+${pathToFileURL(resolve('.')).href}#${shell('git rev-parse HEAD', '.')}`;
printTable(
  'Installs',
  ['From', 'Seconds', 'What works'],
  [await install('tarball', tarball), await install('git', repository)],
);
