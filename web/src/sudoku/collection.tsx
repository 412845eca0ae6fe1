// Opening pasted or dropped text, and choosing from a file of many puzzles.
import { signal } from '@preact/signals';
import type { Remote } from 'comlink';
import { SYMBOLS } from 'gridwright/sudoku/line';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Importer } from '../game/intake.js';
import { announce } from '../shell/notices.js';
import { Button, IconButton } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { NumberField } from '../ui/number-field.js';
import { capitalised, counted } from '../ui/words.js';
import { session } from './game.js';
import { newGame, readBoard } from './library.js';
import { ClassicGrid } from './lines.js';
import { openScanner } from './scanning.js';
import { solver } from './solver.js';
import { clueCountOf } from './squares.js';
import { prepareFor, variants } from './variants.js';
import type { Api, Listed } from './worker.js';

const SHOWN = 6;

/** Only the records in view are held, since a file may have hundreds of thousands. */
interface Collection {
  readonly text: string;
  readonly count: number;
  readonly records: readonly Listed[];
}

export const collection = signal<Collection | undefined>();

/** A puzzle that could be read only by leaving some of its rules out. */
interface Refusal {
  readonly fault: string;
  readonly board: string;
}

export const refusal = signal<Refusal | undefined>();

function close(): void {
  collection.value = undefined;
}

function closeRefusal(): void {
  refusal.value = undefined;
}

async function list(api: Remote<Api>, ...request: Parameters<Api['list']>): Promise<ReturnType<Api['list']>> {
  const found = await api.list(...request);
  await prepareFor(found.records.map(({ board }) => board).join());
  return found;
}

/** Opens a puzzle, or asks first if it would not be whole. */
function choose(board: string, fault?: string): void {
  close();
  refusal.value = fault === undefined ? undefined : { fault, board };
  if (refusal.value) return;
  session.start(newGame(readBoard(board)));
  announce('The puzzle is open.');
}

export const importer: Importer = {
  accepts:
    'Paste one puzzle or many: 81 characters, nine rows, a pencil-mark grid, CSV, JSON, an .sdk, .sdx, .ss or OpenSudoku file, a variant file, or a SudokuWiki, f-puzzles or SudokuPad link.',
  example: '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79',
  scan: openScanner,
  async read(text) {
    const found = await solver.run('Reading', (api) => list(api, text, 1, SHOWN, true));
    if (!found) return false;
    const [first] = found.records;
    if (found.count === 1 && first.board !== undefined) choose(first.board, first.fault);
    else collection.value = { text, ...found };
    return true;
  },
};

async function showFrom(shown: Collection, first: number): Promise<void> {
  const found = await solver.ask('Reading', (api) => list(api, shown.text, first, SHOWN, false));
  if (found && collection.value?.text === shown.text) collection.value = { ...shown, records: found.records };
}

function Card({ record }: { readonly record: Listed }): JSX.Element {
  const { board: text, fault } = record;
  if (text === undefined)
    return (
      <p class="callout bad">
        <b>Puzzle {record.number}</b> cannot be read: {fault}
      </p>
    );
  const board = readBoard(text);
  const { isClassic, squares, rows, columns, title } = board.layout;
  const caption = isClassic
    ? counted(clueCountOf(board), 'clue')
    : (title ?? variants().pictureOf(board).name);
  const Drawing = isClassic ? ClassicGrid : variants().Drawing;
  return (
    <button type="button" class="heading card" onClick={() => choose(text, fault)}>
      <span class="thumbnail" style={{ '--rows': rows, '--columns': columns }} aria-hidden="true">
        <Drawing board={board} />
        {squares.map((square, at) => (
          <span key={at} style={{ gridArea: `${square.row} / ${square.column}` }}>
            {board.digitAt(square) > 0 && SYMBOLS[board.digitAt(square)]}
          </span>
        ))}
      </span>
      <span>
        <b>Puzzle {record.number}</b>{' '}
        <span class="muted">{fault === undefined ? caption : 'has unknown rules'}</span>
      </span>
    </button>
  );
}

export function RefusalDialog({ refused }: { readonly refused: Refusal }): JSX.Element {
  return (
    <Dialog title="Some rules cannot be read" onClose={closeRefusal}>
      <p class="callout bad">{capitalised(refused.fault)}.</p>
      <p class="muted">Without them it is another puzzle, which may have several solutions.</p>
      <div class="row even">
        <Button label="Open without them" onClick={() => choose(refused.board)} />
        <Button label="Keep my game" look="primary" onClick={closeRefusal} />
      </div>
    </Dialog>
  );
}

export function CollectionDialog({ shown }: { readonly shown: Collection }): JSX.Element {
  const { count, records } = shown;
  const first = records[0].number;
  const go = (number: number): void => void showFrom(shown, Math.max(1, number));
  return (
    <Dialog title={`Choose one of ${counted(count, 'puzzle')}`} onClose={close}>
      <div class="collection">
        {records.map((record) => (
          <Card key={record.number} record={record} />
        ))}
      </div>
      {count > SHOWN && (
        <div class="pair pager">
          <IconButton
            label="Earlier puzzles"
            icon={ChevronLeft}
            disabled={first === 1}
            onClick={() => go(first - SHOWN)}
          />
          <NumberField label="From puzzle" value={first} least={1} most={count} onChange={go} />
          <IconButton
            label="Later puzzles"
            icon={ChevronRight}
            disabled={first + SHOWN > count}
            onClick={() => go(first + SHOWN)}
          />
        </div>
      )}
    </Dialog>
  );
}
