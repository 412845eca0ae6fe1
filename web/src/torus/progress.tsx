// The timer and counts, the buttons for help, and what there is to say about the board.
import { Lightbulb, PartyPopper, Shuffle, WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { writeTime } from '../game/time.js';
import { Timer } from '../game/timer.js';
import { announce, useAnnouncement } from '../shell/notices.js';
import { Button } from '../ui/button.js';
import { useInView } from '../ui/in-view.js';
import { counted, withCommas } from '../ui/words.js';
import { isSolved, movesMade, session, tiles, tilesHome, verdict } from './game.js';
import {
  type Advice,
  advice,
  askForHint,
  askForSolution,
  canHelp,
  describeAdvice,
  isSolutionAhead,
} from './help.js';
import { scramble, swapTiles } from './start.js';

function describeResult(): string {
  const { timer, milliseconds, hadHelp } = session.clock.attempt;
  const time = timer === 'stopped' ? ` and ${writeTime(milliseconds)}` : '';
  const result = `Solved in ${counted(movesMade.value.length, 'move')}${time}${hadHelp ? ', with help' : ''}.`;
  return session.game.position === 0 ? 'This board is solved.' : result;
}

function Solved(): JSX.Element {
  useAnnouncement(describeResult(), session.game);
  return (
    <div class="callout good inline torus-solved">
      <PartyPopper aria-hidden="true" />
      <p>
        <strong>{describeResult()}</strong> {session.clock.bestInWords}
      </p>
    </div>
  );
}

function follow(given: Advice): void {
  for (let made = 0; made < given.times; made++) session.play(given.step);
  announce(`Done: ${describeAdvice(given)}`);
}

function Remark(): JSX.Element | null {
  const { reason, swap } = verdict.value;
  const given = advice.value;
  if (isSolved.value) return <Solved />;
  if (swap) {
    return (
      <div class="callout bad torus-remark">
        <p>
          <strong>This board cannot be solved:</strong> {reason}.
        </p>
        <Button label={`Swap ${swap[0].tile} and ${swap[1].tile}`} onClick={() => swapTiles(swap)} />
      </div>
    );
  }
  if (given) {
    return (
      <p class="callout">
        <strong>{describeAdvice(given)}</strong> This way takes {counted(given.remaining, 'move')} in all.
      </p>
    );
  }
  if (session.game.moves.length > 0) return null;
  return (
    <p class="muted">
      Drag rows and columns until the tiles are in order. A tile that slides off one edge comes back at the
      other.
    </p>
  );
}

/** One button leads on from each state, so that the keyboard's focus is never lost. */
function NextButton(): JSX.Element {
  const given = advice.value;
  if (isSolved.value)
    return <Button label="Play again" look="primary" onClick={() => void scramble(session.game.state)} />;
  if (given) return <Button label="Make this move" look="primary" onClick={() => follow(given)} />;
  return <Button label="Hint" icon={Lightbulb} disabled={!canHelp.value} onClick={() => void askForHint()} />;
}

export function Progress(): JSX.Element {
  const { solvable, reason } = verdict.value;
  useAnnouncement(solvable ? undefined : `This board cannot be solved: ${reason ?? ''}.`, session.game);
  const panel = useInView(advice.value ?? (isSolved.value || !solvable ? session.game : undefined));
  return (
    <section ref={panel} class="panel bare" aria-label="Progress">
      <dl class="torus-figures">
        <div>
          <dt>Time</dt>
          <dd>
            <Timer clock={session.clock} />
          </dd>
        </div>
        <div>
          <dt>Moves</dt>
          <dd>{withCommas(movesMade.value.length)}</dd>
        </div>
        <div>
          <dt>Home</dt>
          <dd>
            {tilesHome.value}
            <span class="muted">/{tiles.value.length}</span>
          </dd>
        </div>
      </dl>
      <div class="row even moves-on">
        <NextButton />
        <Button
          label="Solve"
          icon={WandSparkles}
          disabled={!canHelp.value || isSolutionAhead.value}
          onClick={() => void askForSolution()}
        />
        {!advice.value && (
          <Button label="Scramble" icon={Shuffle} onClick={() => void scramble(session.game.state)} />
        )}
      </div>
      <Remark />
    </section>
  );
}
