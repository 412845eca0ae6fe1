import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ENV, MAIN } from './command.js';

/** Starts `gridwright serve` on a free port. */
export async function startServer(main = MAIN) {
  const child = spawn(process.execPath, [main, 'serve', '--port', '0'], { env: ENV });
  const [line] = await Promise.race([once(child.stdout, 'data'), once(child.stdout, 'end')]);
  if (!line) throw new Error('the server did not start');
  const exited = once(child, 'exit');
  return { address: String(line).trim(), stop: () => (child.kill(), exited) };
}
