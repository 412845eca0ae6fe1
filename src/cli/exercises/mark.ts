// The three `test` verbs.
import { join } from 'node:path';
import { InputError } from '../../core/input-error.js';
import { printable } from '../../core/text/wording.js';
import { Input } from '../input.js';
import { showProgress, tell } from '../messages.js';
import { Output } from '../output.js';
import {
  type Call,
  CommandError,
  EXIT,
  type ExitCode,
  JSON_OPTION,
  type Options,
  OUTPUT_OPTION,
  type Verb,
} from '../verb.js';
import { attempt, type Failure, type Trial } from './attempt.js';
import { type Case, isKnown, readCases } from './cases.js';
import { programOf } from './command-line.js';
import { type ResultForm, sideBySide } from './compare.js';
import { type Failed, shrink, slipFinder } from './diagnose.js';
import { type Exercise, EXPECTED_FILE } from './exercise.js';
import { type Mark, report, REPORT_FORMATS, type ReportFormat } from './reports.js';

const USUAL_SECONDS = 10;
const MOST_SECONDS = 86_400;
const SHRINKING = ['first', 'all', 'none'] as const;

const TEST_OPTIONS = {
  timeout: { value: 'SECONDS', help: `how long each run may take (default: ${USUAL_SECONDS})` },
  shrink: {
    value: 'WHICH',
    help: 'the failures to shrink: the first of each kind (first, the default), all or none',
  },
  name: { value: 'TEXT', help: 'whose program it is, for the report' },
  format: { value: 'NAME', help: 'table (the default), json, csv or junit' },
  ...OUTPUT_OPTION,
  ...JSON_OPTION,
} satisfies Options;

function secondsOf(call: Call): number {
  const text = call.text('timeout') ?? String(USUAL_SECONDS);
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw call.badValue('timeout', 'a number of seconds above 0 and up to 86,400, such as 2 or 0.5');
}

function formatOf(call: Call): ReportFormat {
  const byExtension: Partial<Record<string, ReportFormat>> = { csv: 'csv', xml: 'junit' };
  const implied = call.has('json') ? 'json' : byExtension[call.extension ?? ''];
  const named = call.choice('format', REPORT_FORMATS);
  if (named && implied && named !== implied)
    throw new InputError(
      'ambiguous',
      `--format is ${named}, but --json or -o asks for ${implied}; expected one format`,
    );
  return named ?? implied ?? 'table';
}

function detailsOf(form: ResultForm, { difference, messages }: Failure): string[] {
  const results = difference && difference.actual.rows.length > 0 ? sideBySide(form, difference) : [];
  if (messages.length === 0) return results;
  const gap = results.length > 0 ? [''] : [];
  return [...results, ...gap, 'Its standard error ends:', ...messages.map((line) => `  ${line}`)];
}

/** A wrong result may be megabytes long, and its start is what tells. */
function shrunkOf<Start, Command>({
  script,
  files,
  expected,
  failure,
}: Failed<Start, Command>): Mark['shrunk'] {
  return {
    commands: script.commands.length,
    files,
    expected,
    result: failure.result?.slice(0, 4 * expected.length + 1000),
  };
}

/** Runs every case, and then looks into the failures. */
async function markAll<Start, Command>(
  trial: Trial<Start, Command>,
  cases: readonly Case<Start, Command>[],
  shrinking: (typeof SHRINKING)[number],
): Promise<Mark[]> {
  const { exercise } = trial;
  const runs = [];
  for (const given of cases) {
    showProgress({ task: `testing case ${printable(given.name)}`, done: runs.length, total: cases.length });
    const failure = await attempt(trial, given);
    const known = isKnown(exercise, given) ? given : undefined;
    runs.push({ name: given.name, failure, known, whole: known && failure && { ...known, failure } });
  }
  const slipIn = slipFinder(
    exercise,
    runs.flatMap(({ known, failure }) => (known && !failure ? known : [])),
    runs.flatMap(({ whole }) => whole ?? []),
  );
  // One fault mostly fails many cases, and one small example of it is enough.
  const shown = new Set<string>();
  const marks: Mark[] = [];
  for (const { name, failure, whole } of runs) {
    const slip = whole && slipIn(whole);
    const kind = slip?.text ?? failure?.kind ?? '';
    const isShown = shrinking === 'all' || !whole || !shown.has(kind);
    if (whole) shown.add(kind);
    showProgress({ task: `shrinking case ${printable(name)}`, done: marks.length, total: runs.length });
    const isShrunk = whole && isShown && shrinking !== 'none';
    const least = isShrunk ? await shrink(trial, whole) : undefined;
    const named = slip ?? (least && slipIn(least));
    marks.push({
      case: name,
      passed: !failure,
      reason: failure ? [named?.text ?? [], failure.reason].flat().join('; ') : null,
      slip: named?.name,
      shrunk: least && shrunkOf(least),
      details: failure && isShown ? detailsOf(exercise.form, least?.failure ?? failure) : [],
    });
  }
  return marks;
}

/** Of the ways in which courses set an exercise, the one whose answers the most cases expect. */
function versionFor<Start, Command>(
  versions: readonly Exercise<Start, Command>[],
  cases: readonly Case<Start, Command>[],
): Exercise<Start, Command> {
  const [{ exercise, others }] = versions
    .map((each) => ({ exercise: each, others: cases.filter((one) => one.script && !isKnown(each, one)) }))
    .sort((a, b) => a.others.length - b.others.length);
  for (const { folder } of others)
    tell(
      `${printable(join(folder, EXPECTED_FILE))}: this is not gridwright's answer, and is used as it stands`,
    );
  return exercise;
}

function refuseToReplace(call: Call, paths: readonly string[]): void {
  const taken = paths.find((path) => new Input(path, 'file').isAlsoOutput(call.text('output')));
  if (taken === undefined) return;
  throw new CommandError(
    `${printable(taken)}: the test uses this file, and the report would replace it; expected another file for the report`,
  );
}

async function test<Start, Command>(
  call: Call,
  versions: readonly Exercise<Start, Command>[],
): Promise<ExitCode> {
  const [root, ...words] = call.inputs;
  const [format, seconds] = [formatOf(call), secondsOf(call)];
  const shrinking = call.choice('shrink', SHRINKING) ?? 'first';
  if (words[0] === '') throw new InputError('syntax', 'COMMAND is empty; expected a program after --');
  const cases = readCases(root, versions[0]);
  const exercise = versionFor(versions, cases);
  const own = [...exercise.inputs, EXPECTED_FILE];
  const caseFiles = [...own, exercise.resultFile ?? [], ...cases.map(({ others }) => others)].flat();
  const { program, paths } = programOf(words, caseFiles);
  refuseToReplace(call, [
    words[0],
    ...paths,
    ...cases.flatMap(({ folder }) => own.map((name) => join(folder, name))),
  ]);
  const output = new Output(call.text('output'));

  const marks = await markAll({ exercise, seconds, program }, cases, shrinking);
  const [puzzle] = call.verb.split('-');
  output.write(report(format, marks, { puzzle, name: call.text('name'), colour: output.colour }));
  output.close();
  return marks.every(({ passed }) => passed) ? EXIT.done : EXIT.no;
}

/** `task` says how the program is fed and what it must give. */
export function testVerb<Start, Command>(
  puzzle: string,
  task: string,
  ...versions: Exercise<Start, Command>[]
): Verb {
  return {
    summary: "Mark a student's program on a folder of cases",
    inputs: 'DIR -- COMMAND…',
    details: `COMMAND runs in a fresh copy of each case in DIR. ${task} This is not a sandbox: the program can do whatever you can.`,
    options: TEST_OPTIONS,
    writes: ['txt', 'csv', 'xml'],
    examples: [
      `${puzzle} test cases -- ./${puzzle}`,
      `${puzzle} test cases -o marks.csv -- python3 ${puzzle}.py`,
    ],
    run: (call) => test(call, versions),
  };
}
