// From the camera or six files to the painter, by way of a question if they make more than one cube.
import type { CubeReading, CubeScan } from 'gridwright/scan';
import { Camera, Eraser, ImageUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { showDialog } from '../../game/frame.js';
import { decode } from '../../scan/pixels.js';
import { announce, notify } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Fault } from '../../ui/fault.js';
import { FileButton } from '../../ui/file-button.js';
import { capitalised, counted } from '../../ui/words.js';
import { messageOf } from '../../work/message.js';
import { paintScanned } from '../paint/painting.js';
import { Choice } from './choice.js';
import { Live } from './live.js';
import { clearShots, LONGEST_SIDE, nextPlace, put, readShots, scanner, shots } from './shots.js';
import { Strip } from './strip.js';
import './scan.css';

/** Six files are a whole cube, and replace what there is. Fewer fill the gaps. Gives why any was left out. */
async function addFiles(files: readonly File[]): Promise<string | undefined> {
  const room = files.length === 6 ? 6 : shots.value.filter((shot) => !shot).length;
  if (files.length > room)
    return `there is room for ${counted(room, 'more picture')}, and not for ${files.length}`;
  if (files.length === 6) clearShots();
  const faults = [];
  for (const file of files) {
    try {
      const picture = await decode(file, LONGEST_SIDE);
      put(nextPlace(), { picture, isGuided: false });
    } catch (error) {
      faults.push(`could not read “${file.name}”: ${messageOf(error)}`);
    }
  }
  return faults.at(0);
}

interface Props {
  readonly files: readonly File[];
  readonly onClose: () => void;
}

function ScanDialog({ files, onClose }: Props): JSX.Element {
  const [isFilming, setFilming] = useState(false);
  const [fault, setFault] = useState<string>();
  const [question, setQuestion] = useState<CubeScan>();
  const taken = shots.value.filter((shot) => shot !== undefined);
  const isFull = taken.length === 6;

  const finish = ({ colours, uncertain }: CubeReading, notes: readonly string[]): void => {
    onClose();
    clearShots();
    paintScanned(colours, uncertain);
    for (const note of notes) notify(`${capitalised(note)}.`);
    announce('The cube is read.');
  };
  const add = (chosen: readonly File[]): void => {
    setFilming(false);
    void addFiles(chosen).then((reason) => reason && setFault(reason));
  };
  useLayoutEffect(() => add(files), [files]);
  useLayoutEffect(() => {
    setFault(undefined);
    setQuestion(undefined);
    if (isFull)
      readShots(taken).then(
        (scan) => scan && (scan.alternatives.length > 0 ? setQuestion(scan) : finish(scan, scan.notes)),
        (error: unknown) => setFault(messageOf(error)),
      );
    return () => scanner.cancel();
  }, [shots.value]);

  const film = (): void => {
    setFault(undefined);
    setFilming(true);
  };
  const stopFilming = (reason: string): void => {
    setFault(reason);
    setFilming(false);
  };
  const chooser = (
    <FileButton label="Choose pictures" icon={ImageUp} accept="image/*" multiple onChoose={add} />
  );
  return (
    <Dialog title="Scan a cube" onClose={onClose}>
      <div class="cube-scanner">
        <Fault text={fault} />
        {!isFull && isFilming && <Live onFault={stopFilming}>{chooser}</Live>}
        {!isFull && !isFilming && (
          <>
            <p class="muted">
              Show each face of a cube of 2 to 5 layers to the camera. Or choose, drop or paste six pictures,
              in any order. They are read on this device, and nothing is uploaded.
            </p>
            <div class="row even">
              <Button label="Use the camera" icon={Camera} look="primary" onClick={film} />
              {chooser}
            </div>
          </>
        )}
        <Strip />
        {question && (
          <Choice
            readings={[question, ...question.alternatives]}
            onChoose={(reading) => finish(reading, question.notes)}
          />
        )}
        {taken.length > 0 && <Button label="Start again" icon={Eraser} look="quiet" onClick={clearShots} />}
      </div>
    </Dialog>
  );
}

export const showScanner = (files: readonly File[]): void =>
  showDialog((props) => <ScanDialog {...props} files={files} />);
