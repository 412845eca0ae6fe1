import { atLine, InputError } from '../input-error.js';
import { isComment } from './content.js';
import { decode, type DecodeOptions, type TextSource } from './decode.js';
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
export interface ReadOptions extends DecodeOptions {
  /** Called with each title above the data, which the reader skips. */
  readonly onTitle?: (title: Line) => void;
}

/** One record of a file of many, with the line where it starts. A bad record keeps its place. */
export type Entry<Value> =
  | { readonly line: number; readonly value: Value; readonly error?: undefined }
  | { readonly line: number; readonly value?: undefined; readonly error: InputError };

/** Any character but those that need no second look: printable ASCII, less the marks of a Markdown fence. */
const UNUSUAL = /[^\t\n -_a-}]/;
/** Word processors break a line with a vertical tab or a Unicode separator. */
const LINE_ENDS = /\r\n?|[\v\u2028\u2029]/g;
// eslint-disable-next-line no-control-regex -- a terminal's colours, and the mark that ends a DOS file
export const CONTROL_CODES = /\x1b\[[\d;]{0,40}m|\x1a$/g;
const FENCE = /^\s*(?:```|~~~)[`~]{0,9} ?\w{0,20}\s{0,99}$/;
/** Excel's way to name a file's separator. */
const SEPARATOR_LINE = /^"?sep=."?$/i;

/** Pieces of text whose only line end is LF, even where a CRLF is split between two. */
function* withPlainLineEnds(
  pieces: Iterable<string>,
): Generator<{ text: string; isUnusual: boolean }, undefined> {
  let afterReturn = false;
  for (const piece of pieces) {
    const whole: string = afterReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
    afterReturn = piece.endsWith('\r');
    const text = UNUSUAL.test(whole) ? whole.replace(LINE_ENDS, '\n') : undefined;
    yield { text: text ?? whole, isUnusual: text !== undefined && UNUSUAL.test(text) };
  }
}

function tidyLine(line: string, keepsTildes: boolean): string {
  const text = tidy(line).replace(CONTROL_CODES, '');
  return FENCE.test(text) && !(keepsTildes && text.includes('~')) ? '' : text;
}

/**
 * Hands out a text's lines, decoded and tidied, reading no further than it must: a prompt can share it
 * with a person who is still typing. It allocates less than {@link readLines}, for the hottest readers.
 */
export class LineReader {
  /** The number of the line last read. */
  number = 0;
  /** Whether `~~~` is handed out, for a reader in which it may be data and not a Markdown fence. */
  keepsTildes = false;
  readonly #pieces: ReturnType<typeof withPlainLineEnds>;
  /** Lines that were put back, the next one last. */
  readonly #returned: string[] = [];
  #piece = '';
  #isUnusual = false;
  #at = 0;

  constructor(source: TextSource, options?: DecodeOptions) {
    this.#pieces = withPlainLineEnds(decode(source, options));
  }

  /** The next line, or `undefined` at the end. */
  next(): string | undefined {
    const line = this.#returned.pop() ?? this.#read();
    if (line !== undefined) this.number++;
    return line;
  }

  /** Whether more text has already arrived, so that `next` will hardly have to wait. */
  get hasMore(): boolean {
    return this.#at < this.#piece.length || this.#returned.length > 0;
  }

  /** Undoes the reading of these lines, which were the last to be read. */
  putBack(lines: readonly string[]): void {
    for (const line of lines.toReversed()) this.#returned.push(line);
    this.number -= lines.length;
  }

  #read(): string | undefined {
    let line = '';
    let isUnusual = false;
    for (;;) {
      isUnusual ||= this.#isUnusual;
      const end = this.#piece.indexOf('\n', this.#at);
      line += this.#piece.slice(this.#at, end < 0 ? undefined : end);
      if (line.length > LINE_LIMIT) {
        const message = `the line is longer than the limit of ${LINE_LIMIT_MEGABYTES} MB`;
        throw new InputError('limit', message, { line: this.number + 1 });
      }
      this.#at = end + 1;
      if (end >= 0) break;
      const piece = this.#pieces.next().value;
      this.#piece = piece?.text ?? '';
      this.#isUnusual = piece?.isUnusual ?? false;
      if (piece) continue;
      if (line === '') return undefined;
      break;
    }
    if (isUnusual) line = tidyLine(line, this.keepsTildes);
    return this.number === 0 && SEPARATOR_LINE.test(line) ? '' : line;
  }

  /** The next line that is neither blank nor a `#` comment, trimmed. */
  nextContent(): string | undefined {
    for (let line = this.next(); line !== undefined; line = this.next()) {
      const text = line.trim();
      if (text !== '' && !isComment(text)) return text;
    }
    return undefined;
  }
}

/** Every line, decoded and tidied. */
export function* readLines(source: TextSource, options?: DecodeOptions): Generator<Line> {
  const reader = new LineReader(source, options);
  for (let text = reader.next(); text !== undefined; text = reader.next())
    yield { text, number: reader.number };
}

/** The lines that are neither blank nor `#` comments, trimmed. */
export function* readContentLines(source: TextSource, options?: DecodeOptions): Generator<Line> {
  const reader = new LineReader(source, options);
  for (let text = reader.nextContent(); text !== undefined; text = reader.nextContent()) {
    yield { text, number: reader.number };
  }
}

/** The entry for the value that `read` returns, or for the `InputError` that it throws. */
export function attempt<Value>(line: number, read: () => Value): Entry<Value> {
  try {
    return { line, value: read() };
  } catch (error) {
    return { line, error: atLine(error, line) };
  }
}

export const nothingToRead = (what: string): InputError =>
  new InputError('syntax', `there is nothing to read; expected ${what}`, { line: 1 });

/** The value of the only entry. `what` names it, as in `a Sudoku`. */
export function onlyEntry<Value>(entries: Iterable<Entry<Value>>, what: string): Value {
  let found: { value: Value } | undefined;
  for (const entry of entries) {
    if (entry.error) throw entry.error;
    if (found) throw new InputError('ambiguous', `a second puzzle starts here; expected only one`, entry);
    found = entry;
  }
  if (!found) throw nothingToRead(what);
  return found.value;
}
