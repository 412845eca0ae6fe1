import type { Options, Verb } from './verb.js';
import { loadVerbFile, verbNames } from './verb-files.js';

const WIDTH = 80;

const commandOf = (name: string): string => name.replace('-', ' ');

/** Two aligned columns, indented. */
export function columns(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

/** Breaks text into lines that fit after `indent` columns. */
function wrapped(text: string, indent = 0): string {
  const line = new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?=\\s|$)|\\S+`, 'g');
  return (text.replaceAll('\n', ' ').match(line) ?? []).join(`\n${' '.repeat(indent)}`);
}

/** As {@link columns}, with the second one wrapped. */
export function table(rows: readonly (readonly [string, string])[]): string[] {
  const indent = columns(rows.map(([left]) => [left, '']))[0].length;
  return columns(rows.map(([left, right]) => [left, wrapped(right, indent)]));
}

function section(title: string, lines: readonly string[]): string {
  return [`${title}:`, ...lines].join('\n');
}

const examples = (lines: readonly string[]): string =>
  section(
    'Examples',
    lines.map((line) => `  gridwright ${line}`),
  );

const page = (...parts: (string | undefined)[]): string => `${parts.filter(Boolean).join('\n\n')}\n`;

export function verbHelp(name: string, verb: Verb, options: Options): string {
  const rows = Object.entries(options).map(([option, { value, short, help }]): [string, string] => [
    `${short ? `-${short}, ` : ''}--${option}${value ? ` ${value}` : ''}`,
    help,
  ]);
  return page(
    ['Usage: gridwright', commandOf(name), verb.inputs, '[options]'].filter(Boolean).join(' '),
    `${verb.summary}.`,
    verb.details && wrapped(verb.details),
    section('Options', table(rows)),
    examples(verb.examples),
  );
}

/** The help for one puzzle, or for the whole program. */
export function overview(puzzle?: string): string {
  const names = verbNames().filter((name) => puzzle === undefined || name.startsWith(`${puzzle}-`));
  const verbs = names.map((name) => loadVerbFile(name).verb);
  const oneOfEach = verbs.filter(
    (_, at) => puzzle !== undefined || names[at].split('-')[0] !== names.at(at + 1)?.split('-')[0],
  );
  return page(
    `Usage: gridwright ${puzzle ?? '<puzzle>'} <verb> [INPUT…] [options]`,
    section('Commands', table(names.map((name, at) => [commandOf(name), verbs[at].summary]))),
    'INPUT is a file, - for standard input, or the puzzle, moves or link itself.\n' +
      'Exit codes: 0 done, 1 the answer is no, 2 bad usage or unreadable input.\n' +
      'Add --help to a command for its options.',
    examples(oneOfEach.map((verb) => verb.examples[0])),
  );
}
