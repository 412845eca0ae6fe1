import type { Problem } from 'gridwright/cube';
import { Lightbulb, Paintbrush, Shuffle, WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { MoveList } from '../../game/move-list.js';
import { Timer } from '../../game/timer.js';
import { Button } from '../../ui/button.js';
import { KeyHelp } from '../../ui/keys.js';
import { Panel } from '../../ui/panel.js';
import { Player } from '../../ui/player.js';
import { withCommas } from '../../ui/words.js';
import { advice, askForHint, commentedMoves, scramble, solve } from '../actions.js';
import { Diagnosis } from '../diagnosis.js';
import { canRepaint, repaint } from '../paint/painting.js';
import { session } from '../session.js';
import { SolutionPanel } from '../solution/follow.js';
import { following } from '../solution/solution.js';
import { cubeName } from '../words.js';
import { MoveField } from './move-field.js';
import { KEYS } from './turning.js';

const STEP_MILLISECONDS = 500;

function DiagnosisPanel({ problems }: { readonly problems: readonly Problem[] }): JSX.Element {
  const mend = canRepaint() && <Button label="Mend the colours" icon={Paintbrush} onClick={repaint} />;
  return (
    <Panel title="Diagnosis" aside={mend} news={problems}>
      <Diagnosis problems={problems} />
    </Panel>
  );
}

function CubePanel(): JSX.Element {
  const { size } = session.game.state;
  return (
    <section class="panel bare this-cube" aria-label="This cube">
      <div class="heading">
        <h2>{cubeName(size)}</h2>
        <span class="muted">
          {session.game.solved && `${session.clock.bestInWords} `}
          <Timer clock={session.clock} />
        </span>
      </div>
      <div class="row even moves-on">
        <Button label="Scramble" icon={Shuffle} onClick={() => void scramble(size)} />
        <Button label="Hint" icon={Lightbulb} onClick={() => void askForHint()} />
        <Button label="Solve" icon={WandSparkles} look="primary" onClick={() => void solve()} />
      </div>
    </section>
  );
}

function MovesPanel(): JSX.Element {
  const { moves, position } = session.game;
  const count = `${withCommas(position)} of ${withCommas(moves.length)}`;
  return (
    <Panel title="Moves" aside={moves.length > 0 && <span class="muted">{count}</span>}>
      <MoveField />
      <MoveList session={session} />
      {commentedMoves.value !== '' && <p class="callout commented">{commentedMoves.value}</p>}
      {moves.length > 0 && following.value?.hasStrayed !== false && (
        <Player
          position={position}
          length={moves.length}
          milliseconds={STEP_MILLISECONDS}
          onSeek={(target) => session.goTo(target)}
        />
      )}
    </Panel>
  );
}

export function PlayPanels(): JSX.Element {
  return (
    <>
      <CubePanel />
      {advice.value.problems && <DiagnosisPanel problems={advice.value.problems} />}
      {following.value && <SolutionPanel {...following.value} />}
      <MovesPanel />
      <KeyHelp keys={KEYS} />
    </>
  );
}
