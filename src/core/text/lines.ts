import { InputError } from '../input-error.js';
import { decode, type TextSource } from './decode.js';
import { tidy } from './tidy.js';

const LINE_LIMIT_MEGABYTES = 64;
const LINE_LIMIT = LINE_LIMIT_MEGABYTES * 2 ** 20;

/** One line of a text, without its line end. */
export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
}

/** What every reader of text accepts. */
export interface ReadOptions {
  /** Called with each title above the data, which the reader skips. */
  readonly onTitle?: (title: Line) => void;
}

/** One record of a file of many, with the line where it starts. A bad record keeps its place. */
export type Entry<Value> =
  | { readonly line: number; readonly value: Value; readonly error?: undefined }
  | { readonly line: number; readonly value?: undefined; readonly error: InputError };

/** Tidy pieces of text whose only line end is LF, even where a CRLF is split between two. */
function* withPlainLineEnds(source: TextSource): Generator<string> {
  let afterReturn = false;
  for (const piece of decode(source)) {
    const text = tidy(afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece);
    afterReturn = piece.endsWith('\r');
    yield text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  }
}

/**
 * Hands out a text's lines, decoded and tidied, reading no further than it must: a prompt can share it
 * with a person who is still typing. It allocates less than {@link readLines}, for the hottest readers.
 */
export class LineReader {
  /** The number of the line last read. */
  number = 0;
  readonly #pieces: Iterator<string>;
  #piece = '';
  #at = 0;

  constructor(source: TextSource) {
    this.#pieces = withPlainLineEnds(source);
  }

  /** The next line, or `undefined` at the end. */
  next(): string | undefined {
    let line = '';
    for (;;) {
      const end = this.#piece.indexOf('\n', this.#at);
      line += this.#piece.slice(this.#at, end < 0 ? undefined : end);
      if (line.length > LINE_LIMIT) {
        const message = `the line is longer than the limit of ${LINE_LIMIT_MEGABYTES} MB`;
        throw new InputError('limit', message, { line: this.number + 1 });
      }
      this.#at = end + 1;
      if (end >= 0) break;
      const piece = this.#pieces.next();
      this.#piece = piece.done ? '' : piece.value;
      if (!piece.done) continue;
      if (line === '') return undefined;
      break;
    }
    this.number++;
    return line;
  }

  /** The next line that is neither blank nor a `#` comment, trimmed. */
  nextContent(): string | undefined {
    for (let line = this.next(); line !== undefined; line = this.next()) {
      const text = line.trim();
      if (text !== '' && !text.startsWith('#')) return text;
    }
    return undefined;
  }
}

/** Every line, decoded and tidied. */
export function* readLines(source: TextSource): Generator<Line> {
  const reader = new LineReader(source);
  for (let text = reader.next(); text !== undefined; text = reader.next())
    yield { text, number: reader.number };
}

/** The lines that are neither blank nor `#` comments, trimmed. */
export function* readContentLines(source: TextSource): Generator<Line> {
  const reader = new LineReader(source);
  for (let text = reader.nextContent(); text !== undefined; text = reader.nextContent()) {
    yield { text, number: reader.number };
  }
}

/** The value of the only entry. `what` names it, as in `a Sudoku`. */
export function onlyEntry<Value>(entries: Iterable<Entry<Value>>, what: string): Value {
  let found: { value: Value } | undefined;
  for (const entry of entries) {
    if (entry.error) throw entry.error;
    if (found) throw new InputError('ambiguous', `a second puzzle starts here; expected only one`, entry);
    found = entry;
  }
  if (!found) throw new InputError('syntax', `there is nothing to read; expected ${what}`, { line: 1 });
  return found.value;
}
