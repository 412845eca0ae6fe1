// Compares a program's result with the expected one, ignoring spacing and the program's opening question.
import { type Line, readLines } from '../../core/text/lines.js';
import { printable } from '../../core/text/wording.js';
import { splitWords } from '../../core/text/words.js';

const SHOWN_WIDTH = { grid: 36, transcript: 80 };
const SHOWN_ROWS = 24;

/** How a puzzle's result is laid out. */
export interface ResultForm {
  /** A grid is rows of cells. In a transcript every mark counts, and no space does. */
  readonly kind: 'grid' | 'transcript';
  /** Where a row ends even if its line goes on, as it does after a question whose answer is not echoed. */
  readonly rowEnd?: RegExp;
  /** Names a row of the expected result, such as `face 2, row 0`. */
  place(row: number, rows: readonly Line[]): string;
}

/** A result's rows that are not blank, and the index of the one where it first differs from the other. */
export interface Side {
  readonly rows: readonly Line[];
  readonly at: number;
}

export interface Difference {
  readonly expected: Side;
  readonly actual: Side;
}

/** `#` may be a tile, so only words make it a comment. */
const COMMENT = /^#.*\p{L}{2}/u;
/** A question ends at its colon or its last word, and the first row may follow on the same line. */
const PROMPT = /^(?:(?=.*\p{L}{2}).*[:?>]|.*\p{L}\p{Ll}[.)!]*|>+)\s*/u;
/** Before a board of numbers, capitals and a rule of marks cannot be tiles either. */
const PROMPT_OF_NUMBERS = /^(?:(?=.*\p{L}{2}).*[:?>=$：？]|.*\p{L}{2}[.)!。]*|[^\p{L}\d.]+$|>+)\s*/u;
const PHRASE = /\p{L}{2}[\s:?]|^\p{Lu}\p{Ll}{3}/u;
const LONGEST_PROMPT = 300;

function rowsOf({ rowEnd }: ResultForm, result: string): Line[] {
  // The reader refuses a NUL, which here is only one more wrong character.
  return Array.from(readLines(result.replaceAll('\0', '\u2400')))
    .filter(({ text }) => !COMMENT.test(text.trim()))
    .flatMap(({ text, number }) =>
      (rowEnd ? text.split(rowEnd) : [text]).map((row) => ({ text: row.trim(), number })),
    )
    .filter(({ text }) => text !== '');
}

const cellsIn = ({ kind }: ResultForm, text: string): number =>
  kind === 'grid' ? splitWords(text).length : text.replace(/\s+/g, '').length;

/** The rows from the first that is not only words. A message, such as an error, has none. */
function afterPrompt(rows: readonly Line[], prompt = PROMPT): readonly Line[] | undefined {
  for (const [at, { text, number }] of rows.entries()) {
    const rest = text.slice(prompt.exec(text.slice(0, LONGEST_PROMPT))?.[0].length).trim();
    if (rest !== '') return [{ text: rest, number }, ...rows.slice(at + 1)];
  }
  return undefined;
}

/** A program's rows from where its result starts. A title may end in a number, but not in a whole row of them. */
function resultIn(form: ResultForm, printed: readonly Line[], firstRow: string): readonly Line[] {
  if (!/^[\d\s.,;|-]+$/.test(firstRow)) return afterPrompt(printed) ?? printed;
  for (const [at, line] of printed.entries()) {
    const rest = afterPrompt([line], PROMPT_OF_NUMBERS)?.[0];
    if (rest && cellsIn(form, rest.text) >= cellsIn(form, firstRow)) return [rest, ...printed.slice(at + 1)];
    if (rest?.text === line.text) break;
  }
  return afterPrompt(printed, PROMPT_OF_NUMBERS) ?? printed;
}

/** The index of the first character or row that differs, or the length of the shorter. */
function sharedLength(one: ArrayLike<string>, other: ArrayLike<string>): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return at;
}

/** What is left of a row once its spacing is gone. Cells of one character may be run together. */
function squeezer({ kind }: ResultForm, expected: readonly Line[]): (row: Line) => string {
  if (kind === 'transcript') return ({ text }) => text.replace(/\s+/g, '');
  const hasWideCells = expected.some(({ text }) => /\d\d/.test(text) && splitWords(text).length > 1);
  const gap = hasWideCells ? ' ' : '';
  return ({ text }) => splitWords(text).join(gap) + gap;
}

/** In each of two results, the index of the row where they first differ. */
function firstDifference(ours: readonly string[], theirs: readonly string[]): number[] {
  const shared = sharedLength(ours.join(''), theirs.join(''));
  const indices = [ours, theirs].map((rows) => {
    let left = shared;
    const at = rows.findIndex(({ length }) => (left -= length) < 0);
    return at < 0 ? rows.length : at;
  });
  // If the rows have kept in step, one that is cut short is at fault, and not the next.
  const row = Math.min(...indices);
  const isInStep = row === sharedLength(ours, theirs) && (row > 0 || ours.length === theirs.length);
  return isInStep ? [row, row] : indices;
}

/** Where two results first differ, or `undefined` if they agree. */
export function compare(form: ResultForm, expected: string, actual: string): Difference | undefined {
  if (expected === actual) return undefined;
  const [written, printed] = [rowsOf(form, expected), rowsOf(form, actual)];
  // The expected text has a prompt too if it is a saved session. There it is sure to be a phrase, and not tiles.
  const ours = (PHRASE.test(written.at(0)?.text ?? '') && afterPrompt(written)) || written;
  const theirs = resultIn(form, printed, ours.at(0)?.text ?? '');
  const squeeze = squeezer(form, ours);
  const squeezed = [ours, theirs, printed].map((rows) => rows.map(squeeze));
  const [wanted, given, whole] = squeezed.map((rows) => rows.join(''));
  // A result can itself pass for a prompt: a message, or letters that are run together.
  const lead = whole.slice(0, whole.length - wanted.length).trimEnd();
  const endsInIt =
    whole.endsWith(wanted) &&
    (lead === '' || (/[:?>]$/.test(lead) && !afterPrompt([{ text: lead, number: 1 }])));
  if (wanted === given || endsInIt) return undefined;
  const [ourRow, theirRow] = firstDifference(squeezed[0], squeezed[1]);
  return { expected: { rows: ours, at: ourRow }, actual: { rows: theirs, at: theirRow } };
}

const rowAt = ({ rows, at }: Side, offset = 0): string => (rows[at + offset] as Line | undefined)?.text ?? '';

/** Cuts rows to a width, so that the first difference stays in view. */
export function clipper({ expected, actual }: Difference, width: number): (text: string) => string {
  const plain = (text: string): string => text.replace(/\s+/g, ' ');
  const column = sharedLength(plain(rowAt(expected)), plain(rowAt(actual)));
  const from = column < width - 8 ? 0 : column - (width >> 1);
  return (row) => {
    const text = plain(row);
    const [before, after] = [from > 0 && text !== '', text.length > from + width];
    return printable(`${before ? '…' : ''}${text.slice(from, from + width)}${after ? '…' : ''}`);
  };
}

export const hasEnded = ({ rows, at }: Side): boolean => at === rows.length;

/** The difference in one line. */
export function describe(form: ResultForm, difference: Difference): string {
  const { expected, actual } = difference;
  const clip = clipper(difference, SHOWN_WIDTH[form.kind]);
  if (actual.rows.length === 0) return 'the result is empty';
  if (hasEnded(expected)) return `the result should have ended, but goes on with "${clip(rowAt(actual))}"`;
  const found = hasEnded(actual) ? 'but the result has ended' : `got "${clip(rowAt(actual))}"`;
  return `${form.place(expected.at, expected.rows)}: expected "${clip(rowAt(expected))}", ${found}`;
}

/** Both results round their first difference, with `≠` between the rows that differ. */
export function sideBySide(form: ResultForm, difference: Difference): string[] {
  const { expected, actual } = difference;
  const clip = clipper(difference, SHOWN_WIDTH[form.kind]);
  const squeeze = squeezer(form, expected.rows);
  const length = Math.max(expected.rows.length, expected.at + actual.rows.length - actual.at);
  const first = Math.max(0, Math.min(expected.at - SHOWN_ROWS / 3, length - SHOWN_ROWS));
  const end = Math.min(length, first + SHOWN_ROWS);
  const table = [['expected', ' ', 'got'], ...(first > 0 ? [['⋮', ' ', '⋮']] : [])];
  for (let row = first; row < end; row++) {
    const [ours, theirs] = [expected, actual].map((side) => rowAt(side, row - expected.at));
    const [wanted, given] = [ours, theirs].map((text) => squeeze({ text, number: row }));
    const followsGap =
      row > first && ours !== '' && expected.rows[row].number > expected.rows[row - 1].number + 1;
    if (followsGap) table.push(['', ' ', '']);
    table.push([clip(ours), row < expected.at || wanted === given ? ' ' : '≠', clip(theirs)]);
  }
  if (end < length) table.push(['⋮', ' ', '⋮']);
  const width = Math.max(...table.map(([left]) => left.length));
  return table.map(([left, mark, right]) => `${left.padEnd(width)}  ${mark}  ${right}`.trimEnd());
}
