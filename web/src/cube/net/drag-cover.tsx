import { type Rotate, turnOfDrag, writeTurn } from 'gridwright/cube';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { session } from '../session.js';
import { FACE_NUMBERS, type Side, SIDES } from '../stickers.js';
import { type Cell, cellAt } from './net.js';

type Direction = Rotate['direction'];

/** In pixels. A drag that comes back within this makes no turn. */
const SHORTEST_DRAG = 10;
const ARROWS: Record<Direction, string> = { left: '←', right: '→', up: '↑', down: '↓' };

function directionOf(across: number, down: number): Direction | undefined {
  if (Math.hypot(across, down) < SHORTEST_DRAG) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? 'left' : 'right';
  return down < 0 ? 'up' : 'down';
}

interface Drag extends Cell {
  readonly direction: Direction;
}

function moveOf({ side, row, column, direction }: Drag, size: number): string {
  return writeTurn(turnOfDrag({ face: FACE_NUMBERS[SIDES.indexOf(side)], row, column }, direction, size));
}

function Band({ drag, size }: { readonly drag: Drag; readonly size: number }): JSX.Element {
  const share = (lines: number): string => `${(100 * lines) / size}%`;
  const place =
    drag.direction === 'left' || drag.direction === 'right'
      ? { top: share(drag.row), height: share(1) }
      : { left: share(drag.column), width: share(1) };
  return (
    <div class="band" style={place} aria-hidden="true">
      <span>
        {ARROWS[drag.direction]} {moveOf(drag, size)}
      </span>
    </div>
  );
}

/** Turns the row or column that is dragged along, once it is let go. */
export function DragCover({ side, size }: { readonly side: Side; readonly size: number }): JSX.Element {
  const grip = useRef<{ readonly cell: Cell; readonly press: PointerEvent } | undefined>(undefined);
  const [drag, setDrag] = useState<Drag>();
  const dragOf = ({ pointerId, clientX, clientY }: PointerEvent): Drag | undefined => {
    if (grip.current?.press.pointerId !== pointerId) return undefined;
    const { cell, press } = grip.current;
    const direction = directionOf(clientX - press.clientX, clientY - press.clientY);
    return direction && { ...cell, direction };
  };
  const release = (): void => {
    grip.current = undefined;
    setDrag(undefined);
  };
  return (
    <div
      class="cover draggable"
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = { cell: cellAt(event, side, size), press: event };
      }}
      onPointerMove={(event) => setDrag(dragOf(event))}
      onPointerUp={(event) => {
        const made = dragOf(event);
        release();
        if (made) session.play(moveOf(made, size));
      }}
      onPointerCancel={release}
    >
      {drag && <Band drag={drag} size={size} />}
    </div>
  );
}
