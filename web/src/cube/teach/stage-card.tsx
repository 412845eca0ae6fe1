import { describeTurn, turnsOf } from 'gridwright/cube';
import { Check, Footprints } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useAnnouncement } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { Player } from '../../ui/player.js';
import { session } from '../session.js';
import { MoveCard } from '../solution/move-card.js';
import { lesson, type Place } from './lesson.js';

/** Long enough to read a move and make it. */
const STEP_MILLISECONDS = 1200;

function wordsFor({ ahead, isFinished }: Place): string {
  const { state, solved } = session.game;
  if (solved) return 'You have solved the cube.';
  if (isFinished) return 'This stage is done.';
  if (ahead.length === 0) return 'You are going your own way.';
  return Array.from(turnsOf(ahead[0], state.size), (turn) => describeTurn(turn, state.size)).join(' ');
}

/** Where the piece is, and how the cube is held, are only true until the first layer turns. */
function briefOf({ stages, index, done, isFinished }: Place): string {
  if (isFinished) return 'Your cube should match the lit stickers.';
  if (done === undefined) return 'Put the lit pieces in their places, and keep what is built.';
  const { hold, look, parts } = stages[index];
  const steps = parts.flatMap(({ moves, text }) => moves.split(' ').map((move) => ({ move, text })));
  const firstTurn = steps.findIndex(({ move }) => !/^[xyz]/.test(move));
  return done <= firstTurn ? `${hold} ${look}` : steps[done].text;
}

/** What to look for, the move to make now, and the means to go on. */
export function StageCard(place: Place): JSX.Element {
  const { stages, index, steps, done, ahead, isFinished } = place;
  const { title } = stages[index];
  const { length } = steps;
  const { solved } = session.game;
  const move = ahead.at(0);
  const brief = briefOf(place);
  const words = wordsFor(place);
  const caption = move && done !== undefined ? `Move ${done + 1} of ${length}` : '';
  const spoken = useRef('');
  const news = brief === spoken.current ? '' : brief;
  spoken.current = brief;
  useAnnouncement(
    `${news} ${move ? `${caption}. ${move}: ` : ''}${words}`.trim(),
    `${index} ${caption} ${words}`,
  );
  const card = useRef<HTMLElement>(null);
  /** The button is about to go, and would take the keyboard's focus with it. */
  const keepingFocus = (act: () => unknown) => (): void => {
    card.current?.focus({ preventScroll: true });
    act();
  };
  const Sign = isFinished ? Check : Footprints;
  return (
    <section
      ref={card}
      class={`panel next-move lesson${isFinished ? ' finished' : ''}`}
      aria-label="Lesson"
      tabIndex={-1}
    >
      <div class="brief">
        <div class="heading">
          <h2>{title}</h2>
          <span class="muted">
            Stage {index + 1} of {stages.length}
          </span>
        </div>
        <p>{brief}</p>
      </div>
      <MoveCard move={move ?? <Sign aria-hidden="true" />} caption={caption} words={words}>
        {isFinished && !solved && (
          <Button label="Next stage" look="primary" onClick={keepingFocus(() => lesson.nextStage(place))} />
        )}
      </MoveCard>
      {done !== undefined && (
        <Player
          position={done}
          length={length}
          milliseconds={STEP_MILLISECONDS}
          onSeek={(target) => lesson.seek(place, target)}
        />
      )}
      {done === undefined && !isFinished && (
        <div class="row even moves-on">
          <Button label="Start over" onClick={keepingFocus(() => lesson.seek(place, 0))} />
          <Button label="Help from here" look="primary" onClick={keepingFocus(() => lesson.plan(index))} />
        </div>
      )}
    </section>
  );
}
