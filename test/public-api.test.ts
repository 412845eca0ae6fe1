// test/api/ is what programs may rely on. Adding to it is welcome: `npx vitest run public-api -u`.
// Changing or removing a line breaks a promise.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gridwright } from './support/command.js';
import { PUBLIC_API, typeErrors } from './support/public-api.js';

test.each(PUBLIC_API)('$name is as its report says', async ({ name, exported, unnamed }) => {
  const lines = (items) => items.map(({ text }) => `${text}\n`).join('');
  const parts =
    unnamed.length > 0 ? `\n// Parts of the above, which cannot be imported:\n${lines(unnamed)}` : '';
  await expect(`// ${name}\n${lines(exported)}${parts}`).toMatchFileSnapshot(
    `api/${name.replace('/', '-')}.txt`,
  );
});

test.each(PUBLIC_API)('every export of $name has a doc comment', ({ exported }) => {
  expect(exported.filter(({ comment }) => comment === '').map(({ name }) => name)).toEqual([]);
});

test('the declarations compile, with the types of neither Node nor a browser', () => {
  expect(typeErrors()).toBe('');
});

test('the commands and their options are as their report says', async () => {
  const lines = readdirSync('src/cli/verbs')
    .sort()
    .map((file) => {
      const words = file.replace('.ts', '').split('-');
      const options = gridwright([...words, '--help']).stdout.match(/(?<=^ {2})(-\w, )?--[\w-]+/gm);
      return `${words.join(' ')}: ${options.sort().join(' ')}\n`;
    });
  await expect(lines.join('')).toMatchFileSnapshot('api/commands.txt');
});
