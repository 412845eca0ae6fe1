import { LEVELS } from 'gridwright/sudoku/line';
import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { writeTime } from '../game/time.js';
import { Button } from '../ui/button.js';
import { counted } from '../ui/words.js';
import { board, CLASSIC, grade, gradeInWords, ratingInWords, session, startNew } from './game.js';

export function SolvedPanel(): JSX.Element {
  const level = grade.value?.level ?? 1;
  const kind = grade.value?.kind ?? CLASSIC;
  // A plain 4×4 has only the first level.
  const harder = kind.size === 4 && kind.variants.length === 0 ? undefined : LEVELS.at(level);
  const isLikeThis = grade.value?.kind !== undefined || board.value.layout.isClassic;
  const { timer, milliseconds, hadHelp } = session.clock.attempt;
  return (
    <section class="panel triumph" aria-label="Result">
      <span class="seal">
        <Check aria-hidden="true" />
      </span>
      <h2>Solved!</h2>
      <p class="muted">
        {gradeInWords.value && `${gradeInWords.value}, ${ratingInWords.value} · `}
        {counted(session.game.position, 'move')}
      </p>
      {timer === 'stopped' && (
        <p>
          {writeTime(milliseconds)}
          {hadHelp ? ', with help.' : '.'} {session.clock.bestInWords}
        </p>
      )}
      <div class="row even">
        <Button
          label={isLikeThis ? 'Play another' : 'Play a classic'}
          look="primary"
          onClick={() => void startNew(level, kind)}
        />
        {harder && isLikeThis && (
          <Button label={`Try ${harder}`} onClick={() => void startNew(level + 1, kind)} />
        )}
      </div>
    </section>
  );
}
