import { draw, toSixteenId, writeMoves, writeRun } from 'gridwright/torus';
import { FileText, Image } from 'lucide-preact';
import type { JSX } from 'preact';
import { download } from '../game/files.js';
import { Button } from '../ui/button.js';
import { CopyField } from '../ui/copy-field.js';
import { Dialog } from '../ui/dialog.js';
import { goal, movesMade, readMove, session, verdict } from './game.js';

function downloadRun(): void {
  const first = session.game.rules.readState(session.game.start);
  download('torus.txt', [...writeRun(first, movesMade.value.map(readMove)), '\n']);
}

function downloadPicture(): void {
  const picture = draw(session.game.state, { ...goal.value, outline: verdict.value.swap });
  download('torus.svg', [picture], 'image/svg+xml');
}

export function ExportDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const { state } = session.game;
  const slides = [...writeMoves(movesMade.value.map(readMove), { notation: 'loopover' })].join(' ');
  return (
    <Dialog title="Export" onClose={onClose}>
      <CopyField label="The board on one line" text={state.toString()} />
      <CopyField label="Game ID for Sixteen" text={toSixteenId(state, goal.value)} />
      {slides !== '' && <CopyField label="Your moves, as loopover.xyz writes them" text={slides} />}
      <p class="muted">The run file holds the first board and the moves made so far.</p>
      <div class="row">
        <Button label="Run file" icon={FileText} onClick={downloadRun} />
        <Button label="SVG picture" icon={Image} onClick={downloadPicture} />
      </div>
    </Dialog>
  );
}
