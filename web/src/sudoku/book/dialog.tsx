import { signal } from '@preact/signals';
import { Download, FilePlus, FileUp, Plus, Save } from 'lucide-preact';
import type { JSX } from 'preact';
import { download, textOf } from '../../game/files.js';
import { showDialog } from '../../game/frame.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Fault } from '../../ui/fault.js';
import { FileButton } from '../../ui/file-button.js';
import { Select } from '../../ui/select.js';
import { TextField } from '../../ui/text-field.js';
import { messageOf } from '../../work/message.js';
import { press } from '../press.js';
import { Tick } from '../tick.js';
import { ChapterFields } from './chapter.js';
import { addChapter, attach, change, draft, filesFor, isForKdp } from './draft.js';
import './book.css';

const PAPERS = ['5x8in', '5.5x8.5in', '6x9in', '7x10in', '8x10in', '8.5x11in', 'a5', 'a4'];
const USUAL: [undefined, string] = [undefined, 'Automatic'];
const PER_PAGE = [1, 2, 4, 6] as const;
const ANSWERS_PER_PAGE = [0, 1, 2, 4, 6, 9, 12] as const;

const fault = signal<string | undefined>();
/** Shown in the dialog, which would hide a notice. */
const outcome = signal('');

const paperName = (paper: string): string =>
  /^a\d$/.test(paper) ? paper.toUpperCase() : paper.replace('x', '×').replace(/in$/, ' in');
const choices = <Count extends number>(counts: readonly Count[]): [Count | undefined, string][] => [
  USUAL,
  ...counts.map((count): [Count, string] => [count, count === 0 ? 'No answers' : `${count}`]),
];

async function attempt(failure: string, action: () => Promise<void>): Promise<void> {
  fault.value = undefined;
  outcome.value = '';
  try {
    await action();
  } catch (error) {
    fault.value = `${failure}: ${messageOf(error)}`;
    // It may have been closed during a long wait.
    showDialog(BookDialog);
  }
}

async function print(): Promise<void> {
  const [book, files] = [draft.value, filesFor(draft.value)];
  const made = await press.run('Making the book', (api) => api.book(book, files, isForKdp.value));
  if (made) download('sudoku-book.pdf', [made.pdf], 'application/pdf');
  outcome.value = made ? ['Your book is ready.', ...made.notes].join('\n') : 'Your book was cancelled.';
}

async function open(file: File): Promise<void> {
  const text = await textOf(file);
  draft.value = (await press.run('Reading the book file', (api) => api.readBook(text))) ?? draft.value;
}

function save(): void {
  download('book.json', [`${JSON.stringify(draft.value, undefined, 2)}\n`], 'application/json');
}

const takingEach =
  (take: (file: File) => Promise<void>) =>
  (files: readonly File[]): Promise<void> =>
    attempt('The file could not be read', async () => {
      for (const file of files) await take(file);
    });

export function BookDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const {
    title,
    subtitle = '',
    author = '',
    paper,
    perPage,
    answersPerPage,
    largePrint = false,
    chapters,
  } = draft.value;
  const papers = [...new Set([...PAPERS, paper ?? []].flat())].map((name): [string, string] => [
    name,
    paperName(name),
  ]);
  return (
    <Dialog title="Make a book" onClose={onClose}>
      <TextField label="Title" value={title} onChange={(text) => change({ title: text })} />
      <div class="book-fields">
        <TextField
          label="Subtitle"
          value={subtitle}
          onChange={(text) => change({ subtitle: text || undefined })}
        />
        <TextField label="Author" value={author} onChange={(text) => change({ author: text || undefined })} />
      </div>
      <div class="book-fields">
        <Select<string | undefined>
          label="Trim size"
          options={[USUAL, ...papers]}
          value={paper}
          onChange={(chosen) => change({ paper: chosen })}
        />
        <Select
          label="Puzzles on a page"
          options={choices(PER_PAGE)}
          value={perPage}
          onChange={(chosen) => change({ perPage: chosen })}
        />
        <Select
          label="Answers on a page"
          options={choices(ANSWERS_PER_PAGE)}
          value={answersPerPage}
          onChange={(chosen) => change({ answersPerPage: chosen })}
        />
      </div>
      <div class="book-fields">
        <Tick label="Large print" value={largePrint} onChange={(chosen) => change({ largePrint: chosen })} />
        <Tick
          label="For Amazon KDP"
          value={isForKdp.value}
          onChange={(chosen) => (isForKdp.value = chosen)}
        />
      </div>
      {chapters.map((_, at) => (
        <ChapterFields key={at} at={at} />
      ))}
      <div class="row">
        <Button label="Add a chapter" icon={Plus} onClick={() => addChapter({ level: 4, count: 20 })} />
        <FileButton label="Add files" icon={FilePlus} multiple onChoose={takingEach(attach)} />
      </div>
      <p class="muted">
        A book file can also give the copyright page, the first number, a seed and your own words in any
        language.
      </p>
      <div class="book-outcome">
        <Fault text={fault.value} />
        <p role="status">{outcome.value}</p>
      </div>
      <div class="row even">
        <FileButton label="Open book file" icon={FileUp} onChoose={takingEach(open)} />
        <Button label="Save book file" icon={Save} onClick={save} />
        <Button
          label="Download PDF"
          icon={Download}
          look="primary"
          onClick={() => void attempt('The book could not be made', print)}
        />
      </div>
    </Dialog>
  );
}
