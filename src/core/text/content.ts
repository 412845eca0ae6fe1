// Tells data from the comments, rules and headings that people put round it.
import { findSheetError, withPlainCells } from './cells.js';
import { splitWords } from './words.js';

/** A row that starts with a spreadsheet error, such as `#N/A`, is damaged data and not a comment. */
export const isComment = (text: string): boolean => text.startsWith('#') && findSheetError(text)?.index !== 0;

/** The line without a `#` comment after its data. */
export function withoutComment(line: string): string {
  const start = line.includes('#') ? line.search(/\s#/) : -1;
  return start >= 0 && isComment(line.slice(start + 1)) ? line.slice(0, start) : line;
}

/** Where `#` may be a tile, only a word after it makes it a comment. */
function withoutRemark(line: string): string {
  const data = withoutComment(line);
  return /\p{L}{2}/u.test(line.slice(data.length)) ? data : line;
}

/** The line under a Markdown table's heading, or a rule of a framed table. */
export const isTableRule = (text: string): boolean =>
  /^[|+]/.test(text) && !/[^-=\s|+:]/.test(text) && /---|===|:-|-:/.test(text);

export const isUnderline = (text: string): boolean =>
  text.length >= 3 && (!/[^-]/.test(text) || !/[^=]/.test(text));

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?';
const DATE = new RegExp(
  `(?<![\\w/])(?:\\d\\d?([-./])\\d\\d?\\1[12]\\d{3}|[12]\\d{3}([-./])\\d\\d?\\2\\d\\d?|` +
    `(?:\\d\\d? ${MONTH}|${MONTH} \\d\\d?),? [12]\\d{3})(?![\\w/])`,
  'i',
);
const SIZE = /^([2-9]|[1-9]\d+)(?:[x×]([2-9]|[1-9]\d+)){1,2}$/;
const COLUMN_NAME = /^(?:col(?:umn)?|field|c|v)_?\d+$/i;
const LONGEST_HEADING = 1000;

/** Whether a line is a title that has too many digits to pass for one: a date, a size, or numbered columns. */
export function isHeading(line: string): boolean {
  if (line.length > LONGEST_HEADING || !/[x×cvf]|[12]\d{3}/i.test(line)) return false;
  const words = splitWords(line.replace(DATE, 'date').replace(/(col(?:umn)?) /gi, '$1'));
  if (DATE.test(line)) return words.every((word) => /^[\p{L}:-]+$/u.test(word));
  return words.length === 1
    ? SIZE.test(words[0])
    : words.length > 1 && words.every((word) => COLUMN_NAME.test(word));
}

/** Leaves out the empty cells and the frame at each end. A pattern for the far end would take quadratic time. */
function withoutMargins(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,;|]/.test(text[end - 1])) end--;
  return text.slice(Math.max(0, text.search(/[^\s,;|]/)), end);
}

/** The cells of a line, trimmed and plain. A comment, a table's rule and an empty row have none, and give `''`. */
export function contentOf(line: string): string {
  const text = line.trim();
  if (!/[^\w /]/.test(text)) return text;
  if (isComment(text) || isTableRule(text) || !/[^\s,;|"]/.test(text)) return '';
  return withoutMargins(withPlainCells(withoutRemark(text)));
}
