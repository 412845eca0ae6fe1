// From the camera or a file to a reading, by way of the corners if the grid is missed.
import type { Corners, SudokuScan } from 'gridwright/scan';
import { Camera, ImageUp, ScanLine } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { showDialog } from '../../game/frame.js';
import { decode } from '../../scan/pixels.js';
import { notify } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Fault } from '../../ui/fault.js';
import { FileButton } from '../../ui/file-button.js';
import { messageOf } from '../../work/message.js';
import { focusBoard } from '../board.js';
import { CornerEditor, guessCorners, isConvex } from './corners.js';
import { Live } from './live.js';
import { read, scanner, showReading } from './reader.js';
import './scan.css';

const CROSSED = 'the outline crosses itself or caves in; expected a ring on each corner of the grid';

type Step =
  | { readonly kind: 'choosing' | 'filming' }
  | { readonly kind: 'framing'; readonly picture: ImageData; readonly corners: Corners };

interface Props {
  readonly files?: readonly File[];
  readonly first?: Step;
  readonly onClose: () => void;
}

function ScanDialog({ files = [], first = { kind: 'choosing' }, onClose }: Props): JSX.Element {
  const [step, setStep] = useState(first);
  const [fault, setFault] = useState<string>();
  const body = useRef<HTMLDivElement>(null);
  const turns = useRef(0);

  /** Drops whatever was being read. Gives a test of whether nothing else has been asked for since. */
  const go = (next: Step, reason?: string): (() => boolean) => {
    const turn = ++turns.current;
    scanner.cancel();
    setStep(next);
    setFault(reason);
    return () => turn === turns.current;
  };
  const finish = (picture: ImageData, scan: SudokuScan): void => {
    const framing: Step = { kind: 'framing', picture, corners: scan.corners };
    onClose();
    showReading(scan, () => showDialog((props) => <ScanDialog {...props} first={framing} />));
    requestAnimationFrame(focusBoard);
  };
  const take = (picture: ImageData, corners?: Corners): void => {
    const framing: Step = { kind: 'framing', picture, corners: corners ?? guessCorners(picture) };
    const isWanted = go(corners ? framing : { kind: 'choosing' });
    read(picture, corners).then(
      (scan) => scan && isWanted() && finish(picture, scan),
      (error: unknown) => isWanted() && go(framing, messageOf(error)),
    );
  };
  const open = ([file, ...others]: readonly File[]): void => {
    if (others.length > 0) notify(`Pictures are read one at a time. This is ${file.name}.`);
    const isWanted = go({ kind: 'choosing' });
    decode(file).then(
      (picture) => isWanted() && take(picture),
      (error: unknown) => isWanted() && setFault(`could not read “${file.name}”: ${messageOf(error)}`),
    );
  };

  useLayoutEffect(() => {
    if (files.length > 0) open(files);
    return () => {
      turns.current++;
      scanner.cancel();
    };
  }, []);
  // Each step takes away the button that led to it.
  useLayoutEffect(() => body.current?.querySelector('button')?.focus(), [step.kind]);

  const chooser = <FileButton label="Choose a picture" icon={ImageUp} accept="image/*" onChoose={open} />;
  return (
    <Dialog title="Scan a puzzle" onClose={onClose}>
      <div ref={body} class="scanner">
        <Fault text={fault} />
        {step.kind === 'choosing' && (
          <>
            <p class="muted">
              A photo or screenshot of a 9×9 Sudoku. You can also paste or drop one on the page. It is read on
              this device, and nothing is uploaded.
            </p>
            <div class="row even">
              <Button
                label="Take a photo"
                icon={Camera}
                look="primary"
                onClick={() => go({ kind: 'filming' })}
              />
              {chooser}
            </div>
          </>
        )}
        {step.kind === 'filming' && (
          <Live onRead={finish} onTake={take} onFault={(reason) => go({ kind: 'choosing' }, reason)}>
            {chooser}
          </Live>
        )}
        {step.kind === 'framing' && (
          <>
            <p class="muted">Drag each ring to a corner of the grid.</p>
            <CornerEditor {...step} onMove={(corners) => setStep({ ...step, corners })} />
            <div class="row even">
              <Button
                label="Read it"
                icon={ScanLine}
                look="primary"
                onClick={() =>
                  isConvex(step.corners) ? take(step.picture, step.corners) : setFault(CROSSED)
                }
              />
              <Button label="Another photo" onClick={() => go({ kind: 'choosing' })} />
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}

export const showScanner = (files: readonly File[]): void =>
  showDialog((props) => <ScanDialog {...props} files={files} />);
