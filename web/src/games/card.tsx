// One of "My games": its picture, progress and time, and what can be done with it.
import { wrap } from 'comlink';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { ATTEMPT } from '../game/attempt.js';
import type { Entry } from '../game/entry.js';
import { keep } from '../game/shelf.js';
import { writeTime } from '../game/time.js';
import { TITLES } from '../shell/puzzles.js';
import { Button } from '../ui/button.js';
import { messageOf } from '../work/message.js';
import type { Api, Preview } from './worker.js';

const LONGEST_NAME = 80;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const artist = wrap<Api>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

function usePreview(entry: Entry): Partial<Preview> {
  const [preview, setPreview] = useState<Partial<Preview>>({});
  useEffect(() => {
    artist
      .preview(entry)
      .then(setPreview, (error: unknown) => setPreview({ progress: `Cannot be read: ${messageOf(error)}` }));
  }, [entry.text]);
  return preview;
}

function timeOf({ notes: { attempt } }: Entry): string[] {
  if (!v.is(ATTEMPT, attempt)) return [];
  return [
    ...(attempt.timer === 'ready' ? [] : [writeTime(attempt.milliseconds)]),
    ...(attempt.hadHelp ? ['with help'] : []),
  ];
}

function NameField({ entry, onDone }: { readonly entry: Entry; readonly onDone: () => void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);
  const rename = (event: Event): void => {
    event.preventDefault();
    keep(entry, { name: field.current?.value.trim() });
    onDone();
  };
  return (
    <form class="pair" onSubmit={rename}>
      <input
        ref={field}
        type="text"
        aria-label="Name"
        placeholder="Name"
        maxLength={LONGEST_NAME}
        defaultValue={entry.name}
      />
      <button class="button primary">Done</button>
    </form>
  );
}

interface Props {
  readonly entry: Entry;
  readonly isDeleted: boolean;
  readonly onResume: () => void;
  readonly onDelete: () => void;
  readonly onRestore: () => void;
}

/** A deleted one keeps its place, with Undo away from Delete, so that a double tap does nothing more. */
export function Card({ entry, isDeleted, onResume, onDelete, onRestore }: Props): JSX.Element {
  const { title = TITLES[entry.puzzle], progress = '…', picture } = usePreview(entry);
  const [isNaming, setNaming] = useState(false);
  const card = useRef<HTMLLIElement>(null);
  const name = entry.name?.length ? entry.name : title;
  const endNaming = (): void => {
    card.current?.focus();
    setNaming(false);
  };
  return (
    <li ref={card} class={isDeleted ? 'deleted' : undefined} aria-label={name} tabIndex={-1}>
      {picture ? <img src={`data:image/svg+xml,${encodeURIComponent(picture)}`} alt="" /> : <span />}
      <div>
        <h3>{name}</h3>
        <p aria-live="polite">
          {isDeleted
            ? 'Deleted'
            : [...(name === title ? [] : [title]), progress, ...timeOf(entry)].join(' · ')}
        </p>
        <p class="muted">{DATE.format(entry.used)}</p>
      </div>
      {isNaming ? (
        <NameField entry={entry} onDone={endNaming} />
      ) : (
        <div class="row even">
          <Button label={isDeleted ? 'Undo' : 'Resume'} onClick={isDeleted ? onRestore : onResume} />
          <Button label="Rename" look="quiet" disabled={isDeleted} onClick={() => setNaming(true)} />
          <Button label="Delete" look="quiet" disabled={isDeleted} onClick={onDelete} />
        </div>
      )}
    </li>
  );
}
