// Messages: seen and heard, or only heard.
import { signal } from '@preact/signals';
import { CircleAlert, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../ui/button.js';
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

const notices = signal<readonly Notice[]>([]);
const spoken = signal({ text: '', count: 0 });

function dismiss(notice: Notice): void {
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

/** For screen readers alone: what others see happen on the board. */
export function announce(text: string): void {
  spoken.value = { text, count: spoken.peek().count + 1 };
}

export function Notices({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <aside class="notices" aria-label="Messages">
      <div role="status" class="unseen">
        <span key={spoken.value.count}>{spoken.value.text}</span>
      </div>
      <div aria-live="polite">
        {notices.value.map((notice) => (
          <div key={notice.text} class="notice" role={notice.isError ? 'alert' : undefined}>
            {notice.isError && <CircleAlert aria-hidden="true" />}
            <p>{notice.text}</p>
            {notice.action && (
              <Button
                label={notice.action.label}
                onClick={() => {
                  dismiss(notice);
                  notice.action?.run();
                }}
              />
            )}
            <Button label="Dismiss" icon={X} shows="icon" look="quiet" onClick={() => dismiss(notice)} />
          </div>
        ))}
      </div>
      {children}
    </aside>
  );
}
