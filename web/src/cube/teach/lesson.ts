// The cube's lesson: its methods, and how far a cube is through a stage.
import { computed, signal } from '@preact/signals';
import {
  hasFinished,
  type MethodOptions,
  type MethodStage,
  parse,
  type Problem,
  stageMask,
  turnMask,
} from 'gridwright/cube';
import * as v from 'valibot';
import { type Begun, Lesson, type Place as PlaceIn, type Progress } from '../../game/lesson.js';
import { remembered } from '../../shell/storage.js';
import { background, gameStickers, session } from '../session.js';
import { asTurns, waypointOf, waypointsFrom } from '../solution/route.js';
import { COLOURS } from '../stickers.js';

export interface Course extends MethodOptions {
  readonly title: string;
  readonly sizes: readonly number[];
}

const FROM_THREE = [3, 4, 5, 6, 7];
/** A cube above three layers is first reduced to a 3×3×3. */
const COURSES: readonly Course[] = [
  { title: 'Beginner', sizes: FROM_THREE, method: 'beginner' },
  { title: 'CFOP, two-look', sizes: FROM_THREE, method: 'cfop', twoLook: true },
  { title: 'CFOP', sizes: FROM_THREE, method: 'cfop' },
  { title: 'Roux', sizes: FROM_THREE, method: 'roux' },
  { title: 'Layer by layer', sizes: [2], method: 'layers' },
  { title: 'Ortega', sizes: [2], method: 'ortega' },
];

const STAGE = v.object({
  name: v.string(),
  title: v.string(),
  solution: v.string(),
  hold: v.string(),
  look: v.string(),
  parts: v.array(v.object({ moves: v.string(), text: v.string(), algorithm: v.optional(v.string()) })),
  stickers: v.array(v.number()),
  goal: v.string(),
});

type Stage = Omit<MethodStage, 'length' | 'case' | 'text'>;
export type Place = PlaceIn<Stage>;

const chosenTitle = remembered('cube.method', v.string(), '');
/** The colour to begin with, or empty for the method to choose. */
export const bottom = remembered('cube.bottom', v.picklist(['', ...COLOURS.map(({ name }) => name)]), '');

export const courses = computed(() => COURSES.filter(({ sizes }) => sizes.includes(session.game.state.size)));
export const course = computed(
  () => courses.value.find(({ title }) => title === chosenTitle.value) ?? courses.value.at(0),
);

const diagnosed = signal<{ readonly stickers: string; readonly problems?: readonly Problem[] }>({
  stickers: '',
});
export const problems = computed(() =>
  diagnosed.value.stickers === gameStickers.value ? diagnosed.value.problems : undefined,
);

async function plan(): Promise<Stage[] | undefined> {
  if (!course.value) return undefined;
  const { method, twoLook } = course.value;
  const stickers = gameStickers.value;
  const result = await background.askAbout(session, 'Planning the lesson', (api) =>
    api.plan(stickers, { method, twoLook, bottom: bottom.value || undefined }),
  );
  if (result) diagnosed.value = { stickers, problems: result.problems };
  return result?.stages.filter(({ solution }) => solution !== '');
}

function progressIn({ stages, index, steps, from, state }: Begun<Stage>): Progress | undefined {
  const { state: cube, position } = session.game;
  // It has been shrunk since.
  if (cube.toJSON().length !== state.length) return undefined;
  const fit = waypointOf(cube, waypointsFrom(parse(state, { size: cube.size }), steps), position - from);
  if (!fit)
    return { done: undefined, ahead: [], isFinished: cube.solved || hasFinished(cube, stages[index]) };
  const { done, next } = fit;
  return { done, ahead: next ? [next, ...steps.slice(done + 1)] : [], isFinished: !next };
}

export const lesson = new Lesson(session, {
  schema: STAGE,
  plan,
  stepsOf: ({ solution }: Stage): string[] => solution.split(' '),
  progressIn,
});

export const mask = computed(() => {
  if (!lesson.place.value || session.game.solved) return undefined;
  const { stages, index, from } = lesson.place.value;
  const { moves, position, state } = session.game;
  return turnMask(stageMask(stages[index]), asTurns(moves.slice(from, position), state.size));
});

export async function chooseCourse({ title }: Course): Promise<void> {
  chosenTitle.value = title;
  await lesson.plan();
}

export async function chooseBottom(colour: string): Promise<void> {
  bottom.value = colour;
  await lesson.plan();
}
