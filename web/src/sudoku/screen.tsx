import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GameScreen } from '../game/game-screen.js';
import { MoveList } from '../game/move-list.js';
import { useWindowEvent } from '../ui/events.js';
import { KeyHelp, useKeysOnBoard } from '../ui/keys.js';
import { Panel } from '../ui/panel.js';
import { advice } from './advice.js';
import { diagnosis } from './appraisal.js';
import { Board, CURSOR, focusBoard } from './board.js';
import { collection, CollectionDialog, importer, refusal, RefusalDialog } from './collection.js';
import { DiagnosisPanel } from './diagnosis.js';
import { draftHistory, savedDraft } from './draft.js';
import { ExplanationActions, ExplanationPanel } from './explanation.js';
import { board, selected, session } from './game.js';
import { Help } from './help.js';
import { keysFor, onKeyDown } from './keys.js';
import { MENUS } from './menus.js';
import { Pad } from './pad.js';
import { closeSetter, isSetting, SetterScreen } from './setting.js';
import { SolvedPanel } from './solved.js';
import { TypingActions, TypingPanel } from './typing.js';
import { variants } from './variants.js';
import { mode, view } from './view.js';
import { spell } from './words.js';
import './board.css';
import './panels.css';
import './variant.css';

function Side(): JSX.Element {
  if (mode.value === 'typing') return <TypingPanel />;
  const { layout } = board.value;
  const RulesPanel = layout.isClassic ? undefined : variants().RulesPanel;
  const rules = RulesPanel && <RulesPanel board={board.value} />;
  if (advice.value?.kind === 'explanation')
    return (
      <>
        <ExplanationPanel explanation={advice.value} />
        {rules}
      </>
    );
  const isSolved = mode.value === 'solved';
  return (
    <>
      {isSolved && <SolvedPanel />}
      {!isSolved && diagnosis.value && <DiagnosisPanel result={diagnosis.value} />}
      {!isSolved && <Pad />}
      {!isSolved && <Help />}
      {rules}
      <Panel title="Moves">
        <MoveList session={session} spell={(step) => spell(step, session.game.rules)} />
      </Panel>
      <KeyHelp keys={keysFor(layout.size)} />
    </>
  );
}

/** A change of mode takes away the panel that had the focus, so it goes to where the next thing is done. */
function useFocusFollowingMode(): void {
  const now = mode.value;
  const last = useRef(now);
  useLayoutEffect(() => {
    if (last.current === now) return;
    last.current = now;
    if (now === 'explaining') document.querySelector<HTMLElement>('.sudoku .player input')?.focus();
    else if (now === 'typing' || document.activeElement === document.body) focusBoard();
  }, [now]);
}

function PlayScreen(): JSX.Element {
  useWindowEvent('keydown', onKeyDown);
  useFocusFollowingMode();
  useKeysOnBoard(mode.value === 'explaining' ? '.player input' : CURSOR);
  const isTyping = mode.value === 'typing';
  return (
    <GameScreen
      session={session}
      importer={importer}
      menus={mode.value === 'explaining' ? {} : MENUS}
      actions={isTyping ? <TypingActions /> : mode.value === 'explaining' && <ExplanationActions />}
      board={<Board shown={view.value} mode={mode.value} cursor={selected} />}
      isAside={isTyping || mode.value === 'explaining'}
      historyAside={isTyping ? draftHistory : undefined}
      savedAside={isTyping ? savedDraft : undefined}
    >
      <Side />
      {collection.value && <CollectionDialog shown={collection.value} />}
      {refusal.value && <RefusalDialog refused={refusal.value} />}
    </GameScreen>
  );
}

function leaveSetter(): void {
  closeSetter();
  requestAnimationFrame(focusBoard);
}

export function Screen(): JSX.Element | null {
  if (!isSetting.value) return <PlayScreen />;
  return SetterScreen.value ? <SetterScreen.value onLeave={leaveSetter} /> : null;
}
