// A folder of cases, as `exercises` wrote them or as a teacher did.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../core/input-error.js';
import { decodeText } from '../../core/text/decode.js';
import { listed, printable } from '../../core/text/wording.js';
import { onFile } from '../../node/file-error.js';
import { Input } from '../input.js';
import { tell } from '../messages.js';
import { CommandError } from '../verb.js';
import { compare } from './compare.js';
import { answerIfAny, type Exercise, EXPECTED_FILE, type Files, type Script } from './exercise.js';

const FILE_LIMIT_MEGABYTES = 8;
/** The inputs of all three exercises. */
const INPUT_FILES = ['board.txt', 'commands.txt', 'run.txt'];

export interface Case<Start, Command> {
  readonly name: string;
  readonly folder: string;
  readonly files: Files;
  readonly expected: string;
  /** The names of what else the program gets from the folder. */
  readonly others: readonly string[];
  /** What the files ask, if we can follow it. A teacher may well try bad input on purpose. */
  readonly script: Script<Start, Command> | undefined;
}

const holds = (folder: string, file: string): boolean => existsSync(join(folder, file));
const isCase = (folder: string): boolean =>
  [EXPECTED_FILE, ...INPUT_FILES].some((file) => holds(folder, file));

function caseFolders(root: string): string[] {
  const folders = onFile(root, 'read', () => readdirSync(root))
    .filter((name) => !name.startsWith('.'))
    .sort()
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => join(root, name))
    // A broken link, or a name that is not UTF-8, may have been meant as a case.
    .filter((path) => !onFile(path, 'read', () => statSync(path, { throwIfNoEntry: false }))?.isFile());
  const cases = folders.filter(isCase);
  if (cases.length === 0 && isCase(root)) return [root];
  if (cases.length === 0)
    throw new CommandError(
      `${printable(root)}: there is no case in it; expected folders that hold ${EXPECTED_FILE}`,
    );
  for (const folder of folders.filter((each) => !cases.includes(each)))
    tell(`${printable(folder)}: skipped, since no case can be read from it`);
  return cases;
}

/** The text as a student's program expects it, whichever editor saved it: UTF-8, with LF after every line. */
function plainText(path: string): string {
  const text = new Input(path, 'file').read((source) => {
    if (statSync(path).size > FILE_LIMIT_MEGABYTES * 2 ** 20)
      throw new InputError('limit', `the file is larger than the limit of ${FILE_LIMIT_MEGABYTES} MB`);
    return decodeText(source);
  });
  return text.replace(/\r\n?/g, '\n').replace(/[^\n]$/, '$&\n');
}

/** An editor's backup of the answer stays behind too, and so does its lock, which is a link to nothing. */
function othersIn(folder: string, leftOut: readonly (string | undefined)[]): string[] {
  const isGiven = (name: string): boolean => !leftOut.includes(name) && !name.includes(EXPECTED_FILE);
  return onFile(folder, 'read', () => readdirSync(folder)).filter(
    (name) => isGiven(name.toLowerCase()) && holds(folder, name),
  );
}

function readCase<Start, Command>(folder: string, exercise: Exercise<Start, Command>): Case<Start, Command> {
  const { inputs } = exercise;
  const needed = [...inputs, EXPECTED_FILE];
  const refusal = (fault: string): CommandError =>
    new CommandError(`${printable(folder)}: ${fault}; expected ${listed(needed)} in a case of this puzzle`);
  const missing = needed.find((file) => !holds(folder, file));
  if (missing) throw refusal(`there is no ${missing}`);
  const files = Object.fromEntries(inputs.map((file) => [file, plainText(join(folder, file))]));
  const expected = plainText(join(folder, EXPECTED_FILE));
  let script;
  try {
    script = exercise.read(inputs.map((file) => new Input(join(folder, file), 'file')));
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    const foreign = INPUT_FILES.find((file) => !inputs.includes(file) && holds(folder, file));
    if (foreign) throw refusal(`${foreign} belongs to another puzzle`);
    tell(`${error.message}. The case is run as it stands`);
  }
  const others = othersIn(folder, [...inputs, exercise.resultFile]);
  return { name: basename(resolve(folder)), folder, files, expected, others, script };
}

/** Every case in a folder, or the one that it is. All are read first, so a broken one stops the test at once. */
export function readCases<Start, Command>(
  root: string,
  exercise: Exercise<Start, Command>,
): Case<Start, Command>[] {
  return caseFolders(root).map((folder) => readCase(folder, exercise));
}

/** A case that expects our own answer. Only then do we know what a part of it should give. */
export type KnownCase<Start, Command> = Case<Start, Command> & { readonly script: Script<Start, Command> };

export function isKnown<Start, Command>(
  exercise: Exercise<Start, Command>,
  given: Case<Start, Command>,
): given is KnownCase<Start, Command> {
  const { script, expected } = given;
  const answer = script && answerIfAny(exercise, script);
  return answer !== undefined && !compare(exercise.form, expected, answer);
}
