import type { JSX } from 'preact';
import { capitalised } from './words.js';

/** Why what was just asked for is refused, if it is. */
export function Fault({ text, id }: { readonly text?: string; readonly id?: string }): JSX.Element | null {
  if (text === undefined) return null;
  return (
    <p id={id} class="callout bad" role="alert">
      {capitalised(text)}
    </p>
  );
}
