import { ArrowRight, Crosshair, Eraser, Grip, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../ui/button.js';
import { capitalised } from '../ui/words.js';
import { moveOn } from './draft.js';
import { enter, erase, fillMarks, switchForced, switchPencil } from './entry.js';
import { grade, isPencilling, ratingInWords, showsForced } from './game.js';
import { countOf, DIGITS } from './squares.js';
import { mode, view } from './view.js';

export function Digits(): JSX.Element {
  const isPlaying = mode.value === 'playing';
  return (
    <div
      class={`digit-pad ${isPlaying && isPencilling.value ? 'pencilling' : ''}`}
      role="group"
      aria-label="Digits"
    >
      {DIGITS.map((digit) => {
        const left = Math.max(0, DIGITS.length - countOf(view.value.board, digit));
        return (
          <button
            key={digit}
            type="button"
            class={left === 0 ? 'done' : undefined}
            aria-label={isPlaying ? `${digit}, ${left} left` : undefined}
            onClick={() => enter(digit)}
          >
            <b>{digit}</b> {isPlaying && <small>{left === 0 ? '✓' : `${left} left`}</small>}
          </button>
        );
      })}
    </div>
  );
}

export function TypingTools(): JSX.Element {
  return (
    <div class="row even">
      <Button label="Erase" icon={Eraser} onClick={erase} />
      <Button label="Next square" icon={ArrowRight} onClick={() => moveOn(1)} />
    </div>
  );
}

export function Pad(): JSX.Element {
  return (
    <section class="panel pad" aria-label="Entry">
      <div class="heading">
        <h2>
          {grade.value ? capitalised(grade.value.difficulty) : 'Your puzzle'}{' '}
          {grade.value && (
            <span class="muted" title="On the Sudoku Explainer scale">
              {ratingInWords.value}
            </span>
          )}
        </h2>
        <span class="muted">{countOf(view.value.board, 0)} to go</span>
      </div>
      <Digits />
      <div class="tools">
        <Button
          label="Pencil"
          icon={Pencil}
          look="quiet"
          pressed={isPencilling.value}
          onClick={switchPencil}
        />
        <Button label="Erase" icon={Eraser} look="quiet" onClick={erase} />
        <Button label="Fill marks" icon={Grip} look="quiet" onClick={fillMarks} />
        <Button
          label="Forced"
          icon={Crosshair}
          look="quiet"
          pressed={showsForced.value}
          onClick={switchForced}
        />
      </div>
    </section>
  );
}
