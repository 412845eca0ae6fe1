// The solves that loopover.xyz exported, the latest first, each beside the solver's length.
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { writeTime } from '../game/time.js';
import { reportFailure } from '../shell/notices.js';
import { Button, IconButton } from '../ui/button.js';
import { Panel } from '../ui/panel.js';
import { counted, withCommas } from '../ui/words.js';
import { Background } from '../work/background.js';
import { solvesPanel } from './extras.js';
import { spawn } from './game.js';
import { sizeOf } from './limits.js';
import type { Api, Solve } from './worker.js';

const PAGE = 5;

/** It has a worker of its own, so that a hint does not cancel it. */
const measuring = new Background<Api>(spawn);

interface Props {
  readonly solves: readonly Solve[];
  readonly open: (index: number) => Promise<unknown>;
}

function Row({ solve, ours, onOpen }: { solve: Solve; ours: string; onOpen: () => void }): JSX.Element {
  const { board, length, isSolved, date, seconds } = solve;
  const when = date
    ? new Date(date).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'short' })
    : '';
  const size = sizeOf({ rows: board.length, columns: board[0].length });
  const time = seconds === undefined ? '' : `, ${writeTime(1000 * seconds)}`;
  return (
    <tr>
      <th scope="row">
        {size}
        {isSolved ? time : ', unsolved'} <span class="muted">{when}</span>
      </th>
      <td>{withCommas(length)}</td>
      <td>{ours}</td>
      <td>
        <Button label={`Replay the ${size} solve ${when}`.trim()} word="Replay" onClick={onOpen} />
      </td>
    </tr>
  );
}

function SolvesPanel({ solves, open }: Props): JSX.Element {
  const [count, setCount] = useState(PAGE);
  const [ours, setOurs] = useState<readonly string[]>([]);
  const shown = solves.slice(-count).reverse();
  const next = shown.at(ours.length);
  useEffect(() => {
    if (!next) return undefined;
    void measuring
      .ask('Solving', (api) => api.lengthOf({ board: next.board, goal: undefined }))
      .then((length) => setOurs([...ours, typeof length === 'number' ? withCommas(length) : '–']));
    return () => measuring.cancel();
  }, [next]);
  const replay = (index: number): void =>
    void open(index).catch((error: unknown) => reportFailure('The solve could not be opened', error));
  return (
    <Panel
      title="Your solves"
      news={solves}
      aside={
        <IconButton
          label="Close the list"
          icon={X}
          look="quiet"
          onClick={() => (solvesPanel.value = undefined)}
        />
      }
    >
      <table class="torus-solves">
        <thead>
          <tr>
            <th scope="col">{counted(solves.length, 'solve')}</th>
            <th scope="col">Moves</th>
            <th scope="col">Solver</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {shown.map((solve, at) => (
            <Row
              key={at}
              solve={solve}
              ours={ours.at(at) ?? '…'}
              onOpen={() => replay(solves.length - 1 - at)}
            />
          ))}
        </tbody>
      </table>
      {count < solves.length && <Button label="Show earlier solves" onClick={() => setCount(count + PAGE)} />}
    </Panel>
  );
}

export function showSolves(props: Props): void {
  solvesPanel.value = () => <SolvesPanel {...props} />;
}
