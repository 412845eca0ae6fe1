// Cuts JSON into values as its lines arrive, so that a list of any length is read in constant memory.
import { InputError } from '../../core/input-error.js';
import type { LineReader } from '../../core/text/lines.js';
import { splitWords } from '../../core/text/words.js';
import { isPartOfGrid, readJson } from './json.js';
import { parseJson } from './json-value.js';
import { failure, type RecordEntry } from './record.js';

const VALUE_LIMIT_MEGABYTES = 64;
const MOST_PARTS = 1000;

/** A row of a grid as a program prints it, `[5, 3, 0, …],`, is left to the reader of rows. */
export function startsJson(content: string): boolean {
  if (!/^(?:\{\s*(?:["}]|$)|\[\s*(?:[[{"\d\]-]|null|$))/.test(content)) return false;
  if (content.startsWith('{') || content.length > 80) return true;
  if (/^\[\d+\]\s*[^\s,]/.test(content)) return false;
  const words = splitWords(content.replace(/null|""/g, '0').replace(/[[\]]/g, ' '));
  return words.length !== 9 || words.some((word) => word.length > 1);
}

const malformed = (line: number, fault = 'malformed'): RecordEntry =>
  failure(
    line,
    new InputError('syntax', `the JSON is ${fault}; expected matching brackets, quotes and commas`),
  );

/** The text of each item of an outermost list, or of each outermost object. */
class Splitter {
  /** The value being gathered, and the line where it starts. */
  text = '';
  line = 0;
  depth = 0;
  inList = false;

  /** Yields `item` when `text` holds a whole value, and `end` when an outermost list closes. */
  *feed(text: string, line: number): Generator<'item' | 'end'> {
    let from = 0;
    const take = (to: number): void => {
      if (this.text === '') this.line = line;
      this.text += this.text === '' ? text.slice(from, to).trimStart() : text.slice(from, to);
      from = to;
    };
    let inString = false;
    for (let at = 0; at < text.length; at++) {
      const character = text[at];
      if (character === '"') inString = !inString;
      else if (inString) at += character === '\\' ? 1 : 0;
      else if (character === '[' || character === '{') {
        if (this.depth++ > 0) continue;
        this.inList = character === '[';
        if (this.inList) from = at + 1;
      } else if (this.inList && this.depth === 1 && (character === ',' || character === ']')) {
        take(at);
        from++;
        if (this.text !== '') yield 'item';
        if (character === ',') continue;
        this.depth = 0;
        yield 'end';
      } else if ((character === ']' || character === '}') && this.depth > (this.inList ? 1 : 0)) {
        if (--this.depth > 0) continue;
        take(at + 1);
        yield 'item';
      } else if (character === ',' && this.depth === 0) from = at + 1;
    }
    take(text.length);
  }
}

/** Reads the JSON that starts in the line `first`. Returns a line that it read but did not use. */
export function* readJsonLines(first: string, lines: LineReader): Generator<RecordEntry, string | undefined> {
  const start = lines.number;
  const splitter = new Splitter();
  let parts: unknown[] = [];
  let puzzles = 0;
  for (let text: string | undefined = first; text !== undefined; text = lines.nextContent()) {
    // One broken line of JSON Lines must not swallow the next.
    if (
      lines.number > start &&
      /^\{\s*"/.test(first) &&
      text.startsWith('{"') &&
      !/[[,:]\s*$/.test(splitter.text)
    ) {
      yield malformed(start, 'cut short');
      return text;
    }
    for (const event of splitter.feed(text, lines.number)) {
      if (event === 'end') {
        if (puzzles === 0) yield* readJson(parts, start);
        [parts, puzzles] = [[], 0];
        continue;
      }
      const value = parseJson(splitter.text);
      splitter.text = '';
      if (
        value !== undefined &&
        splitter.inList &&
        puzzles === 0 &&
        parts.length < MOST_PARTS &&
        isPartOfGrid(value)
      ) {
        parts.push(value);
        continue;
      }
      // What looked like rows were bad records at the head of a list of puzzles.
      for (const part of parts.splice(0)) yield* readJson(part, start);
      puzzles += splitter.inList ? 1 : 0;
      yield* value === undefined ? [malformed(splitter.line)] : readJson(value, splitter.line);
    }
    if (splitter.depth === 0) {
      if (/^[^#/;]/.test(splitter.text)) yield malformed(lines.number);
      return undefined;
    }
    if (splitter.text.length > VALUE_LIMIT_MEGABYTES * 2 ** 20) {
      const message = `one JSON value is longer than the limit of ${VALUE_LIMIT_MEGABYTES} MB`;
      throw new InputError('limit', message, { line: splitter.line });
    }
  }
  yield malformed(splitter.text === '' ? start : splitter.line, 'cut short');
  return undefined;
}
