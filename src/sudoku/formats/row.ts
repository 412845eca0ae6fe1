// Tells a row of a grid from a rule or a title, and splits it into cells.
import { findSheetError, withPlainCells } from '../../core/text/cells.js';
import { isTableRule } from '../../core/text/content.js';
import { isRunOfCells, splitCells } from './cells.js';
import { delimiterOf, splitFields, type Delimiter } from './fields.js';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** Set when the row came from a spreadsheet, where an empty field is an empty square. */
  readonly delimiter?: Delimiter;
}

const BARS = /[|!:¦\u2500-\u257f[\]{}"',;]/g;
const DATE = /\b\d{1,4}([-./])\d\d?\1(?:\d{4}|\d\d)\b(?![-.])/g;
const FEWEST_CELLS = 4;

/** A line of a frame, such as `---+---+---`. Nine dashes alone may be an empty row, so they are not one. */
export function isRule(line: string): boolean {
  if (/[^-=+*_~.:'|!\s\u2500-\u257f]/.test(line)) return false;
  if (isTableRule(line) && line.includes(':')) return true;
  if (/[=+~]|[─━═]{2}/.test(line)) return true;
  const marks = line.replace(BARS, '').replace(/\s/g, '');
  if (marks.length === 9 || (marks.length === 81 && /^(.)\1+$/.test(line.trim()))) return false;
  return marks === '' || /--|__|\*\*|- -|\* \*/.test(line);
}

/** Whether a line is mostly cells. Such a line is never skipped as a title. */
export function isMostlyData(line: string): boolean {
  if (/[\d.]{30}/.test(line)) return true;
  const hasWord = /(?![xX]{3})\p{L}{3}/u.test(line) && /[^\P{L}A-GxX]/u.test(line);
  const bare = (hasWord ? line.replace(/[-*_=.]{3,}\s|\s[-*_=.]{3,}/g, '') : line)
    .replace(DATE, (date) => (date.length === 9 && date === line.trim() ? date : ''))
    .replace(BARS, '')
    .replace(/[\s()]/g, '');
  const cells = bare.replace(/[^-\d._*xX·•?+]/g, '').length;
  // Larger puzzles write the digits past 9 as letters.
  const letters = /^[\d.A-P-]{12,}$/.test(bare) && cells >= FEWEST_CELLS;
  return letters || (cells >= FEWEST_CELLS && cells > (hasWord ? 0.6 : 0.5) * bare.length);
}

/** A row of a Markdown table, or of a frame with a bar between every two squares. Its blanks are empty squares. */
function barredRow(text: string, line: number): Row | undefined {
  const content = text.trim();
  if (!/^\|.*\|$/.test(content) || isTableRule(content)) return undefined;
  const cells = splitFields(content.slice(1, -1), '|');
  const hasBlanks = /\|\s+\|/.test(content) && cells.every((cell) => cell.length <= 2);
  return hasBlanks && (cells.length === 9 || cells.length === 10)
    ? { line, cells, delimiter: '|' }
    : undefined;
}

/** The fields of a line that a spreadsheet saved with a square in each, some perhaps empty. */
export function sheetRow(written: string, line: number): Row | undefined {
  const text = withPlainCells(written);
  const delimiter = delimiterOf(text);
  if (!delimiter) return barredRow(written, line);
  const cells = splitFields(text.replace(/^\s*[[{]+|[\]}]{1,3}[,;]? *$/g, ''), delimiter).map((field) =>
    field.replace(/^null$/i, '').replace(/^(\d),0+$/, '$1'),
  );
  const filled = cells.filter((cell) => cell !== '');
  if (filled.length === 0 && cells.length < 9) return undefined;
  if (cells.length >= 9 && findSheetError(text)) return { line, cells, delimiter };
  const cellLike = filled.filter((cell) => /^(?:[^\p{L}]|[xX]|[+uU]\d|\(?[1-9]{1,9}\)?)$/u.test(cell));
  // A title starts in the first column, so one odd field further along is a fault in a row.
  const hasOneFault =
    cells.length >= 9 &&
    cellLike.length === filled.length - 1 &&
    cellLike.length > 0 &&
    (cells[0] === '' || cellLike[0] === cells[0]);
  if (!hasOneFault && cellLike.length < filled.length && cellLike.length <= Math.max(1, filled.length / 2))
    return undefined;
  // Tabs may also stand for the spaces between boxes, or beside bars.
  if (filled.includes('|') || (cells.length < 9 && filled.some((cell) => cell.length > 2))) return undefined;
  // A title or a whole row in one field, padded to the width of a sheet.
  if (filled.length === 1 && filled[0].length > 2 && !filled[0].startsWith('(')) return undefined;
  return { line, cells, delimiter };
}

/** A row typed with or without spaces and bars. Nine words are nine cells, which may be pencil marks. */
export function typedRow(text: string, line: number): Row {
  const words = text.replace(BARS, ' ').trim().split(/\s+/);
  const characters = splitCells(words.join(' '));
  const isLabelled = characters.length === 10 && words[0].length === 1;
  const areCells =
    words.length >= 7 &&
    characters.length !== 9 &&
    !(isLabelled && words.length < 9) &&
    words.every((word) => word.length <= 2 || !isRunOfCells(word) || /^[1-9]+$/.test(word));
  return { line, cells: areCells ? words : characters };
}
