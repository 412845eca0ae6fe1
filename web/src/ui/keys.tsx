import type { JSX } from 'preact';

/** Whether an event belongs to a text field or a dialog, and not to the board. */
export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element &&
  target.closest('textarea, select, dialog, input:not([type=range], [type=radio], [type=checkbox])') !== null;

/** A folded list of what the keys do. Keys are separated by spaces. */
export function KeyHelp({
  keys,
}: {
  readonly keys: readonly (readonly [keys: string, does: string])[];
}): JSX.Element {
  return (
    <details class="panel key-help">
      <summary>Keyboard</summary>
      <dl>
        {[...keys, ['Ctrl+Z Ctrl+Y', 'Undo, redo']].map(([names, does]) => (
          <div key={names}>
            <dt>
              {names.split(' ').map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
