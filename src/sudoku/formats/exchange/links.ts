// Which program a link or a bare ID is from.
import { InputError } from '../../../core/input-error.js';
import { isObject, parseJson } from '../../../core/text/literals.js';
import { quote } from '../../../core/text/wording.js';
import type { SudokuRecord } from '../../model/position.js';
import type { SudokuReadOptions } from '../rule-options.js';
import { readFPuzzle } from './f-puzzles.js';
import { isPieceOfIss, readIss } from './iss.js';
import { readSolo, SOLO_ID } from './solo.js';
import { readScf, readScl } from './sudokupad.js';
import { damaged, LINK_LIMIT, tooLarge, unpack } from './unpack.js';

const F_PUZZLES = /(?:[?&]load=|fpuz(?:zles)?(?=N)|^(?=N4I))([^&#)?]+)/;
/** Its short links, which only its server can resolve, are under 20 characters. */
const SUDOKUPAD =
  /(?:^|(?:sudokupad\.[\w.]+|crackingthecryptic\.com)\/(?:sudoku\/|\?puzzleid=)?)(scl|ctc|scf)([^&#?]{20,})/;
const ISS = /[?&]q=(\.[A-Za-z]*(?:\.[A-Za-z]+)*(?:~[^&#]*)?|\.[A-Z][^&#]*)(?:[&#]|$)/;

/** Whether a text is a puzzle's ID with no address round it. */
export const isBareId = (text: string): boolean =>
  /^(?:scl|ctc|scf)[\w+/=%*-]{20}\S*$/.test(text) || SOLO_ID.test(text);

/** The start of an ISS or `scf` link is a puzzle too, with fewer rules. Any other link that is cut short is damaged. */
export function breakAfter(link: string, rest: string): InputError | undefined {
  const word = /^[\s>]*(\S{0,999})/.exec(rest)?.[1] ?? '';
  const goesOn = /[?&]q=\.[^&#]*$/.test(link)
    ? isPieceOfIss(word)
    : SUDOKUPAD.exec(link)?.[1] === 'scf' && /(?:^|\*)[xw]{1,2}(?:$|\*)|^xw?[ta]/.test(word);
  if (!goesOn) return undefined;
  return new InputError(
    'ambiguous',
    `the link seems to go on after a space or a line break, with ${quote(word)}; expected it in one piece`,
  );
}

function readPackedFPuzzle(packed: string, options: SudokuReadOptions): SudokuRecord {
  const puzzle = parseJson(unpack(packed));
  if (isObject(puzzle)) return readFPuzzle(puzzle, options);
  throw damaged();
}

/** The puzzle in a link of f-puzzles, SudokuPad, Solo or ISS. `link` has its `%` escapes undone. */
export function readVariantLink(link: string, options: SudokuReadOptions): SudokuRecord | undefined {
  const [, prefix, packed] = SUDOKUPAD.exec(link) ?? [];
  const fPuzzle = prefix ? undefined : F_PUZZLES.exec(link)?.[1];
  if (fPuzzle !== undefined) return readPackedFPuzzle(fPuzzle, options);
  if (link.length > LINK_LIMIT) throw tooLarge();
  if (prefix === 'scf') return readScf(packed, options);
  if (prefix) return readScl(unpack(packed), options);
  const solo = link.replace(/^.*solo\.html#/, '');
  if (SOLO_ID.test(solo)) return readSolo(solo, options);
  const iss = ISS.exec(link.replace(/%0[ad]|[\s+]/gi, ''))?.[1];
  return iss === undefined ? undefined : readIss(iss, options);
}
