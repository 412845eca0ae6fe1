import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly title: string;
  /** At the other end of the heading, such as a count or a button. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Panel({ title, aside, children }: Props): JSX.Element {
  return (
    <section class="panel" aria-label={title}>
      <div class="heading">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
