import { describeRule } from 'gridwright/sudoku';
import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button, IconButton } from '../../ui/button.js';
import { Panel } from '../../ui/panel.js';
import { capitalised, counted } from '../../ui/words.js';
import { focusBoard } from '../board.js';
import { ZoomButton } from '../sheet.js';
import { Tick } from '../tick.js';
import { rulesAt } from '../variant/rules-at.js';
import { change, cursor, draft, reading, removeRule, rules } from './draft.js';
import { flip, isOn, switches } from './tools.js';
import { judgeDraft, showsCandidates, verdict } from './verdict.js';

const STATUSES = {
  none: ['No solution', 'bad'],
  unique: ['One solution', 'good'],
  multiple: ['Several solutions', ''],
} as const;

export function VerdictPanel(): JSX.Element {
  const { status, stop } = verdict.value;
  const waiting = stop === undefined ? 'Checking…' : 'Not known';
  const [words, look] = status ? STATUSES[status] : [reading.value.fault ? 'Uneven regions' : waiting, ''];
  return (
    <div class={`callout heading verdict ${look}`}>
      <strong role="status">{words}</strong>
      <Tick
        label="Candidates"
        value={showsCandidates.value}
        onChange={(value) => (showsCandidates.value = value)}
      />
      <div class="stacked">
        <ZoomButton layout={reading.value.board.layout} />
      </div>
    </div>
  );
}

/** It stands under the tools, which would otherwise move as it comes and goes. */
export function Reason(): JSX.Element | null {
  const { fault } = reading.value;
  const { diagnosis, stop } = verdict.value;
  const text = fault === undefined ? (stop ?? diagnosis?.reason) : `${capitalised(fault)}.`;
  if (text === undefined) return null;
  return (
    <div class="callout heading">
      <p>{text}</p>
      {stop !== undefined && <Button label="Try again" onClick={() => void judgeDraft()} />}
    </div>
  );
}

export function SwitchesPanel(): JSX.Element {
  return (
    <details class="panel">
      <summary>Rules for the whole grid</summary>
      <div class="switches">
        {switches.value.map((each) => (
          <Tick
            key={each.title}
            label={each.title}
            title={each.sentence}
            value={isOn(each)}
            onChange={() => flip(each)}
          />
        ))}
      </div>
    </details>
  );
}

/** The rules at the cursor come first, and then the newest. */
export function RuleList(): JSX.Element {
  const { board } = reading.value;
  const here = rulesAt(board, cursor.value).map(({ index }) => index);
  const order = [...new Set([...here, ...[...rules.value.keys()].reverse()])];
  const remove = (index: number): void => {
    removeRule(index);
    if (index === order.at(-1)) focusBoard();
  };
  return (
    <Panel title="Your puzzle" aside={<span class="muted">{counted(order.length, 'rule')}</span>}>
      <label class="field">
        Title
        <input
          type="text"
          value={draft.value.title ?? ''}
          onChange={({ currentTarget }) => change({ title: currentTarget.value.trim() || undefined })}
        />
      </label>
      {order.length > 0 && (
        <ul class="rule-list">
          {order.map((index, at) => {
            const name = describeRule(board, index);
            return (
              <li key={at} class={here.includes(index) ? 'heading here' : 'heading'}>
                {capitalised(name)}
                <IconButton
                  label={`Remove ${name}`}
                  icon={Trash2}
                  look="quiet"
                  onClick={() => remove(index)}
                />
              </li>
            );
          })}
        </ul>
      )}
    </Panel>
  );
}
