// What every puzzle's screen does: its menus, undo, and taking in what arrives, is pasted or is dropped.
import { untracked, useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { arrival } from '../shell/route.js';
import { Frame, showDialog } from './frame.js';
import { type History, HistoryButtons, historyOf } from './history.js';
import { type Importer, useIntake } from './intake.js';
import { OpenDialog } from './open.js';
import { type Menus, Purposes } from './purposes.js';
import type { Session } from './session.js';

interface Props<State, Move> {
  readonly session: Session<State, Move>;
  readonly importer: Importer;
  readonly menus: Menus;
  /** A mode's own buttons. They take the place of every menu but Play. */
  readonly actions?: ComponentChildren;
  readonly board: ComponentChildren;
  /** The panels beside the board, or under it on a phone. */
  readonly children: ComponentChildren;
  /** True while the board shows something other than the game, so that its clock and its undo should rest. */
  readonly isAside?: boolean;
  /** What undo and redo act on meanwhile. */
  readonly historyAside?: History;
  /** What Save and Share give in place of the game, as a saved game. It throws the reason if there is nothing to give. */
  readonly savedAside?: () => string;
}

export function GameScreen<State, Move>(props: Props<State, Move>): JSX.Element {
  const { session, importer, isAside = false } = props;
  const history = isAside ? props.historyAside : historyOf(session);
  const showOpen = (pasted: string): void =>
    showDialog(({ onClose }) => <OpenDialog importer={importer} pasted={pasted} onClose={onClose} />);

  useSignalEffect(() => {
    const waiting = arrival.value;
    if (waiting?.puzzle !== session.puzzle || waiting.kind !== 'game') return;
    arrival.value = undefined;
    untracked(() => (waiting.id === undefined ? session.open(waiting.text) : session.resume(waiting.id)));
  });
  useLayoutEffect(() => {
    session.clock.isOnScreen.value = !isAside;
    return () => (session.clock.isOnScreen.value = false);
  }, [isAside]);

  // Almost any text is some puzzle, so a stray paste does not interrupt a game without asking.
  useIntake(importer, session.isUnderWay ? showOpen : undefined);

  const toolbar = (
    <>
      {props.actions}
      <Purposes
        puzzle={session.puzzle}
        menus={props.actions ? { play: props.menus.play } : props.menus}
        saved={props.savedAside ?? (() => session.game.save())}
        onOpen={() => showOpen('')}
      />
      {history && <HistoryButtons history={history} />}
    </>
  );
  return (
    <Frame name={session.puzzle} toolbar={toolbar} stage={props.board}>
      {props.children}
    </Frame>
  );
}
