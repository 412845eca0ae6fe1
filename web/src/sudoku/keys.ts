import type { Square } from 'gridwright/sudoku';
import { isTyping } from '../ui/keys.js';
import { advice, dismissAdvice, nextHelp } from './advice.js';
import { draftBoard, moveOn } from './draft.js';
import { enter, erase, fillMarks, switchForced, switchPencil } from './entry.js';
import { isPencilling, selected } from './game.js';
import { mode } from './view.js';

export const KEYS = [
  ['← ↑ → ↓', 'Choose a square'],
  ['1–9', 'Enter a digit'],
  ['Shift+1–9', 'Pencil mark'],
  ['Delete', 'Erase'],
  ['P', 'Pencil on or off'],
  ['M', 'Fill marks'],
  ['F', 'Forced squares'],
  ['H', 'Hint; again for more'],
  ['Esc', 'Put a hint away'],
] as const;

type Actions = Partial<Record<string, () => void>>;

const wrapped = (place: number): number => ((place + 8) % 9) + 1;

const MOTIONS: Partial<Record<string, (from: Square, isFar: boolean) => Square>> = {
  ArrowLeft: ({ row, column }) => ({ row, column: wrapped(column - 1) }),
  ArrowRight: ({ row, column }) => ({ row, column: wrapped(column + 1) }),
  ArrowUp: ({ row, column }) => ({ row: wrapped(row - 1), column }),
  ArrowDown: ({ row, column }) => ({ row: wrapped(row + 1), column }),
  Home: ({ row }, isFar) => ({ row: isFar ? 1 : row, column: 1 }),
  End: ({ row }, isFar) => ({ row: isFar ? 9 : row, column: 9 }),
};

const skip = (): void => enter(0);

function backspace(): void {
  if (draftBoard.value.digitAt(selected.value) === 0) moveOn(-1);
  erase();
}

const TYPING: Actions = { ' ': skip, '0': skip, '.': skip, backspace, delete: erase };
const PLAYING: Actions = {
  '0': erase,
  backspace: erase,
  delete: erase,
  p: switchPencil,
  m: fillMarks,
  f: switchForced,
  h: () => nextHelp().run(),
};

export function focusBoard(): void {
  const { row, column } = selected.value;
  document.querySelector<HTMLElement>(`.sudoku [data-square="r${row}c${column}"]`)?.focus();
}

function actionOf(event: KeyboardEvent): (() => void) | undefined {
  const { key, code, shiftKey, target } = event;
  const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  const motion = MOTIONS[key];
  if (motion && !isIn('input') && (key.startsWith('Arrow') || isIn('[role=grid]'))) {
    return () => {
      selected.value = motion(selected.value, event.ctrlKey);
      focusBoard();
    };
  }
  if (event.ctrlKey || (event.repeat && mode.value !== 'typing')) return undefined;
  if (key === 'Escape' && advice.value) return dismissAdvice;
  // Some keyboards need Shift for a digit, so it means a mark only where it makes another character.
  if (/^[1-9]$/.test(key)) return () => enter(Number(key));
  if (key !== '.' && /^Digit[1-9]$/.test(code))
    return () => enter(Number(code.at(-1)), shiftKey || isPencilling.value);
  if (key === ' ' && isIn('button, summary')) return undefined;
  if (mode.value === 'typing') return TYPING[key.toLowerCase()];
  return mode.value === 'playing' ? PLAYING[key.toLowerCase()] : undefined;
}

export function onKeyDown(event: KeyboardEvent): void {
  const action = isTyping(event) || event.metaKey || event.altKey ? undefined : actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
}
