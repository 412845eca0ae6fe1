import { FileUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Fault } from '../ui/fault.js';
import { FileButton } from '../ui/file-button.js';
import { messageOf } from '../work/message.js';
import { textOf } from './files.js';
import { type Importer, importPictures, take } from './intake.js';

interface Props {
  readonly importer: Importer;
  /** What the field holds at first. */
  readonly pasted: string;
  readonly onClose: () => void;
}

export function OpenDialog({ importer, pasted, onClose }: Props): JSX.Element {
  const [text, setText] = useState(pasted);
  const [fault, setFault] = useState<string>();
  const finish = (reading: Promise<string>): void => {
    setFault(undefined);
    reading
      .then((read) => take(importer, read))
      .then((isTaken) => isTaken && onClose())
      .catch((error: unknown) => setFault(messageOf(error)));
  };
  return (
    <Dialog title="Open" onClose={onClose}>
      <p class="muted">
        {importer.accepts} A saved game opens too{importer.scan && ', and so does a photo'}. You can also
        paste or drop any of these on the page.
      </p>
      <label class="field">
        Text or link
        <textarea
          rows={6}
          spellcheck={false}
          autofocus
          placeholder={importer.example}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Fault text={fault} />
      <div class="row">
        <Button
          label="Open text"
          look="primary"
          disabled={text.trim() === ''}
          onClick={() => finish(Promise.resolve(text))}
        />
        <FileButton
          label="Choose a file"
          icon={FileUp}
          onChoose={(files) => (importPictures(importer, files) ? onClose() : finish(textOf(files[0])))}
        />
      </div>
    </Dialog>
  );
}
