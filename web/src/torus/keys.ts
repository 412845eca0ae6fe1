import { isTyping } from '../ui/keys.js';
import { carry, moveCursor, speakLine } from './cursor.js';
import { askForHint } from './help.js';
import type { Direction } from './line.js';

export const KEYS = [
  ['← ↑ ↓ →', 'Move the cursor'],
  ['Shift+arrow', 'Shift its row or column'],
  ['W A S D', 'The same, with one hand'],
  ['H', 'Hint'],
  ['R C', 'Have a screen reader say its row, its column'],
] as const;

const ARROW_KEYS: Partial<Record<string, Direction>> = {
  ArrowLeft: 'L',
  ArrowRight: 'R',
  ArrowUp: 'U',
  ArrowDown: 'D',
};

const LETTER_KEYS: Partial<Record<string, () => unknown>> = {
  w: () => carry('U'),
  a: () => carry('L'),
  s: () => carry('D'),
  d: () => carry('R'),
  h: askForHint,
  r: () => speakLine(true),
  c: () => speakLine(false),
};

const isShortcut = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** An arrow key that no control has a use for, which is therefore meant for the board. */
export const isStrayArrow = (event: KeyboardEvent): boolean =>
  event.key in ARROW_KEYS &&
  !isShortcut(event) &&
  !isTyping(event) &&
  !(event.target instanceof HTMLInputElement);

export function handleKey(event: KeyboardEvent): void {
  const direction = ARROW_KEYS[event.key];
  const action = LETTER_KEYS[event.key.toLowerCase()];
  if (isShortcut(event) || !(direction ?? action)) return;
  event.preventDefault();
  if (!direction) action?.();
  else if (event.shiftKey) carry(direction);
  else moveCursor(direction);
}
