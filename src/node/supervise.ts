// Runs someone's program in a folder of its own, within limits, and ends all that it started. It is no sandbox.
import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { errorCode, FileError, onFile } from './file-error.js';
import { orNothing } from './or-nothing.js';

const WATCH_MILLISECONDS = 25;
/** How long to wait for pipes that a process out of our reach holds open. */
const DRAIN_MILLISECONDS = 1000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface Program {
  readonly file: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

export interface Limits {
  readonly seconds: number;
  /** For what it prints on both streams, and for what it adds to its folder. */
  readonly bytes: number;
}

export interface Outcome {
  /** The limit for which it was stopped. */
  readonly passedLimit: keyof Limits | undefined;
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stdout: Buffer;
  readonly stderr: Buffer;
}

/** What an interruption must undo, oldest first. */
const cleanUps = new Set<() => void>();

function interrupt(signal: NodeJS.Signals): void {
  for (const cleanUp of [...cleanUps].reverse()) cleanUp();
  process.off(signal, interrupt);
  process.kill(process.pid, signal);
}

async function withCleanUp<Result>(cleanUp: () => void, work: () => Promise<Result>): Promise<Result> {
  cleanUps.add(cleanUp);
  try {
    return await work();
  } finally {
    cleanUps.delete(cleanUp);
    cleanUp();
  }
}

/** Does some work in a new, empty folder, and removes it afterwards or on Ctrl-C. */
export function inFreshFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  // The listeners stay, because removing one would lose a signal that is on its way to it.
  for (const signal of SIGNALS)
    if (!process.listeners(signal).includes(interrupt)) process.on(signal, interrupt);
  const folder = onFile(tmpdir(), 'written', () => mkdtempSync(join(tmpdir(), 'gridwright-case-')));
  const remove = (): void => orNothing(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
  return withCleanUp(remove, () => work(folder));
}

/** In clock ticks since boot: the 22nd field of Linux's `stat`, whose second is a name in brackets. */
function startOf(pid: string): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'latin1');
  return Number(fields.slice(fields.lastIndexOf(')') + 2).split(' ')[19]);
}

/** The processes, younger than this one, that inherited a mark in their environment. */
function markedWith(mark: string): number[] {
  const since = startOf('self');
  const isMarked = (pid: string): boolean =>
    startOf(pid) >= since && readFileSync(`/proc/${pid}/environ`).includes(mark);
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && orNothing(() => isMarked(name)))
    .map(Number);
}

function endFamily(leader: number, mark: string): void {
  const kill = (pid: number): unknown => orNothing(() => process.kill(pid, 'SIGKILL'));
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(leader), '/t', '/f']);
  else kill(-leader);
  if (process.platform !== 'linux') return;
  // A daemon has left the process group, and may start another while we look.
  const ended = new Set<number>();
  for (let before = -1; before < ended.size;) {
    before = ended.size;
    for (const pid of markedWith(mark)) {
      kill(pid);
      ended.add(pid);
    }
  }
}

const bytesIn = (folder: string): number =>
  orNothing(() => readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)) ?? 0;

/** The system blames a script for its missing interpreter, and a whole command in quotes for being no file. */
function whyNotStarted(file: string, error: unknown): unknown {
  if (errorCode(error) !== 'ENOENT') return error;
  if (existsSync(file))
    return new Error('its #! line names no program that is here, or ends in the CR of a Windows line end');
  return file.includes(' ')
    ? new Error('there is no such file; expected each word of a command apart')
    : error;
}

/** Runs a program in a folder from {@link inFreshFolder}. Throws `FileError` if it cannot be started. */
export async function supervise(
  program: Program,
  folder: string,
  input: string,
  limits: Limits,
): Promise<Outcome> {
  const mark = `GRIDWRIGHT_RUN_${randomBytes(8).toString('hex')}`;
  const mostInFolder = bytesIn(folder) + limits.bytes;
  const child = spawn(program.file, program.args, {
    cwd: folder,
    env: { ...program.env, PWD: folder, [mark]: '1' },
    detached: process.platform !== 'win32',
  });
  const { pid } = child;
  if (pid === undefined)
    throw new FileError(
      program.file,
      'started',
      whyNotStarted(program.file, (await once(child, 'error'))[0]),
    );
  const closed = once(child, 'close');

  let passedLimit: Outcome['passedLimit'];
  const stop = (limit: keyof Limits): void => {
    if (passedLimit) return;
    passedLimit = limit;
    if (child.exitCode === null) endFamily(pid, mark);
  };
  let printed = 0;
  const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
    const chunks: Buffer[] = [];
    stream.on('data', (chunk: Buffer) => {
      if (printed <= limits.bytes) chunks.push(chunk);
      if ((printed += chunk.length) > limits.bytes) stop('bytes');
    });
    return chunks;
  });
  // A program need not read its input.
  child.stdin.on('error', () => undefined).end(input);

  const timer = setTimeout(stop, limits.seconds * 1000, 'seconds');
  const watch = setInterval(() => {
    if (bytesIn(folder) > mostInFolder) stop('bytes');
  }, WATCH_MILLISECONDS);
  const finish = (): void => {
    clearTimeout(timer);
    clearInterval(watch);
    endFamily(pid, mark);
  };
  await withCleanUp(finish, () => once(child, 'exit'));
  await Promise.race([closed, delay(DRAIN_MILLISECONDS, undefined, { ref: false })]);
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  const { exitCode: code, signalCode: signal } = child;
  return { passedLimit, code, signal, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr) };
}
