import { ArrowLeft, Paintbrush, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../ui/button.js';
import { useWindowEvent } from '../../ui/events.js';
import { isBoardKey, KeyHelp } from '../../ui/keys.js';
import { Panel } from '../../ui/panel.js';
import { scramble } from '../actions.js';
import { Diagnosis } from '../diagnosis.js';
import { backToTheGame, type Mode } from '../learn/mode.js';
import { repaint, startPainting } from '../paint/painting.js';
import { Board } from '../play/board.js';
import { MoveField } from '../play/move-field.js';
import { TurnPad } from '../play/turn-pad.js';
import { onTurnKey, TURN_KEYS, usesArrows } from '../play/turning.js';
import { session } from '../session.js';
import { course, lesson, mask, type Place, problems } from './lesson.js';
import { MethodPanel } from './method-panel.js';
import { StageCard } from './stage-card.js';
import './teach.css';

const KEYS = [['→', 'The next move, or the next stage'], ['←', 'Step back'], ...TURN_KEYS] as const;

function onKey(event: KeyboardEvent): void {
  const here = lesson.place.value;
  if (!isBoardKey(event) || !event.key.startsWith('Arrow') || usesArrows(event)) onTurnKey(event);
  else if (event.key === 'ArrowLeft') session.goTo(session.game.position - 1);
  else if (event.key === 'ArrowRight' && here && !session.game.solved) {
    if (here.isFinished) void lesson.nextStage(here);
    else if (here.done !== undefined) lesson.seek(here, here.done + 1);
  }
}

function Actions(): JSX.Element {
  return (
    <>
      <Button label="Back to the game" word="Back" icon={ArrowLeft} look="quiet" onClick={backToTheGame} />
      <Button
        label="Scramble"
        icon={Shuffle}
        look="quiet"
        onClick={() => void scramble(session.game.state.size)}
      />
      <Button label="Paint" icon={Paintbrush} look="quiet" onClick={startPainting} />
    </>
  );
}

function whyNoLesson(): string | undefined {
  const { solved, rules } = session.game;
  if (!course.value)
    return 'There are lessons for cubes of 2 to 7 layers. Go back to the game to change the size.';
  if (rules.options.stripsOnly)
    return 'This game leaves faces still as their layers turn, and a lesson needs a real cube.';
  return solved ? 'This cube is solved. Scramble it, or paint your own, to begin.' : undefined;
}

function NoLesson(): JSX.Element {
  const reason = whyNoLesson();
  useEffect(() => {
    if (reason === undefined) void lesson.plan();
  }, [session.fingerprint(0)]);
  if (problems.value) return <Diagnosis problems={problems.value} />;
  if (reason) return <p class="callout">{reason}</p>;
  return <Button label="Teach me from here" look="primary" onClick={() => void lesson.plan()} />;
}

function Stage(): JSX.Element {
  useWindowEvent('keydown', onKey);
  return (
    <>
      <Board />
      {lesson.place.value ? <StageCard {...lesson.place.value} /> : <NoLesson />}
    </>
  );
}

/** Each part's sentence and moves, with the next move marked. */
function Parts({ stages, index, done }: Place): JSX.Element {
  let count = 0;
  return (
    <Panel title="This stage">
      <ol class="parts">
        {stages[index].parts.map(({ moves, text }) => (
          <li key={count}>
            <p>{text}</p>
            <p class="moves">
              {moves.split(' ').map((move) => (
                <span key={count} aria-current={count++ === done ? 'step' : undefined}>
                  {move}{' '}
                </span>
              ))}
            </p>
          </li>
        ))}
      </ol>
      <Button label="Slipped? Repaint from here" icon={Paintbrush} onClick={repaint} />
    </Panel>
  );
}

function Panels(): JSX.Element {
  return (
    <>
      {course.value && <MethodPanel chosen={course.value} />}
      {lesson.place.value && <Parts {...lesson.place.value} />}
      <Panel title="Turn it yourself">
        <TurnPad />
        <MoveField />
      </Panel>
      <KeyHelp keys={KEYS} />
    </>
  );
}

export const MODE: Mode = { Actions, Stage, Panels, mask };
