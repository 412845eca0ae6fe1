import { LEVELS } from 'gridwright/sudoku/line';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { download } from '../game/files.js';
import { closeDialog, showDialog } from '../game/frame.js';
import { notify } from '../shell/notices.js';
import { remembered } from '../shell/storage.js';
import { Button } from '../ui/button.js';
import { ChoiceField } from '../ui/choice.js';
import { Dialog } from '../ui/dialog.js';
import { Fault } from '../ui/fault.js';
import { NumberField } from '../ui/number-field.js';
import { TextField } from '../ui/text-field.js';
import { capitalised, counted } from '../ui/words.js';
import { messageOf } from '../work/message.js';
import { CLASSIC, KIND } from './game.js';
import { KindFields } from './kind.js';
import { press } from './press.js';
import { Tick } from './tick.js';

const MOST_PUZZLES = 500;
const LEVEL_CHOICES = [
  ...LEVELS.map((name, at) => [at + 1, capitalised(name)] as const),
  ['mixed', 'Mixed'] as const,
];
/** The first release stored a difficulty in place of a level. */
const LEVEL_FOR: Record<string, unknown> = { easy: 1, medium: 3, hard: 5, diabolical: 7, mixed: 'mixed' };
const PER_PAGE = [1, 2, 4, 6] as const;
const PAPERS = [
  ['a4', 'A4'],
  ['a5', 'A5'],
  ['letter', 'Letter'],
  ['6x9in', '6×9 in'],
] as const;
/** The library's remedy for a missing letter is an option of the command line. */
const FONT_REMEDY = /; give one that does with --font FILE$/;

const ORDER = v.object({
  title: v.string(),
  count: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_PUZZLES)),
  level: v.picklist(LEVEL_CHOICES.map(([level]) => level)),
  perPage: v.picklist(PER_PAGE),
  paper: v.picklist(PAPERS.map(([name]) => name)),
  answers: v.boolean(),
  kind: v.optional(KIND, CLASSIC),
});

const STORED = v.pipe(
  v.looseObject({ difficulty: v.optional(v.string(), '') }),
  v.transform((stored): unknown => ({ level: LEVEL_FOR[stored.difficulty], ...stored })),
  ORDER,
);

const order = remembered('sudoku.booklet', STORED, {
  title: 'Sudoku',
  count: 12,
  level: 3,
  perPage: 4,
  paper: 'a4',
  answers: true,
  kind: CLASSIC,
});

type Order = v.InferOutput<typeof ORDER>;

/** Ties a field to one part of the order. */
function bound<Key extends keyof Order>(
  key: Key,
): { value: Order[Key]; onChange: (value: Order[Key]) => void } {
  return { value: order.value[key], onChange: (value) => (order.value = { ...order.value, [key]: value }) };
}

async function print(): Promise<void> {
  const wanted = order.value;
  closeDialog();
  try {
    const made = await press.run('Making the booklet', (api) => api.print(wanted));
    if (made) download('sudoku-booklet.pdf', [made.pdf], 'application/pdf');
    notify(
      `Your booklet of ${counted(wanted.count, 'puzzle')} ${made ? ['is ready', ...made.notes].join('; ') : 'was cancelled'}.`,
    );
  } catch (error) {
    const cause = messageOf(error).replace(FONT_REMEDY, '; expected Latin, Greek or Cyrillic letters');
    showDialog((props) => <BookletDialog {...props} fault={`The booklet could not be made: ${cause}`} />);
  }
}

interface Props {
  /** Why the last order failed. */
  readonly fault?: string;
  readonly onClose: () => void;
}

export function BookletDialog({ fault, onClose }: Props): JSX.Element {
  return (
    <Dialog title="Print a booklet" onClose={onClose}>
      <div class="pair order">
        <TextField label="Title" autofocus {...bound('title')} />
        <NumberField label="Puzzles" least={1} most={MOST_PUZZLES} {...bound('count')} />
      </div>
      <KindFields {...bound('kind')} />
      <ChoiceField label="Level" options={LEVEL_CHOICES} {...bound('level')} />
      <ChoiceField
        label="Puzzles on a page"
        options={PER_PAGE.map((count) => [count, `${count}`])}
        {...bound('perPage')}
      />
      <ChoiceField label="Paper" options={PAPERS} {...bound('paper')} />
      <Fault text={fault} />
      <div class="heading row">
        <Tick label="With answers" {...bound('answers')} />
        <Button label="Download PDF" icon={Download} look="primary" onClick={() => void print()} />
      </div>
    </Dialog>
  );
}
