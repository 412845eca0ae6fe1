import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { readUsage, REPORT_USAGE, type Usage } from './usage.js';

/** The built command line. Benchmarks run in the project's folder. */
export const GRIDWRIGHT: string = resolve('dist/cli/main.cjs');

/** The command given with `--peer NAME=COMMAND`. Says so when there is none. */
export function peerCommand(name: string): string | undefined {
  const command = process.argv.find((arg) => arg.startsWith(`${name}=`))?.slice(name.length + 1);
  if (command === undefined) console.log(`Skipped ${name}: give its command with --peer ${name}=COMMAND.`);
  return command;
}

/** The text of a public data set. Says so when it is not here. */
export function readData(name: string): string | undefined {
  const folder = process.env.GRIDWRIGHT_DATA;
  if (folder && existsSync(join(folder, name))) return readFileSync(join(folder, name), 'utf8');
  console.log(`Skipped ${name}: ${folder ? `it is not in ${folder}` : 'GRIDWRIGHT_DATA is not set'}.`);
  return undefined;
}

/** A folder that is removed when the benchmark ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gridwright-bench-'));
  process.on('exit', () => {
    rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}

export function seconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median of each measure, taken in turns so that a slow spell on the machine hits them all alike. */
export function inTurns(rounds: number, measures: readonly (() => number)[]): number[] {
  const results = Array.from({ length: rounds }, () => measures.map((measure) => measure()));
  return measures.map((_, index) => median(results.map((round) => round[index])));
}

export interface RunOptions {
  input?: string;
  env?: NodeJS.ProcessEnv;
}

export interface Run {
  seconds: number;
  stdout: string;
  stderr: string;
}

/** Times a shell command, or a program with its arguments. Exit code 1 is an answer; a higher one throws. */
export function run(command: string | readonly string[], { input, env }: RunOptions = {}): Run {
  const shell = typeof command === 'string';
  const [program, ...args] = shell ? [command] : command;
  // Loading extra certificates triples Node's start-up, which would hide our own.
  const fullEnv = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env };
  const start = performance.now();
  const result = spawnSync(program, args, {
    shell,
    input,
    env: fullEnv,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  const elapsed = (performance.now() - start) / 1000;
  if (result.status === null || result.status > 1) {
    throw new Error(`${program} failed: ${result.error?.message ?? result.stderr}`);
  }
  return { seconds: elapsed, stdout: result.stdout, stderr: result.stderr };
}

export function runGridwright(args: readonly string[], options?: RunOptions): Run {
  return run([process.execPath, GRIDWRIGHT, ...args], options);
}

/** The CPU time and peak memory of one run of the command line. */
export function usageOf(args: readonly string[], options?: RunOptions): Run & Usage {
  const result = run([process.execPath, ...REPORT_USAGE, GRIDWRIGHT, ...args], options);
  return { ...result, ...readUsage(result.stderr) };
}

export function peakMegabytes(args: readonly string[], options?: RunOptions): number {
  return usageOf(args, options).megabytes;
}

/** Prints a Markdown table, ready for the docs, with numbers to three significant figures. */
export function printTable(
  title: string,
  head: readonly string[],
  rows: readonly (string | number | undefined)[][],
): void {
  const format = (cell: string | number | undefined): string =>
    typeof cell === 'number' ? cell.toLocaleString('en-US', { maximumSignificantDigits: 3 }) : (cell ?? '');
  const cells = [head, ...rows].map((row) => head.map((_, column) => format(row[column])));
  const widths = head.map((_, column) => Math.max(3, ...cells.map((row) => row[column].length)));
  cells.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  console.log(`${title} (${cpus()[0].model.trim()}, Node ${process.versions.node})\n`);
  for (const row of cells)
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  console.log();
}
