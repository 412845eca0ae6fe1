import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button.js';

interface Props {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly look?: 'quiet';
  /** With `image/*`, a phone offers its camera too. */
  readonly accept?: string;
  readonly multiple?: boolean;
  /** Gets at least one file. */
  readonly onChoose: (files: File[]) => unknown;
}

/** A button for the system's own chooser of files. */
export function FileButton({ accept, multiple, onChoose, ...button }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onChoose([...currentTarget.files]);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
