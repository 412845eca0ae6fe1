import { apply, Cube, newGame, parse, solveByMethod } from 'gridwright/cube';
import { beforeEach, expect, test } from 'vitest';
import { answerWith, stored, usePageGlobals } from '../../../../test/support/page.js';
import { releaseEntries } from '../../game/migration.js';
import { faceletsOf } from '../stickers.js';

usePageGlobals();
const { chooseCourse, lesson, mask, problems } = await import('./lesson.js');
const { background, session } = await import('../session.js');
const { addAll } = await import('../../game/shelf.js');

const api = { plan: (stickers, options) => solveByMethod(faceletsOf(stickers), options) };
beforeEach(() => void answerWith(background, api));

async function learn(scramble, title, size = 3) {
  session.start(newGame(apply(new Cube(size), scramble)));
  await chooseCourse({ title });
}
const play = (moves) => moves.split(' ').forEach((move) => session.play(move));

test.each([
  ['Beginner', 3],
  ['Layer by layer', 2],
])('stepping through %s solves the cube', async (title, size) => {
  await learn("F2 D' L2 B U2 R' F D2 L' U B2 R", title, size);
  for (let stage = 0; stage < lesson.place.value.stages.length; stage++) {
    expect(lesson.place.value).toMatchObject({ index: stage, done: 0, isFinished: false });
    lesson.seek(lesson.place.value, lesson.place.value.ahead.length);
    expect(lesson.place.value.isFinished).toBe(true);
    if (!session.game.solved) await lesson.nextStage(lesson.place.value);
  }
  expect(session.game.solved).toBe(true);
  session.goTo(0);
  expect(lesson.place.value).toMatchObject({ index: 0, done: 0 });
});

test('a stage is judged by the position, however it was reached', async () => {
  await learn("R U R' F2", 'CFOP');
  expect(lesson.place.value.ahead).toEqual(['F2']);
  play("F'");
  expect(lesson.place.value).toMatchObject({ done: 0, ahead: ["F'"], isFinished: false });
  play('L');
  expect(lesson.place.value).toMatchObject({ done: undefined, isFinished: false });
  play("L' F' U y");
  expect(lesson.place.value).toMatchObject({ done: undefined, isFinished: true });
  await lesson.nextStage(lesson.place.value);
  expect(lesson.place.value).toMatchObject({ index: 1, done: 0 });
});

test('the lit stickers go with their pieces', async () => {
  await learn("R U R' F2", 'CFOP');
  const litColours = () => [...session.game.state.toJSON()].filter((_, at) => mask.value[at] !== '.').sort();
  const cross = [...'BBDDDDDFFLLRRU'];
  expect(litColours()).toEqual(cross);
  play("R x M'");
  session.play('rotate 0 row 0 left');
  expect(litColours()).toEqual(cross);
});

test('a lesson that the release stored goes on', async () => {
  await learn("R U R' F2", 'CFOP');
  const { stages, state } = lesson.place.value;
  const starts = [{ position: 0, game: session.fingerprint(0), facelets: state }];
  session.start(newGame(new Cube(3)));
  stored.set('gridwright.cube.game', newGame(state).save());
  stored.set('gridwright.cube.lesson', JSON.stringify({ stages, starts }));
  const [entry] = releaseEntries(['cube.game'], Date.now);
  addAll([entry]);
  session.resume(entry.id);
  expect(lesson.place.value).toMatchObject({ index: 0, done: 0, ahead: ['F2'] });
});

test('an illegal cube is diagnosed, and gets no lesson', async () => {
  session.start(newGame(parse('UUUUURUUURURRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB')));
  await lesson.plan();
  expect(lesson.place.value).toBeUndefined();
  expect(problems.value[0].message).toContain('flipped');
});
