import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly move: ComponentChildren;
  readonly caption: string;
  readonly words: string;
}

/** A move, large enough to read with a cube in both hands. */
export function MoveCard({ move, caption, words }: Props): JSX.Element {
  return (
    <div class="move-card">
      <strong>{move}</strong>
      <div>
        <p class="muted">{caption}</p>
        <p class="words">{words}</p>
      </div>
    </div>
  );
}
