import { effect, untracked } from '@preact/signals';
import { ZoomIn } from 'lucide-preact';
import type { JSX, RefObject, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { announce, notify } from '../shell/notices.js';
import { remembered } from '../shell/storage.js';
import { Button } from '../ui/button.js';
import { useWindowEvent } from '../ui/events.js';
import { useWidth } from '../ui/width.js';
import { carry, describeCursor, underCursor } from './cursor.js';
import { Drag, type Point } from './drag.js';
import { isSolved, readMove, session } from './game.js';
import { actionOf } from './keys.js';
import { sizeOf } from './limits.js';
import { ARROWS, Marks, Ruler } from './marks.js';
import { Surface } from './surface.js';

const zoomedSize = remembered('torus.zoom', v.string(), '');

/** Smaller tiles are hard to read and to touch, so zooming is offered. */
const COMFORTABLE_PIXELS = 32;
const SHIFTS = [
  ['L', 'Shift row left', 'Left'],
  ['U', 'Shift column up', 'Up'],
  ['D', 'Shift column down', 'Down'],
  ['R', 'Shift row right', 'Right'],
] as const;

/** Keeps the canvas in step with the game, and gives its width. */
function useSurface(canvas: RefObject<HTMLCanvasElement | null>): [RefObject<Surface | null>, number] {
  const surface = useRef<Surface>(null);
  const width = useWidth(canvas);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const made = (surface.current = new Surface(element));
    const unfollow = effect(() => {
      const { change } = session;
      const isOneMove = 'step' in change && !change.step.includes(';');
      untracked(() => made.update(isOneMove ? readMove(change.step) : undefined, change.kind === 'back'));
    });
    return () => {
      unfollow();
      made.stop();
    };
  }, []);
  useLayoutEffect(() => surface.current?.reset(), [session.game, width]);
  return [surface, width];
}

function Readout(): JSX.Element {
  const { tile, place, home } = underCursor.value;
  return (
    <p class="torus-readout muted">
      <span>
        <b>{tile}</b> at {place}
      </span>{' '}
      <span>{home ? `Home: ${home}` : 'It is home'}</span>
    </p>
  );
}

export function Board(): JSX.Element {
  const { rows, columns } = session.game.state;
  const board = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const drag = useRef<Drag>(undefined);
  const [surface, width] = useSurface(canvas);
  const size = sizeOf({ rows, columns });
  const isZoomed = zoomedSize.value === size;
  const tilePixels = width / columns;

  useWindowEvent('keydown', (event) => {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    board.current?.focus();
    action();
  });

  const switchZoom = (): void => {
    zoomedSize.value = isZoomed ? '' : size;
    if (!isZoomed && navigator.maxTouchPoints > 0)
      notify('Scroll the board with two fingers, or along its numbers.');
  };
  const pointOf = (event: TargetedPointerEvent<HTMLElement>): Point => {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    return { x: ((event.clientX - left) / width) * columns, y: ((event.clientY - top) / height) * rows };
  };
  const endDrag = (isLetGo: boolean): void => {
    drag.current?.end(isLetGo);
    drag.current = undefined;
  };
  const onPointerDown = (event: TargetedPointerEvent<HTMLElement>): void => {
    // A second finger means scrolling or pinching.
    endDrag(false);
    if (!event.isPrimary || event.button !== 0 || !surface.current) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = new Drag(surface.current, pointOf(event), tilePixels);
  };

  return (
    <div class="pinned torus-stage" style={{ '--rows': rows, '--columns': columns }}>
      <div class={`torus-frame ${isZoomed ? 'is-zoomed' : ''}`}>
        <Ruler of="columns" count={columns} tilePixels={tilePixels} />
        <Ruler of="rows" count={rows} tilePixels={tilePixels} />
        <div
          ref={board}
          class={`torus-board ${isSolved.value ? 'is-solved' : ''}`}
          role="application"
          aria-label={`Board, ${rows} rows by ${columns} columns`}
          aria-description="Arrow keys move the cursor. With Shift they shift its row or column. R and C read them out."
          tabIndex={0}
          onFocus={() => announce(describeCursor())}
          onPointerDown={onPointerDown}
          onPointerMove={(event) => drag.current?.moveTo(pointOf(event))}
          onPointerUp={() => endDrag(true)}
          onLostPointerCapture={() => endDrag(false)}
        >
          <canvas ref={canvas} aria-hidden="true" />
          <Marks isZoomed={isZoomed} isHeld={() => drag.current !== undefined} />
        </div>
      </div>
      <div class="inline torus-pad">
        <Readout />
        <div class="stacked">
          {(isZoomed || (width > 0 && tilePixels < COMFORTABLE_PIXELS)) && (
            <Button label="Zoom" icon={ZoomIn} pressed={isZoomed} onClick={switchZoom} />
          )}
          <div class="stacked" role="group" aria-label="Shift at the cursor">
            {SHIFTS.map(([direction, label, word]) => (
              <Button
                key={direction}
                word={word}
                label={label}
                icon={ARROWS[direction]}
                onClick={() => carry(direction)}
              />
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
