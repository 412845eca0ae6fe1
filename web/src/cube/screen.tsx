import { Cube, loadGame, newGame, parse } from 'gridwright/cube';
import type { JSX } from 'preact';
import { GameScreen } from '../game/game-screen.js';
import { MoveList } from '../game/move-list.js';
import type { Importer } from '../game/open.js';
import { Session } from '../game/session.js';
import { Panel } from '../ui/panel.js';

const session = new Session(loadGame, () => newGame(new Cube(3)), 'cube');

const importer: Importer = {
  accepts: 'Paste a puzzle.',
  example: '',
  read: (text) => session.start(newGame(parse(text))),
};

export function Screen(): JSX.Element {
  const { rules, state } = session.game;
  return (
    <GameScreen session={session} importer={importer} actions={null} board={<p>{rules.writeState(state)}</p>}>
      <Panel title="Moves">
        <MoveList session={session} />
      </Panel>
    </GameScreen>
  );
}
