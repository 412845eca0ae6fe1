import { parse } from 'gridwright/sudoku';
import { ArrowLeft, Download, Link, Play, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { download } from '../../game/files.js';
import { Frame } from '../../game/frame.js';
import { HistoryButtons } from '../../game/history.js';
import { type Reader, useIntake } from '../../game/intake.js';
import { announce, notify } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { CopyField } from '../../ui/copy-field.js';
import { Dialog } from '../../ui/dialog.js';
import { useWindowEvent } from '../../ui/events.js';
import { KeyHelp } from '../../ui/keys.js';
import { Select } from '../../ui/select.js';
import { focusBoard } from '../board.js';
import { board, session } from '../game.js';
import { SIZES } from '../kind.js';
import { newGame } from '../library.js';
import { solver } from '../solver.js';
import { Canvas } from './canvas.js';
import { blank, draft, layout, reading, SAMURAI, startAnother, startFrom, textOf } from './draft.js';
import { keysFor, onKeyDown } from './keys.js';
import { Reason, RuleList, SwitchesPanel, VerdictPanel } from './panels.js';
import { ToolPanel } from './tool-panel.js';
import { followDraft } from './verdict.js';
import './setter.css';

export { startFrom };

const BOARDS = [
  ...SIZES.map((size) => [blank(size), `${size}×${size}`] as const),
  [SAMURAI, 'Samurai'] as const,
];

function NewDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [empty, setEmpty] = useState(BOARDS[SIZES.indexOf(layout.value.size)][0]);
  const closing = (start: () => unknown) => (): void => {
    start();
    onClose();
  };
  return (
    <Dialog title="Set a new puzzle" onClose={onClose}>
      <Select label="Size" options={BOARDS} value={empty} onChange={setEmpty} />
      <div class="row even">
        <Button label="Start empty" look="primary" onClick={closing(() => startAnother(empty))} />
        <Button label="Copy my game’s puzzle" onClick={closing(() => startFrom(board.value))} />
      </div>
      <p class="muted">
        This draft stays in My games. To edit a file or a link, paste or drop it on the page.
      </p>
    </Dialog>
  );
}

/** Wraps what needs a whole puzzle. */
const ifWhole = (act: () => unknown) => (): void => {
  const { fault } = reading.value;
  if (fault === undefined) act();
  else notify(`Finish the regions first: ${fault}.`);
};

const save = (): void => download('sudoku-variant.json', [textOf(draft.value), '\n'], 'application/json');

const READER: Reader = {
  read(text) {
    startFrom(parse(text));
    return Promise.resolve(true);
  },
  scan: () => notify('To begin from a picture, go back and scan it. New puzzle can then copy its clues.'),
};

export function Screen({ onLeave }: { readonly onLeave: () => void }): JSX.Element {
  const [isStarting, setStarting] = useState(false);
  const [link, setLink] = useState<string>();
  useWindowEvent('keydown', onKeyDown);
  useIntake(READER);
  useLayoutEffect(followDraft, []);
  useLayoutEffect(focusBoard, []);
  const share = async (): Promise<void> =>
    setLink(await solver.ask('Making the link', (api) => api.sudokuPadLink(textOf(draft.value))));
  const play = (): void => {
    session.start(newGame(reading.value.board));
    onLeave();
    announce('Your puzzle is open.');
  };
  const toolbar = (
    <>
      <Button label="Back to my game" word="Back" icon={ArrowLeft} look="quiet" onClick={onLeave} />
      <Button label="New puzzle" word="New" icon={Plus} look="quiet" onClick={() => setStarting(true)} />
      <Button label="Play it" icon={Play} look="primary" onClick={ifWhole(play)} />
      <Button label="Save" icon={Download} look="quiet" onClick={ifWhole(save)} />
      <Button label="SudokuPad link" word="Link" icon={Link} look="quiet" onClick={ifWhole(share)} />
      <HistoryButtons history={draft} />
    </>
  );
  return (
    <Frame name="sudoku setter" toolbar={toolbar} stage={<Canvas />}>
      <VerdictPanel />
      <ToolPanel />
      <Reason />
      <SwitchesPanel />
      <RuleList />
      <KeyHelp keys={keysFor(layout.value.size)} />
      {isStarting && <NewDialog onClose={() => setStarting(false)} />}
      {link !== undefined && (
        <Dialog title="Play it in SudokuPad" onClose={() => setLink(undefined)}>
          <p class="muted">The link holds the whole puzzle. Nothing is uploaded.</p>
          <CopyField label="Link" text={link} />
        </Dialog>
      )}
    </Frame>
  );
}
