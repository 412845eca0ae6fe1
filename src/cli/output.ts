import { STDOUT } from '../node/descriptors.js';
import { onFile } from '../node/file-error.js';
import { holdBack } from '../node/spool.js';
import { openWholeFile, type Sink } from '../node/whole-file.js';
import { clearProgress, isTerminal, writeText } from './messages.js';

const BUFFER_LENGTH = 32_768;

function standardOutput(terminal: boolean): Sink {
  return {
    write(data) {
      if (terminal) clearProgress();
      onFile('standard output', 'written', () => {
        writeText(STDOUT, data, terminal);
      });
    },
    close: () => undefined,
  };
}

/** Where results go: standard output, or a file that appears on `close`. */
export class Output {
  /** Whether a person is reading, so that grids may be aligned. */
  readonly terminal: boolean;
  /** Whether colour is welcome too. */
  readonly colour: boolean;
  readonly #sink: Sink;
  #buffer = '';

  /** With `allOrNothing`, standard output too gets nothing before `close`. */
  constructor(path = '-', { allOrNothing = false } = {}) {
    this.terminal = path === '-' && isTerminal(STDOUT);
    this.colour = this.terminal && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
    const sink = path === '-' ? standardOutput(this.terminal) : openWholeFile(path);
    this.#sink = allOrNothing && path === '-' ? holdBack(sink) : sink;
  }

  write(data: string | Uint8Array): void {
    if (typeof data === 'string') {
      this.#buffer += data;
      if (this.terminal || this.#buffer.length >= BUFFER_LENGTH) this.flush();
    } else {
      this.flush();
      this.#sink.write(data);
    }
  }

  flush(): void {
    const text = this.#buffer;
    this.#buffer = '';
    if (text !== '') this.#sink.write(text);
  }

  close(): void {
    clearProgress();
    this.flush();
    this.#sink.close();
  }
}

/** Writes a result that is already whole. */
export function print(data: string | Uint8Array, path?: string): void {
  const output = new Output(path);
  output.write(data);
  output.close();
}
