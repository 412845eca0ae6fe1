// The marks as a table, JSON, CSV or JUnit XML. In each, a name or a program's output is only ever text.
import { csvFormatRows } from 'd3-dsv';
import picocolors from 'picocolors';
import { counted, escapeXml, printable } from '../../core/text/wording.js';
import { asLines, type Files, type SlipName } from './exercise.js';

const SHOWN_LINES = 24;
const SHOWN_WIDTH = 100;

/** The verdict on one case. */
export interface Mark {
  readonly case: string;
  readonly passed: boolean;
  readonly reason: string | null;
  readonly slip?: SlipName;
  /** The smallest part of the case that still fails: how many commands it has, and its files. */
  readonly shrunk?: {
    readonly commands: number;
    readonly files: Files;
    readonly expected: string;
    readonly result?: string;
  };
  /** Lines for a person: the results side by side, and the program's messages. */
  readonly details: readonly string[];
}

export interface ReportOptions {
  /** Such as `cube`. */
  readonly puzzle: string;
  /** Whose program it is. */
  readonly name: string | undefined;
  readonly colour: boolean;
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);

function excerpt(text: string): string[] {
  const lines = (text.trimEnd() || '(empty)').split('\n');
  const shown = lines.length > SHOWN_LINES ? [...lines.slice(0, 4), '⋮', ...lines.slice(-12)] : lines;
  return shown.map((line) => printable(line.length > SHOWN_WIDTH ? `${line.slice(0, SHOWN_WIDTH)}…` : line));
}

function explanation({ shrunk, details }: Mark): string[] {
  if (!shrunk) return [...details];
  const files = Object.entries(shrunk.files).flatMap(([name, text]) => [
    name,
    ...indented(excerpt(text)),
    '',
  ]);
  const lines = [`It fails with ${counted(shrunk.commands, 'command')}:`, '', ...files, ...details];
  return details.length > 0 ? lines : lines.slice(0, -1);
}

function table(marks: readonly Mark[], { name, colour }: ReportOptions): string[] {
  const { green, red, bold } = picocolors.createColors(colour);
  const width = Math.max(...marks.map((mark) => printable(mark.case).length));
  const rows = marks.map(
    ({ case: title, reason }) =>
      `${printable(title).padEnd(width)}  ${reason === null ? green('pass') : `${red('FAIL')}  ${reason}`}`,
  );
  const explanations = marks.flatMap((mark) => {
    const lines = explanation(mark);
    return lines.length > 0 ? ['', bold(`Case ${printable(mark.case)}`), ...indented(lines)] : [];
  });
  const score = `${marks.filter(({ passed }) => passed).length} of ${counted(marks.length, 'case')} passed.`;
  return [...rows, ...explanations, '', name === undefined ? score : `${printable(name)}: ${score}`];
}

/** JSON escapes only the first 32 control characters. */
const json = (marks: readonly Mark[], { name }: ReportOptions): string[] =>
  marks.map((mark) => printable(JSON.stringify({ name, ...mark, details: undefined })));

/** A spreadsheet would run a cell that starts as a formula does. */
const sheetText = (text: string): string => printable(text).replace(/^\s*[=+\-@＝＋－＠]/, "'$&");

function csv(marks: readonly Mark[], { name }: ReportOptions): string[] {
  const named = (first: string, cells: string[]): string[] =>
    name === undefined ? cells : [first, ...cells];
  const rows = marks.map((mark) =>
    named(name ?? '', [mark.case, String(mark.passed), mark.reason ?? '', mark.slip ?? '']).map(sheetText),
  );
  // Where a spreadsheet parts cells at semicolons, one in a cell could start a formula too.
  const guarded = rows.map((row) => row.map((cell) => cell.replace(/;(?=[\s"]*[=+\-@])/g, ";'")));
  return [csvFormatRows([named('name', ['case', 'passed', 'reason', 'slip']), ...guarded])];
}

function junit(marks: readonly Mark[], { puzzle, name = puzzle }: ReportOptions): string[] {
  const counts = `tests="${marks.length}" failures="${marks.filter(({ passed }) => !passed).length}" errors="0"`;
  const cases = marks.map((mark) => {
    const tag = `    <testcase classname="${escapeXml(name)}" name="${escapeXml(mark.case)}"`;
    if (mark.reason === null) return `${tag}/>`;
    const body = explanation(mark).map(escapeXml).join('\n');
    const failure = `<failure type="${mark.slip ?? 'failure'}" message="${escapeXml(mark.reason)}">${body}</failure>`;
    return `${tag}>\n      ${failure}\n    </testcase>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite name="${escapeXml(name)}" ${counts}>`,
    ...cases,
    '  </testsuite>',
    '</testsuites>',
  ];
}

const WRITERS = { table, json, csv, junit };
export type ReportFormat = keyof typeof WRITERS;
export const REPORT_FORMATS = Object.keys(WRITERS) as ReportFormat[];

export const report = (format: ReportFormat, marks: readonly Mark[], options: ReportOptions): string =>
  asLines(WRITERS[format](marks, options));
