import type { TextSource } from '../../core/text/decode.js';
import { LineReader, onlyEntry, type Entry, type ReadOptions } from '../../core/text/lines.js';
import type { Sudoku } from '../sudoku.js';
import { CELLS } from '../grid.js';
import { GridGatherer } from './grid.js';
import { findPuzzles, refuseLine } from './one-line.js';
import { attempt, completes, toSudoku, type RecordEntry, type SudokuRecord } from './record.js';
import { isMostlyData, isRule, sheetRow, typedRow } from './row.js';

export { toSudoku, type SudokuRecord };

function readLine(text: string, line: number, grids: GridGatherer, options: ReadOptions): RecordEntry[] {
  const content = text.trim();
  const sheet = sheetRow(text, line);
  if (sheet) return grids.add(sheet);
  if (content === '') return grids.endParagraph();
  if (content.startsWith('#') || isRule(content)) return [];
  let found: SudokuRecord[] = [];
  const first = attempt(line, () => (found = findPuzzles(content))[0]);
  if (first.error) return [...grids.end(), first];
  if (found.length > 0) return [...grids.end(), ...found.map((value) => ({ line, value }))];
  if (!isMostlyData(content)) {
    options.onTitle?.({ text: content, number: line });
    return grids.end();
  }
  const row = typedRow(content, line);
  return row.cells.length <= 25 ? grids.add(row) : [...grids.end(), attempt(line, () => refuseLine(content))];
}

/** As {@link readAll}, but each puzzle is plain data that is cheap to make and to post to a worker. */
export function* readRecords(source: TextSource, options: ReadOptions = {}): Iterable<Entry<SudokuRecord>> {
  const lines = new LineReader(source);
  const grids = new GridGatherer();
  let previous: SudokuRecord | undefined;
  const isNew = ({ value }: RecordEntry): boolean => {
    const isSolution = value !== undefined && previous !== undefined && completes(value, previous);
    previous = isSolution ? undefined : value;
    return !isSolution;
  };
  for (let text = lines.next(); text !== undefined; text = lines.next()) {
    if (text.length === CELLS && grids.isEmpty && !/[^\d.]/.test(text)) {
      const entry = { line: lines.number, value: text };
      if (isNew(entry)) yield entry;
    } else yield* readLine(text, lines.number, grids, options).filter(isNew);
  }
  yield* grids.end().filter(isNew);
}

/** Reads every Sudoku in a text, in constant memory. A bad record keeps its place, and the rest go on. */
export function* readAll(source: TextSource, options: ReadOptions = {}): Iterable<Entry<Sudoku>> {
  for (const entry of readRecords(source, options)) {
    yield entry.error ? entry : { line: entry.line, value: toSudoku(entry.value) };
  }
}

/** Reads one Sudoku, in any format. Throws an `InputError` if there is none, or more than one. */
export function parse(source: TextSource, options: ReadOptions = {}): Sudoku {
  return onlyEntry(readAll(source, options), 'a Sudoku, as one line of 81 cells or nine rows of 9');
}
