import { readRecords, toSudoku, type SudokuRecord } from '../../sudoku/formats/read.js';
import {
  FORMAT_NAMES,
  formatNamed,
  lostIn,
  WRITERS,
  type Extra,
  type FormatName,
} from '../../sudoku/formats/write.js';
import { answerAll, BATCH_OPTIONS, type Reader } from '../batch.js';
import { tell } from '../messages.js';
import { Output } from '../output.js';
import type { Task } from '../task.js';
import { Call, type Verb } from '../verb.js';

const FATES: Readonly<Record<Extra, string>> = {
  'placed digits': 'written as clues',
  'pencil marks': 'left out',
};

/** Puts a format's opening and closing lines round the puzzles. */
class FramedOutput extends Output {
  #head: string | undefined;
  readonly #foot: string | undefined;

  constructor(path: string | undefined, to: FormatName) {
    super(path);
    this.#head = WRITERS[to].head;
    this.#foot = WRITERS[to].foot;
  }

  override write(data: string | Uint8Array): void {
    if (this.#head) super.write(`${this.#head}\n`);
    this.#head = undefined;
    super.write(data);
  }

  override close(): void {
    if (this.#foot) this.write(`${this.#foot}\n`);
    super.close();
  }
}

/** Mentions each kind of loss once, however many puzzles suffer it. */
function readerFor(to: FormatName): Reader<SudokuRecord> {
  const told = new Set<Extra>();
  return function* (source, options) {
    for (const entry of readRecords(source, options)) {
      for (const extra of typeof entry.value === 'object' ? lostIn(WRITERS[to], toSudoku(entry.value)) : []) {
        if (!told.has(extra))
          tell(`the ${to} format cannot hold ${extra}, so they are ${FATES[extra]}; --to json keeps them`);
        told.add(extra);
      }
      yield entry;
    }
  };
}

/** The call as if it had `--json`, so that a bad record is written as JSON too. */
function withJson(call: Call): Call {
  const values = new Map([['json', '']]);
  const jobs = call.text('jobs');
  if (jobs !== undefined) values.set('jobs', jobs);
  return new Call(call.verb, call.inputs, values);
}

export const task: Task<SudokuRecord, FormatName> = (to) => (record) => ({
  text: WRITERS[to].write(toSudoku(record)),
});

export const verb: Verb = {
  summary: 'write puzzles in another format',
  inputs: '[INPUT…]',
  options: { to: { value: 'FORMAT', help: `${FORMAT_NAMES.join(', ')} (default: line)` }, ...BATCH_OPTIONS },
  examples: ['sudoku convert puzzles.sdm --to opensudoku -o puzzles.opensudoku'],
  run(call) {
    const to = formatNamed(call.text('to') ?? (call.has('json') ? 'json' : 'line'));
    if (call.has('json') && to !== 'json') throw call.badValue('to', 'json, since --json is given');
    const job = {
      task,
      settings: to,
      spaced: WRITERS[to].spaced,
      output: new FramedOutput(call.text('output'), to),
    };
    return answerAll(to === 'json' ? withJson(call) : call, readerFor(to), job);
  },
};
