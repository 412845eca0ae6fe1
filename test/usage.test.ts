import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gridwright } from './support/command.js';

const commands = readdirSync('src/cli/verbs').map((file) => file.replace('.ts', '').replace('-', ' '));

test.each(commands)('%s --help shows an example', (command) => {
  const answer = gridwright([...command.split(' '), '--help']);
  expect(answer).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Examples:\n  gridwright ${command}`),
  });
});

test('--help lists every command', () => {
  const { stdout } = gridwright(['--help']);
  for (const command of commands) expect(stdout).toContain(`\n  ${command} `);
});

test.each([
  [['chess'], /unknown puzzle "chess"; expected cube, /],
  [['cube', 'fly'], /unknown cube verb "fly"; expected /],
  [['cube'], /^Usage: gridwright cube <verb>/],
  [['cube', 'run', '--fast'], /unknown option "--fast"; expected --strips-only/],
  [['cube', 'run', '-o'], /-o has no value; expected -o FILE/],
  [['cube', 'run', 'a', 'b'], /unexpected argument "b"/],
  [['cube', 'play', '--size', '1001'], /--size is "1001"; expected a whole number from 1 to 1,000/],
  [['cube', 'run', '3\n\x1b[2J'], /"\\u001b\[2J"/],
])('%j is bad usage', (args, message) => {
  expect(gridwright(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
