// Messages: seen and heard, or only heard.
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { messageOf } from '../work/message.js';

interface NoticeOptions {
  /** An error stays until it is dismissed, or until others push it out. */
  readonly isError?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

interface Notice extends NoticeOptions {
  readonly text: string;
}

const SHOWN_MILLISECONDS = 6000;
const MOST_NOTICES = 3;

export const notices = signal<readonly Notice[]>([]);
export const spoken = signal({ text: '', count: 0 });

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function notify(text: string, options: NoticeOptions = {}): void {
  const notice = { text, ...options };
  const kept = notices.peek().filter((other) => other.isError && other.text !== text);
  notices.value = [...kept, notice].slice(-MOST_NOTICES);
  if (!options.isError) setTimeout(dismiss, SHOWN_MILLISECONDS, notice);
}

/** `what` is a sentence without its full stop, such as "The file could not be opened". */
export function reportFailure(what: string, error: unknown, action?: NoticeOptions['action']): void {
  notify(`${what}: ${messageOf(error)}`, { isError: true, action });
}

/** Uses code that is fetched when it is first wanted, or says why it cannot. */
export function onceLoaded<Module>(
  what: string,
  loading: Promise<Module>,
  use: (module: Module) => unknown,
): void {
  loading.then(use, (error: unknown) => reportFailure(`${what} could not be loaded`, error));
}

/** For screen readers alone: what others see happen on the board. */
export function announce(text: string): void {
  spoken.value = { text, count: spoken.peek().count + 1 };
}

/** Announces the text, if there is one, as a component is drawn and whenever the occasion changes: before the next key. */
export function useAnnouncement(text: string | undefined, occasion: unknown = text): void {
  useLayoutEffect(() => {
    if (text !== undefined) announce(text);
  }, [occasion]);
}
