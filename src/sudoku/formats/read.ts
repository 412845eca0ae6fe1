import { decode, type TextSource } from '../../core/text/decode.js';
import { LineReader, onlyEntry, type Entry, type ReadOptions } from '../../core/text/lines.js';
import type { Sudoku } from '../sudoku.js';
import { isPlainLine } from './one-line.js';
import { EXPECTED, Recogniser } from './recognise.js';
import { toSudoku, type SudokuRecord } from './record.js';

export { toSudoku, type SudokuRecord };

/**
 * Curly quotes stand for straight ones where a word processor has replaced them all. After a straight
 * one they are text, as in a title inside JSON, and must not end its string.
 */
function* withInnerQuotesKept(source: TextSource): Generator<string> {
  let seenStraight = false;
  for (const piece of decode(source)) {
    const from: number = seenStraight ? 0 : piece.indexOf('"');
    seenStraight = from >= 0;
    yield seenStraight ? piece.slice(0, from) + piece.slice(from).replace(/[“”„″＂]/g, "'") : piece;
  }
}

/** As {@link readAll}, but each puzzle is plain data that is cheap to make and to post to a worker. */
export function* readRecords(source: TextSource, options: ReadOptions = {}): Iterable<Entry<SudokuRecord>> {
  const lines = new LineReader(withInnerQuotesKept(source));
  const recogniser = new Recogniser(lines, options);
  for (let text = lines.next(); text !== undefined; text = lines.next()) {
    if (!recogniser.isIdle || !isPlainLine(text)) yield* recogniser.read(text);
    else if (recogniser.isNew(text)) yield { line: lines.number, value: text };
  }
  yield* recogniser.end();
}

/** Reads every Sudoku in a text, in constant memory. A bad record keeps its place, and the rest go on. */
export function* readAll(source: TextSource, options: ReadOptions = {}): Iterable<Entry<Sudoku>> {
  for (const entry of readRecords(source, options)) {
    yield entry.error ? entry : { line: entry.line, value: toSudoku(entry.value) };
  }
}

/** Reads one Sudoku, in any format. Throws an `InputError` if there is none, or more than one. */
export function parse(source: TextSource, options: ReadOptions = {}): Sudoku {
  return onlyEntry(readAll(source, options), EXPECTED);
}
