// The links on a line, and those of SudokuWiki and Sudoku Exchange. They are decoded, never fetched.
import { InputError } from '../../core/input-error.js';
import { quote } from '../../core/text/wording.js';
import { ALL_DIGITS, CELLS, digitsIn } from '../model/grid.js';
import type { SudokuRecord } from '../model/position.js';
import { readCells } from './cells.js';
import { breakAfter, isBareId, readVariantLink } from './exchange/links.js';
import { expand } from './exchange/sudokupad.js';
import { damaged } from './exchange/unpack.js';
import { findPuzzles, readOneLine } from './one-line.js';
import { rulesNamedIn } from './refusals.js';
import { refuseRules, type SudokuReadOptions } from './rule-options.js';
import { readSizedField } from './sizes/line.js';

const ADDRESS =
  /(?:https?:\/\/|www\.|(?:f-puzzles|sudokuexchange)\.com|sudokuwiki\.org|sudokupad\.app|sigh\.github\.io)[^\s"<>]+/i;
const BARE = /^(?:(?:fpuz(?:zles)?)?N4I[\w+/=%-]{20}\S*|[A-Z]9B[\da-z]{20}\S*|(?=\w*[a-np-v])[\da-v]{162}$)/i;
/** What is left of a packed puzzle whose address is damaged. */
const PACKED = /N4Ig[\w+/%=-]{20}|(?:f-puzzles|sudokupad)\S{150}/;
const SHORTENED = /^\S*(?:f-puzzles\.com\/?\?id=|(?:sudokupad\.app|crackingthecryptic\.com\/sudoku)\/\w)/i;

const marked = (mask: number): string => `(${digitsIn(mask).join('')})`;

/** After `S9B`, a square is two base-36 digits: a clue, 9 plus a placed digit, or 18 plus a candidate mask. */
function cellInBase36(pair: string): string {
  const code = parseInt(pair, 36);
  if (code <= 18) return code <= 9 ? String(code) : `+${code - 9}`;
  return code <= 18 + ALL_DIGITS ? marked(code - 18) : `code ${pair}`;
}

/** With no prefix, a square is two base-32 digits: twice the mask of its digit or candidates, plus 1 for a clue. */
function cellInBase32(pair: string): string {
  const code = parseInt(pair, 32);
  const digits = digitsIn(code >> 1);
  if (/[w-z]/i.test(pair) || (code % 2 === 1 && digits.length !== 1)) return `code ${pair}`;
  if (digits.length === 1) return `${code % 2 === 1 ? '' : '+'}${digits[0]}`;
  return code === 0 ? '' : marked(code >> 1);
}

function readSudokuWiki(board: string): SudokuRecord {
  const kind = /^[a-z]9B/i.exec(board.length === 2 * CELLS && !/^S/.test(board) ? '' : board)?.[0];
  if (kind === undefined && board.length !== 2 * CELLS) return readOneLine(board, 'the link');
  if (kind !== undefined && !/^S/i.test(kind)) {
    throw new InputError(
      'unsupported',
      `the link is of the kind ${quote(kind)}; expected S9B, a classic Sudoku`,
    );
  }
  const packed = board.slice(kind?.length);
  if (!/^[\da-z]{162}$/i.test(packed)) {
    const message = `the SudokuWiki link packs its squares in ${packed.length} characters; expected 162 letters and digits`;
    throw new InputError('syntax', message);
  }
  return readCells(Array.from(packed.match(/../g) ?? [], kind ? cellInBase36 : cellInBase32));
}

function readLink(link: string, options: SudokuReadOptions): SudokuRecord | undefined {
  const variant = readVariantLink(link, options);
  if (variant) return variant;
  const board = BARE.exec(link)?.[0] ?? /[?&]bd=([\w.*+-]*)/i.exec(link)?.[1];
  const short = /sudokuexchange.*[?&]s=([\w.]*)/i.exec(link)?.[1];
  const written = /[\d.]{30}[\w.]*/.exec(link)?.[0];
  if ((board ?? short ?? written) !== undefined)
    refuseRules(rulesNamedIn(link.replace(/[\w.]{40,}/g, '')), options);
  if (board !== undefined) return readSudokuWiki(board);
  if (short !== undefined) return readOneLine(expand(short), 'the link');
  return findPuzzles(link.replace(/[?&]/g, ' ')).at(0);
}

const unescaped = (link: string): string =>
  link.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

export const hasLink = (line: string): boolean => isBareId(line) || BARE.test(line) || ADDRESS.test(line);

/** The puzzles in the links on a line. A link that holds none, such as a credit, is passed over. */
export function findLinkedPuzzles(line: string, options: SudokuReadOptions): SudokuRecord[] {
  const links = line.split(/(?=https?:\/\/)/i).flatMap((part) => {
    const link = isBareId(part) ? part : (BARE.exec(part) ?? ADDRESS.exec(part))?.[0];
    const broken = link && breakAfter(link, unescaped(part.slice(part.indexOf(link) + link.length)));
    if (broken) throw broken;
    return link ?? [];
  });
  const records = links.flatMap((link) => readLink(unescaped(link), options) ?? []);
  if (records.length === 0 && PACKED.test(line)) throw damaged();
  if (records.length > 0 || !SHORTENED.test(line)) return records;
  const message =
    'this link holds no puzzle that can be read without fetching it; expected a full link, with the puzzle in it';
  throw new InputError('unsupported', message);
}

/** The puzzle in a field of a table or of JSON: its cells, or a link. */
export function readField(text: string, options: SudokuReadOptions): SudokuRecord {
  const linked = findLinkedPuzzles(text, options).at(0);
  if (linked) return linked;
  const sized = text.length === CELLS ? undefined : readSizedField(text, options);
  return sized ?? readOneLine(text, 'the puzzle');
}
