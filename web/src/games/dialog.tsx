// "My games": every game and draft, the best times, and the file that holds them all.
import { signal } from '@preact/signals';
import { FileDown, FileUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { bestTimes } from '../game/attempt.js';
import type { Entry } from '../game/entry.js';
import { textOf } from '../game/files.js';
import { catchUp, entries, keep, remove } from '../game/shelf.js';
import { writeTime } from '../game/time.js';
import { PUZZLES, TITLES } from '../shell/puzzles.js';
import { openEntry } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { Choice } from '../ui/choice.js';
import { Dialog } from '../ui/dialog.js';
import { Fault } from '../ui/fault.js';
import { FileButton } from '../ui/file-button.js';
import { messageOf } from '../work/message.js';
import { exportAll, importAll, myGames } from './backup.js';
import { Card } from './card.js';
import './games.css';

const PAGE = 20;
const MOST_MEGABYTES = 500;

/** They can be had back until the page is closed. */
const deleted = signal<readonly Entry[]>([]);

function discard(entry: Entry): void {
  deleted.value = [...deleted.value.filter(({ id }) => id !== entry.id), entry];
  remove(entry);
}

function Games({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [most, setMost] = useState(PAGE);
  const gone = deleted.value.filter(({ id }) => !entries.value.has(id));
  const all = [...myGames(), ...gone].sort((a, b) => b.used - a.used);
  if (all.length === 0)
    return <p class="muted">Nothing yet. Every game that you play, type in, paint or set is kept here.</p>;
  const resume = (entry: Entry): void => {
    onClose();
    openEntry(entry);
  };
  return (
    <>
      <ul class="my-games" aria-label="Games">
        {all.slice(0, most).map((entry) => (
          <Card
            key={entry.id}
            entry={entry}
            isDeleted={gone.includes(entry)}
            onResume={() => resume(entry)}
            onDelete={() => discard(entry)}
            onRestore={() => keep(entry)}
          />
        ))}
      </ul>
      {all.length > most && <Button label="Show older games" onClick={() => setMost(most + PAGE)} />}
    </>
  );
}

function BestTimes(): JSX.Element {
  const rows = PUZZLES.flatMap((puzzle) =>
    Object.entries(bestTimes[puzzle].value)
      .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
      .map(([contest, milliseconds]) => [`${TITLES[puzzle]}, ${contest}`, writeTime(milliseconds)]),
  );
  return (
    <>
      {rows.length > 0 && (
        <dl class="best-times">
          {rows.map(([contest, time]) => (
            <div key={contest} class="heading">
              <dt>{contest}</dt>
              <dd>{time}</dd>
            </div>
          ))}
        </dl>
      )}
      <p class="muted">To set a best time, solve a new game or a scramble with no hint, check or solution.</p>
    </>
  );
}

function Backup(): JSX.Element {
  const [outcome, setOutcome] = useState<{ added?: string; fault?: string }>({});
  const take = async ([file]: File[]): Promise<void> => {
    try {
      setOutcome({ added: importAll(await textOf(file, MOST_MEGABYTES)) });
    } catch (error) {
      setOutcome({ fault: `the file could not be imported: ${messageOf(error)}` });
    }
  };
  return (
    <>
      <div class="row even">
        <Button label="Export all" icon={FileDown} look="quiet" onClick={exportAll} />
        <FileButton label="Import" icon={FileUp} look="quiet" onChoose={take} />
      </div>
      <Fault text={outcome.fault} />
      {outcome.added && (
        <p class="callout good" role="status">
          {outcome.added}
        </p>
      )}
    </>
  );
}

const VIEWS = [
  [Games, 'Games'],
  [BestTimes, 'Best times'],
] as const;

export function MyGamesDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [shown, setShown] = useState(0);
  useLayoutEffect(catchUp, []);
  const [View] = VIEWS[shown];
  return (
    <Dialog title="My games" onClose={onClose}>
      <Choice
        label="Show"
        options={VIEWS.map(([, text], at) => [at, text])}
        value={shown}
        onChange={setShown}
      />
      <Backup />
      <View onClose={onClose} />
    </Dialog>
  );
}
