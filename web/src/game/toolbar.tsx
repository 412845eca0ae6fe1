import { Download, FolderOpen, Link, Redo2, Undo2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { reportFailure } from '../shell/notices.js';
import { Button } from '../ui/button.js';
import { CopyField } from '../ui/copy-field.js';
import { Dialog } from '../ui/dialog.js';
import { download } from './files.js';
import { linkTo } from './link.js';
import type { Session } from './session.js';

interface Props<State, Move> {
  readonly session: Session<State, Move>;
  readonly isAside: boolean;
  readonly onStep: (by: 1 | -1) => void;
  readonly onOpen: () => void;
  readonly children: ComponentChildren;
}

export function Toolbar<State, Move>({
  session,
  isAside,
  onStep,
  onOpen,
  children,
}: Props<State, Move>): JSX.Element {
  const { game, puzzle } = session;
  const [link, setLink] = useState<string>();
  const share = (): void => {
    linkTo(puzzle, game.save()).then(setLink, (error: unknown) => reportFailure('There is no link', error));
  };
  const save = (): void => download(`${puzzle}.json`, [game.save()], 'application/json');
  const isAtEnd = game.position === game.moves.length;
  return (
    <div class="toolbar">
      <div class="row">{children}</div>
      <div class="row tight">
        <Button
          label="Undo"
          icon={Undo2}
          shows="icon"
          look="quiet"
          disabled={isAside || game.position === 0}
          onClick={() => onStep(-1)}
        />
        <Button
          label="Redo"
          icon={Redo2}
          shows="icon"
          look="quiet"
          disabled={isAside || isAtEnd}
          onClick={() => onStep(1)}
        />
        <Button label="Open" icon={FolderOpen} shows="either" look="quiet" onClick={onOpen} />
        <Button label="Save" icon={Download} shows="either" look="quiet" onClick={save} />
        <Button label="Share" icon={Link} shows="either" look="quiet" onClick={share} />
      </div>
      {link !== undefined && (
        <Dialog title="Share this game" onClose={() => setLink(undefined)}>
          <p class="muted">The link holds the whole game, with your moves. Nothing is uploaded.</p>
          <CopyField label="Link" text={link} />
        </Dialog>
      )}
    </div>
  );
}
