import type { TextSource } from './decode.js';
import { LineReader } from './lines.js';
import { splitWords } from './words.js';

/** Where a result and the text that it was expected to match first differ. */
export interface Mismatch {
  /** What the result has there; `undefined` if it has ended. */
  readonly result: string | undefined;
  /** What the expected text has there; `undefined` if it has ended. */
  readonly expected: string | undefined;
  /** The line of the expected text, from 1. */
  readonly line: number;
}

/** Matches the rows of a result against a text, one by one, ignoring spacing. */
export class Expectation {
  readonly #reader: LineReader;
  #words: string[] = [];
  #used = 0;

  constructor(expected: TextSource) {
    this.#reader = new LineReader(expected);
  }

  /** `row` has one space between cells. Where all are single characters, the text may run them together. */
  match(row: string, singleCharacters: boolean): (Mismatch & { readonly column: number }) | undefined {
    if (this.#used === this.#words.length) {
      const line = this.#reader.nextContent();
      if (line === row) return undefined;
      this.#load(line ?? '', singleCharacters);
    }
    for (const [column, result] of row.split(' ').entries()) {
      const expected = this.#nextWord(singleCharacters);
      if (expected !== result) return { column, result, expected, line: Math.max(1, this.#reader.number) };
    }
    return undefined;
  }

  /** To be called after the last row. */
  end(): Mismatch | undefined {
    const expected = this.#nextWord(false);
    return expected === undefined ? undefined : { result: undefined, expected, line: this.#reader.number };
  }

  #load(line: string, singleCharacters: boolean): void {
    const words = splitWords(line);
    this.#words = singleCharacters ? Array.from(words.join('')) : words;
    this.#used = 0;
  }

  #nextWord(singleCharacters: boolean): string | undefined {
    while (this.#used === this.#words.length) {
      const line = this.#reader.nextContent();
      if (line === undefined) return undefined;
      this.#load(line, singleCharacters);
    }
    return this.#words[this.#used++];
  }
}
