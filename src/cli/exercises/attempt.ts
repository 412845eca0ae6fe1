// One run of a program on one case, and the verdict on it.
import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { counted, printable } from '../../core/text/wording.js';
import { onFile } from '../../node/file-error.js';
import { inFreshFolder, type Outcome, type Program, supervise } from '../../node/supervise.js';
import type { Case } from './cases.js';
import { compare, describe, type Difference, hasEnded } from './compare.js';
import type { Exercise } from './exercise.js';

const OUTPUT_LIMIT_MEGABYTES = 16;
const OUTPUT_LIMIT = OUTPUT_LIMIT_MEGABYTES * 2 ** 20;
/** A right result is no longer than these allow, even in colour and with a title. Comparing a flood would be slow. */
const MOST_TIMES_EXPECTED = 16;
const MOST_EXTRA_BYTES = 65_536;
const MESSAGE_LINES = 8;
const MESSAGE_WIDTH = 160;

/** A program under test. */
export interface Trial<Start, Command> {
  readonly exercise: Exercise<Start, Command>;
  readonly program: Program;
  readonly seconds: number;
}

export interface Failure {
  readonly kind: 'wrong' | 'crash' | 'limit';
  readonly reason: string;
  /** The result, where the program ended by itself and gave one. */
  readonly result?: string;
  readonly difference?: Difference;
  /** The last lines of its standard error. */
  readonly messages: readonly string[];
}

const isUtf16 = (bytes: Buffer): boolean => bytes[0] === 0xff && bytes[1] === 0xfe;
const textOf = (bytes: Buffer): string =>
  new TextDecoder(isUtf16(bytes) ? 'utf-16le' : 'utf-8').decode(bytes);

function lastLines(bytes: Buffer, folder: string): string[] {
  return textOf(bytes.subarray(-MOST_EXTRA_BYTES))
    .replaceAll(folder, '.')
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '')
    .slice(-MESSAGE_LINES)
    .map((line) => printable(line.slice(0, MESSAGE_WIDTH)));
}

/** A result that is left in a file takes the place of standard output. */
function withResultFile(outcome: Outcome, path: string): Omit<Outcome, 'stdout'> & { stdout?: Buffer } {
  try {
    const found = statSync(path);
    if (found.size > OUTPUT_LIMIT) return { ...outcome, stdout: undefined, passedLimit: 'bytes' };
    return { ...outcome, stdout: found.isFile() ? readFileSync(path) : undefined };
  } catch {
    return { ...outcome, stdout: undefined };
  }
}

function judge<Start, Command>(
  { exercise: { form, resultFile }, seconds }: Trial<Start, Command>,
  { expected, script }: Case<Start, Command>,
  outcome: Outcome,
  folder: string,
): Omit<Failure, 'messages'> | undefined {
  const { passedLimit, code, signal, stdout } = resultFile
    ? withResultFile(outcome, join(folder, resultFile))
    : outcome;
  const longest = MOST_TIMES_EXPECTED * expected.length + MOST_EXTRA_BYTES;
  const result = stdout && textOf(stdout.subarray(0, longest));
  const difference = result === undefined ? undefined : compare(form, expected, result);
  if (passedLimit) {
    const passed =
      passedLimit === 'seconds'
        ? `it timed out after ${counted(seconds, 'second')}`
        : `its output passed the limit of ${OUTPUT_LIMIT_MEGABYTES} MB`;
    const wasRight = result !== undefined && (!difference || hasEnded(difference.expected));
    return {
      kind: 'limit',
      reason: `${passed}${wasRight ? ': it gave the result, but did not stop at the end of its input' : ''}`,
    };
  }
  // Input that we refuse too may be refused with any exit code.
  if (signal || (code !== 0 && script)) {
    const ending = signal ? `it crashed with ${signal}` : `it ended with exit code ${code ?? 0}`;
    const isRight = result !== undefined && !difference;
    return { kind: 'crash', reason: isRight ? `the result is right, but ${ending}` : ending };
  }
  if (result === undefined) {
    const printedIt = !compare(form, expected, textOf(outcome.stdout.subarray(0, longest)));
    return {
      kind: 'wrong',
      reason: `it left no ${resultFile ?? ''}${printedIt ? ', but printed the result' : ''}`,
    };
  }
  if (stdout && stdout.length > longest && (!difference || hasEnded(difference.actual)))
    return { kind: 'wrong', reason: 'the result is far longer than expected' };
  return difference && { kind: 'wrong', reason: describe(form, difference), result, difference };
}

/** Runs the program in a copy of the case that holds no answer. Gives `undefined` if it passes. */
export function attempt<Start, Command>(
  trial: Trial<Start, Command>,
  given: Case<Start, Command>,
): Promise<Failure | undefined> {
  const { exercise, program, seconds } = trial;
  return inFreshFolder(async (folder) => {
    onFile(given.folder, 'read', () => {
      for (const name of given.others)
        cpSync(join(given.folder, name), join(folder, name), { recursive: true, dereference: true });
    });
    onFile(folder, 'written', () => {
      for (const [name, text] of Object.entries(given.files)) writeFileSync(join(folder, name), text);
    });
    const outcome = await supervise(program, folder, exercise.typed(given.files), {
      seconds,
      bytes: OUTPUT_LIMIT,
    });
    const verdict = judge(trial, given, outcome, folder);
    return verdict && { ...verdict, messages: lastLines(outcome.stderr, folder) };
  });
}
