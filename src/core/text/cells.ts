// What spreadsheets do to the cells that they save.
import { InputError } from '../input-error.js';
import { quote } from './wording.js';

/** In English, and as the German, French, Spanish, Italian, Portuguese, Dutch and Russian versions spell them. */
const ERROR_NAMES =
  'DIV/0|REF|NAME|VALUE|NUM|NULL|SPILL|CALC|ERROR|WERT|BEZUG|ZAHL|VALEUR|NOM|NOMBRE|VALOR|VALORE|NOME|RIF|' +
  'WAARDE|VERW|NAAM|DEEL/0|ЗНАЧ|ДЕЛ/0|ССЫЛКА|ИМЯ|ЧИСЛО';

/** A column that is too narrow shows `###`, which is only a cell if more cells follow. */
const SHEET_ERROR = new RegExp(
  `(?<![^\\s,;|"])(?:#(?:[¡¿]?(?:${ERROR_NAMES})[!?]|N/[ABD]|NV|Н/Д)(?![^\\s,;|"])|#{3,30}(?="?[,;\\t]{1,30}"?[^\\s,;"]))`,
);

/** The first error value, such as `#N/A`, that a spreadsheet put in place of a cell. */
export const findSheetError = (line: string): RegExpExecArray | null =>
  line.includes('#') ? SHEET_ERROR.exec(line) : null;

export const describeSheetError = (value: string): string =>
  `a cell holds the spreadsheet error ${quote(value)}; expected its value`;

export function refuseSheetError(line: string): void {
  const found = findSheetError(line);
  if (found) throw new InputError('syntax', describeSheetError(found[0]));
}

const AS_TEXT = /(?<![^\s,;])=(?="[^"]{0,99}")/g;
const ZERO_DECIMALS = /(?<![^\s,;|"[])(-?\d+)(?:\.0+|(?:\.0+)?e\+00)(?![^\s,;|"\]])/gi;
const ZERO_DECIMALS_AFTER_COMMA = /(?<![^;\t])("?-?\d+),0+(?="?(?:[;\t]|$))/g;

/** In `1,0;` the comma parts two cells. It is a decimal comma only if the line has no other use for one. */
function withoutDecimalCommas(line: string): string {
  if (!line.includes(',0') || !/[;\t][^]/.test(line)) return line;
  const whole = line.replace(ZERO_DECIMALS_AFTER_COMMA, '$1');
  return whole.includes(',') ? line : whole;
}

/** Undoes the formats that show 3 as `3.0`, `3,00` or `="3"`. */
export function withPlainCells(line: string): string {
  const numbers = withoutDecimalCommas(line);
  const whole = /[.+]0/.test(numbers) ? numbers.replace(ZERO_DECIMALS, '$1') : numbers;
  return whole.includes('="') ? whole.replace(AS_TEXT, '') : whole;
}
