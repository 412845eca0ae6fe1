// Decides what each line of a text is. Formats may follow one another in one file, and no line goes unaccounted for.
import { InputError } from '../../core/input-error.js';
import { damaged, SAVE_FORMAT } from '../../core/saved-game.js';
import { findSheetError } from '../../core/text/cells.js';
import { isComment, withoutComment, withPlainBars } from '../../core/text/content.js';
import { attempt, type Entry, type Line, type LineReader } from '../../core/text/lines.js';
import { startsLiteral } from '../../core/text/literals.js';
import { quote } from '../../core/text/wording.js';
import { LARGEST_SIZE } from '../model/geometry.js';
import { CELLS } from '../model/grid.js';
import { toRecord, type SudokuRecord } from '../model/position.js';
import { readCells } from './cells.js';
import { fitsTable, readTableRow, splitFields, tableHeadedBy, type Table } from './csv.js';
import { breakAfter, isBareId } from './exchange/links.js';
import { GridGatherer } from './grid.js';
import { Joiner } from './joiner.js';
import { readJson } from './json.js';
import { findLinkedPuzzles, hasLink } from './links.js';
import { findPuzzles, isPlainLine, LONGEST_LINE, refuseLine } from './one-line.js';
import { readOpenSudoku, startsXml } from './opensudoku.js';
import { wrongCount } from './refusals.js';
import { readMapRows, splitOffMap } from './region-map.js';
import type { SudokuReadOptions } from './rule-options.js';
import { SizedGrids } from './sizes/grid.js';
import { readSizedLine } from './sizes/line.js';
import { isProse, isRowInBrackets, isRule, rowOf, type Row } from './row.js';
import { isStoredBoard } from './stored-board.js';

export const EXPECTED = 'a Sudoku, such as one line of 81 cells or nine rows of 9';
const SECTION = /^\[(puzzle|state|pencil ?marks|colou?rs)\][,;\s]*$/i;
/** `#12` may number a puzzle, and `#` may have been typed for an empty square. */
const DATA_AFTER_HASH = /^#(?:\d{1,9}[\s,;:].*[-\d._*x]{81}|(?=.*\d)[-\d._*x#]{80}$)/i;
const CLASSIC_RUN = /[\d.]{81,}/;
/** As a row of a map has, and no row of clues. */
const LIKE_NEIGHBOURS = /([1-9a-z]) ?\1/i;
/** A map whose regions count from 0 may start with a row such as `000000012`. */
const ROW_OF_NINE = /^(?!0+1?2?3?$)[\d.]{9}$/;
const [SHORTEST_PUZZLE, SHORTEST_LARGE] = [4 * 4, 10 * 10];
/** Clues must not be picked out of such a line, and answered without their rules. */
const VARIANT_FIELD = /"(?:rules|regions)"\s*:\s*[["]|^"clues"\s*:/;
const MOVE = /^[IE]\d{3,5}$/i;

export const notAPuzzle = (text: string, line?: number): InputError =>
  new InputError('syntax', `${quote(text)} is not a puzzle; expected ${EXPECTED}`, { line });

const isRemark = (content: string): boolean =>
  (isComment(content.replace(/^"/, '')) && !DATA_AFTER_HASH.test(content)) ||
  /^\/\/(?!www\.)|^<!--.*-->$/.test(content);

/** A `#` with only more cells after it is a fault in the row. */
const withoutRemark = (text: string): string =>
  /^\s*#|#[\d ()|]{0,9}\d[ |]+[\d(][\d ()|]{0,99}$/.test(text)
    ? text
    : withoutComment(text).replace(/\s\/\/.*/, '');

/** The puzzles that stand whole on a line. One that is written out wins over a link in its comment. */
function wholePuzzles(content: string, options: SudokuReadOptions): SudokuRecord[] {
  const isLong = content.length > LONGEST_LINE;
  const written =
    isLong || isBareId(content) ? [] : findPuzzles(content.replace(/(?::\/\/|[?&]bd=)\S*/g, ''));
  if (written.length > 0) return written;
  const linked = findLinkedPuzzles(content, options);
  if (isLong && linked.length === 0) throw wrongCount('the line', content.length);
  return linked;
}

export class Recogniser {
  readonly joiner: Joiner;
  readonly #sizedGrids: SizedGrids;
  firstTitle: Line | undefined;
  readonly #grids = new GridGatherer((entry) => this.joiner.add(entry, true));
  readonly #lines: LineReader;
  readonly #options: SudokuReadOptions;
  /** A heading that no row has borne out yet, and then the table being read. */
  #heading: Table | undefined;
  #table: Table | undefined;
  /** The rows still to come of an .sdk file's colours, which say nothing about the puzzle. */
  #colourRows = 0;
  /** The last line that held a puzzle, which an e-mail may have wrapped. */
  #lastWhole: Line | undefined;

  constructor(lines: LineReader, options: SudokuReadOptions) {
    this.joiner = new Joiner(options);
    this.#sizedGrids = new SizedGrids(lines);
    this.#lines = lines;
    this.#options = options;
  }

  /** Whether no record is under way, so that a plain line of 81 can go straight out. */
  get isIdle(): boolean {
    return this.#grids.isEmpty && this.joiner.isIdle && !(this.#heading ?? this.#table);
  }

  /** Reads a line. If it starts a format that reads on by itself, gives that format's records. */
  read(text: string): Iterable<Entry<SudokuRecord>> | undefined {
    const [content, line] = [text.trim(), this.#lines.number];
    const isJson =
      !this.#table && startsLiteral(content) && !isRowInBrackets(content) && !isStoredBoard(content);
    if (isJson || (startsXml(content) && !isRemark(content))) {
      this.end();
      this.joiner.isNew(undefined);
      return isJson ? readJson(content, this.#lines, this.#options) : readOpenSudoku(content, this.#lines);
    }
    const { error } = attempt(
      line,
      () => this.#readTable(text, content, line) || this.#readText(text, content, line),
    );
    if (error) this.#add({ line, error });
    return undefined;
  }

  end(): void {
    this.#grids.end();
    this.joiner.release();
  }

  #add(entry: Entry<SudokuRecord>): void {
    this.#grids.end();
    this.joiner.add(entry, false);
  }

  /** Whether the line is part of a table. There `#` starts a comment only if the puzzle's column holds none. */
  #readTable(text: string, content: string, line: number): boolean {
    const heading = text.length > LONGEST_LINE ? undefined : tableHeadedBy(text);
    if (heading) {
      [this.#heading, this.#table] = [heading, undefined];
      this.end();
      return true;
    }
    const table = this.#table ?? this.#heading;
    if (!table) return false;
    if (!/[^,;\s"]/.test(content)) return table === this.#table;
    const puzzle = (): string => splitFields(text, table.delimiter)[table.puzzleColumn] ?? '';
    if (isRemark(content) && !/^#\d+[,;\t]/.test(content) && (table.puzzleColumn === 0 || isProse(puzzle())))
      return true;
    if (this.#heading && fitsTable(text, table)) this.#table = table;
    this.#heading = undefined;
    // qqwing ends its table with a sentence.
    if (!this.#table || (!text.includes(table.delimiter) && content.includes(' ') && isProse(text)))
      return false;
    this.joiner.ready.push(attempt(line, () => readTableRow(text, table, this.#lines, this.#options)));
    return true;
  }

  #readText(text: string, content: string, line: number): void {
    if (isRemark(content)) return;
    this.#requireUnwrapped(content, line);
    if (VARIANT_FIELD.test(content))
      throw new InputError(
        'syntax',
        'this is part of a variant file; expected a whole JSON object, with nothing before it on its line',
      );
    const section = SECTION.exec(content)?.[1].toLowerCase().replace(' ', '');
    if (section) {
      this.#grids.end();
      this.#colourRows = section.startsWith('colo') ? 9 : 0;
      this.joiner.section = this.#colourRows > 0 ? undefined : section;
    } else if (MOVE.test(content) && (this.joiner.isHolding || !this.#grids.isEmpty)) {
      this.#grids.end();
      this.joiner.addMove(content, line);
    } else if (!this.#readOtherLayout(text, content, line)) {
      const areMarks = this.joiner.section === 'pencilmarks';
      const whole = areMarks ? [] : wholePuzzles(content, this.#options);
      for (const value of whole) this.#add({ line, value });
      if (whole.length > 0) [this.#colourRows, this.#lastWhole] = [0, { text: content, number: line }];
      else if (this.#colourRows > 0 && content !== '') this.#colourRows--;
      else this.#readPart(rowOf(withPlainBars(withoutRemark(text)), line, areMarks));
    }
  }

  #requireUnwrapped(content: string, line: number): void {
    const above = this.#lastWhole;
    if (above?.number !== line - 1 || !hasLink(above.text)) return;
    const broken = breakAfter(above.text.split(/\s/).at(-1) ?? '', content);
    if (!broken) return;
    this.joiner.waiting = undefined;
    throw broken;
  }

  /** Whether the line has, or starts, a map of regions or a plain puzzle that is not 9×9. */
  #readOtherLayout(text: string, content: string, line: number): boolean {
    if (this.#colourRows > 0 || content.length > LONGEST_LINE || this.#isSurelyClassic(text, content))
      return false;
    const { section } = this.joiner;
    if (section === 'pencilmarks' || hasLink(withoutRemark(content))) return false;
    return this.#readMap(content, line) || (section === undefined && this.#readSized(text, content, line));
  }

  /** Spares the commonest lines the other readers: 81 cells with little beside them, and the rows of a 9×9. */
  #isSurelyClassic(text: string, content: string): boolean {
    if (text === '' || (ROW_OF_NINE.test(content) && !LIKE_NEIGHBOURS.test(content))) return true;
    if (content.length < SHORTEST_PUZZLE) return this.#grids.isMidGrid && !LIKE_NEIGHBOURS.test(content);
    return content.length < SHORTEST_LARGE && isPlainLine(CLASSIC_RUN.exec(content)?.[0] ?? '');
  }

  /** The map's clues may be on the same line. */
  #readMap(content: string, line: number): boolean {
    const beside = splitOffMap(content);
    const map = beside?.map ?? readMapRows(content, this.#lines);
    if (!map) return false;
    if (beside && /[\w.*-]{16}|(?:[\d.][ /|]?){16}/.test(beside.rest))
      this.#readText(beside.rest, beside.rest.trim(), line);
    this.#grids.end();
    this.joiner.addMap(map, line);
    return true;
  }

  #readSized(text: string, content: string, line: number): boolean {
    const grids = this.#grids.isEmpty ? this.#sizedGrids.read(text) : [];
    for (const grid of grids) this.#add(grid.error ? grid : { line: grid.line, value: toRecord(grid.value) });
    if (grids.length > 0) return true;
    const sized = readSizedLine(withoutRemark(content), this.joiner.isAmongNines);
    if (!sized) return false;
    if (sized.doubt && !this.#options.isSizeKnown)
      this.joiner.doubts.set(sized.record as object, sized.doubt);
    this.#add({ line, value: sized.record });
    return true;
  }

  /** A line that holds no whole puzzle. One that is too wide for a row of any Sudoku is a record of its own. */
  #readPart(row: Row): void {
    const { text, line, cells, isSheet } = row;
    const content = text.trim();
    if (!isSheet && !/[^,;\s]/.test(content)) this.#grids.endParagraph();
    else if (!isSheet && isRule(content)) return;
    else if (!isSheet && isProse(text)) this.#readTitle({ text: content, number: line });
    else if (
      cells.length < CELLS &&
      !cells.slice(LARGEST_SIZE).some(Boolean) &&
      (isSheet || !findSheetError(content))
    )
      this.#grids.add(row);
    else if (!isSheet) refuseLine(content, 'the line');
    else if (cells.length === CELLS) this.#add({ line, value: readCells(cells) });
    else throw wrongCount('the line', cells.length);
  }

  #readTitle(title: Line): void {
    // A record that an earlier command could not read or solve keeps its place down a pipe.
    if (title.text === 'invalid' || title.text === 'none') throw notAPuzzle(title.text);
    if (title.text.includes(`"format": "${SAVE_FORMAT}"`))
      throw damaged('it does not start with a line of just {');
    this.#grids.end();
    this.joiner.addTitle(title);
    this.firstTitle ??= title;
    this.#options.onTitle?.(title);
  }
}
