// The browser's local storage, which may be full, blocked, or changed by another tab.
import { effect, type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { notify } from './notices.js';

const PREFIX = 'gridwright.';

let hasWarned = false;

export function readItem(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it worked. A failure leaves what was stored before, and the first is reported. */
export function writeItem(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch (error) {
    const cause = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    if (!hasWarned)
      notify(
        `This browser's storage is ${cause}, so a reload will lose your latest moves. Save the game to keep them.`,
        { isError: true },
      );
    hasWarned = true;
    return false;
  }
}

export function onChangeElsewhere(key: string, listener: (text: string) => void): void {
  addEventListener('storage', (event) => {
    if (event.key === PREFIX + key && event.newValue !== null) listener(event.newValue);
  });
}

function readJson(key: string): unknown {
  try {
    return JSON.parse(readItem(key) ?? '');
  } catch {
    return undefined;
  }
}

/** A value that survives a reload, as JSON. One that does not fit the schema stays stored until the next change. */
export function remembered<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: NoInfer<Value>,
  { followsOtherTabs = false } = {},
): Signal<Value> {
  const stored = v.safeParse(schema, readJson(key));
  const value = signal(stored.success ? stored.output : initial);
  let known = value.peek();
  effect(() => {
    if (value.value !== known) writeItem(key, JSON.stringify(value.value));
    known = value.value;
  });
  if (followsOtherTabs) {
    onChangeElsewhere(key, () => {
      const changed = v.safeParse(schema, readJson(key));
      if (changed.success) value.value = known = changed.output;
    });
  }
  return value;
}
