import { ArrowLeft, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { useAnnouncement } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { Panel } from '../../ui/panel.js';
import { guide, isTeaching } from '../extras.js';
import { isSolved, session, verdict } from '../game.js';
import { canHelp } from '../help.js';
import { scramble } from '../start.js';
import { guideAt, lesson, type Place } from './lesson.js';

/** What to do now, and the one button that leads on, so that the keyboard's focus is never lost. */
function nextThing(here: Place | undefined): { words: string; label: string; run: () => unknown } {
  const again = { label: 'Scramble', run: (): unknown => scramble(session.game.state) };
  if (isSolved.value)
    return { words: here ? 'You have solved the board.' : 'This board is solved.', ...again };
  if (!canHelp.value)
    return { words: `This board cannot be solved: ${verdict.value.reason ?? ''}.`, ...again };
  const help = { label: 'Help from here', run: (): unknown => lesson.plan(here?.index) };
  if (!here) return { words: 'A lesson can start from any board.', ...help };
  if (here.isFinished)
    return { words: 'This stage is done.', label: 'Next stage', run: () => lesson.nextStage(here) };
  const { slide, text = '' } = guideAt(here);
  if (!slide) return { words: 'You are going your own way.', ...help };
  return {
    words: text,
    label: 'Make this move',
    run: () => lesson.seek(here, (here.done ?? 0) + slide.times),
  };
}

export function LessonPanel(): JSX.Element {
  const here = lesson.place.value;
  const stage = isSolved.value ? undefined : here?.stages[here.index];
  const { words, label, run } = nextThing(here);
  useEffect(() => {
    if (!lesson.place.value && canHelp.value) void lesson.plan();
  }, [session.fingerprint(0)]);
  useLayoutEffect(() => {
    guide.value = here && stage && guideAt(here);
    return () => (guide.value = undefined);
  }, [here]);
  useAnnouncement(here?.done === 0 && stage ? `${stage.title}. ${stage.text} ${words}` : words, words);
  return (
    <section class="torus-lesson" aria-label="Lesson">
      <Panel
        title={stage?.title ?? 'Teach me'}
        aside={
          here &&
          stage && (
            <span class="muted">
              Stage {here.index + 1} of {here.stages.length}
            </span>
          )
        }
      >
        <div class="row even moves-on">
          <Button label={label} look="primary" onClick={() => void run()} />
          {here &&
            stage &&
            (here.done === undefined || here.isFinished ? (
              <Button label="Start over" onClick={() => lesson.seek(here, 0)} />
            ) : (
              <Button label="Finish the stage" onClick={() => lesson.seek(here, here.steps.length)} />
            ))}
        </div>
        <p class="callout">{words}</p>
        {stage && <p>{stage.text}</p>}
        <div class="row even">
          <Button label="Back to the game" icon={ArrowLeft} onClick={() => (isTeaching.value = false)} />
          {canHelp.value && (
            <Button label="Scramble" icon={Shuffle} onClick={() => void scramble(session.game.state)} />
          )}
        </div>
      </Panel>
    </section>
  );
}
