// The torus's lesson: how far a board is through a stage, and what to point out on it.
import { type Begun, Lesson, type Place as PlaceIn, type Progress } from '../../game/lesson.js';
import type { Guide } from '../extras.js';
import { background, homes, readMove, session, tiles } from '../game.js';
import { positionNow } from '../help.js';
import { STAGE, type Stage } from './stage.js';

export type Place = PlaceIn<Stage>;

const movesOf = ({ moves }: Stage['parts'][number]): string[] => moves.split(' ');

function progressIn({ stages, index, steps, from, state }: Begun<Stage>): Progress {
  const { rules, position, state: board } = session.game;
  const onTheWay = rules.readState(state);
  const { columns } = board;
  // Unlike `equals`, this stops at the first difference, and a stage may have thousands of steps.
  const isHere = (): boolean =>
    tiles.value.every(
      (tile, place) =>
        tile === onTheWay.tileAt({ row: Math.floor(place / columns), column: place % columns }),
    );
  const fits = isHere() ? [0] : [];
  for (const [at, step] of steps.entries()) {
    rules.apply(onTheWay, readMove(step));
    if (isHere()) fits.push(at + 1);
  }
  // A stage may pass a board twice, and the count of steps made settles which time this is.
  const done = fits.findLast((fit) => fit <= position - from) ?? fits.at(0);
  if (done !== undefined) return { done, ahead: steps.slice(done), isFinished: done === steps.length };
  const places = stages.slice(0, index + 1).flatMap((stage) => stage.places);
  return { done, ahead: [], isFinished: places.every((place) => homes.value[place] === place) };
}

export const lesson = new Lesson(session, {
  schema: STAGE,
  plan: (): Promise<Stage[] | undefined> =>
    background.askAbout(session, 'Planning the lesson', (api) => api.plan(positionNow())),
  stepsOf: ({ parts }: Stage): string[] =>
    parts.flatMap(movesOf).map((move) => session.game.rules.writeMove(readMove(move))),
  progressIn,
});

function placeAfter(place: number, move: string): number {
  const { rows, columns } = session.game.state;
  const { direction, index } = readMove(move);
  let [row, column] = [Math.floor(place / columns), place % columns];
  if (row === index) column += { L: columns - 1, R: 1, U: 0, D: 0 }[direction];
  if (place % columns === index) row += { L: 0, R: 0, U: rows - 1, D: 1 }[direction];
  return (row % rows) * columns + (column % columns);
}

/** While a part of the stage is under way, this has its next slide, its tile to watch and its words. */
export function guideAt({ stages, index, done, ahead }: Place): Guide & { readonly text?: string } {
  const { places, parts } = stages[index];
  let made = done ?? Infinity;
  for (const part of parts) {
    const moves = movesOf(part);
    if (made < moves.length) {
      const others = moves.slice(made).findIndex((move) => move !== moves[made]);
      const slide = { step: ahead[0], times: others < 0 ? moves.length - made : others };
      const focus =
        part.focus === undefined ? undefined : moves.slice(0, made).reduce(placeAfter, part.focus);
      return { places, slide, focus, text: part.text };
    }
    made -= moves.length;
  }
  return { places };
}
