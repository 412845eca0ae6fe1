import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { GameScreen } from '../game/game-screen.js';
import { MoveList } from '../game/move-list.js';
import { onceLoaded } from '../shell/notices.js';
import { KeyHelp } from '../ui/keys.js';
import { Panel } from '../ui/panel.js';
import { Board } from './board.js';
import { isTeaching, solvesPanel } from './extras.js';
import { session } from './game.js';
import { KEYS } from './keys.js';
import { MENUS } from './menus.js';
import { Progress } from './progress.js';
import { SolutionPanel } from './solution-panel.js';
import { importer } from './start.js';
import './torus.css';

const lessonPanel = signal<ComponentType | undefined>();

isTeaching.subscribe((isWanted) => {
  lessonPanel.value = undefined;
  if (isWanted)
    onceLoaded(
      'The lesson',
      import('./teach/lesson-panel.js'),
      ({ LessonPanel }) => (lessonPanel.value = LessonPanel),
    );
});

export function Screen(): JSX.Element {
  const [Lesson, Solves] = [lessonPanel.value, solvesPanel.value];
  return (
    <GameScreen session={session} importer={importer} menus={MENUS} board={<Board />}>
      {Lesson ? (
        <Lesson />
      ) : (
        <>
          <Progress />
          <SolutionPanel />
        </>
      )}
      {Solves && <Solves />}
      <Panel title="Moves">
        <MoveList session={session} />
      </Panel>
      <KeyHelp keys={KEYS} />
    </GameScreen>
  );
}
