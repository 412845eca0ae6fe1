import { describe, expect, test } from 'vitest';
import { Random } from '../../core/random.js';
import { cubeExercise } from '../cube/common/exercise.js';
import { sudokuExercise } from '../sudoku/common/exercise.js';
import { torusExercise } from '../torus/common/exercise.js';
import { slipFinder } from './diagnose.js';
import { answerIfAny } from './exercise.js';

const casesOf = (exercise) =>
  exercise.edges.map(([, make], at) => {
    const script = make(new Random('test', at));
    return { script, expected: exercise.answer(script) };
  });

describe.each([
  ['cube', cubeExercise(false)],
  ['strips-only cube', cubeExercise(true)],
  ['torus', torusExercise],
  ['Sudoku', sudokuExercise],
])('the %s cases', (_, exercise) => {
  test('catch every slip, and tell it from the other kinds', () => {
    const cases = casesOf(exercise).slice(0, 6);
    for (const slip of exercise.slips) {
      const runs = cases.map((one) => ({ ...one, failure: { result: answerIfAny(slip, one.script) } }));
      const failed = runs.filter(({ expected, failure }) => failure.result !== expected);
      const slipIn = slipFinder(
        exercise,
        runs.filter((one) => !failed.includes(one)),
        failed,
      );
      expect(slipIn(failed.find(({ failure }) => failure.result))?.name, slip.text).toBe(slip.name);
    }
  });
});

test('a slip that would fail a case that passed is not named', () => {
  const [row, , every] = casesOf(torusExercise);
  const failed = { ...row, failure: { result: '0 1 2\n5 3 4\n6 7 8\n' } };
  expect(slipFinder(torusExercise, [], [failed])(failed).name).toBe('direction-reversed');
  expect(slipFinder(torusExercise, [every], [failed])(failed)).toBeUndefined();
});

test('a command that did nothing is not taken for a slip', () => {
  const [{ script }] = casesOf(torusExercise);
  const failed = {
    script: { ...script, commands: [{ direction: 'L', index: 0 }] },
    failure: { result: '0 1 2\n3 4 5\n6 7 8\n' },
  };
  expect(slipFinder(torusExercise, [], [failed])(failed)).toBeUndefined();
});

test('the cube cases turn every face every way, and shrink down to size 1', () => {
  const scripts = casesOf(cubeExercise(false)).map(({ script }) => script);
  const turns = scripts.flatMap(({ commands }) => commands.filter(({ kind }) => kind === 'rotate'));
  expect(new Set(turns.map(({ face, direction }) => face + direction)).size).toBe(24);
  const shrinks = ({ commands }) => commands.filter(({ kind }) => kind === 'shrink').length;
  expect(scripts.some((script) => script.start > 2 && script.start - shrinks(script) === 1)).toBe(true);
});

test('the Sudoku cases bring out every message, and each kind of conflict alone', () => {
  const transcripts = casesOf(sudokuExercise).map(({ expected }) => expected);
  const conflicts = transcripts.slice(3, 7).map((text) => text.match(/Column|Row|Sub-region/g).join());
  expect(conflicts).toEqual(['Column', 'Row', 'Sub-region', 'Column,Row,Sub-region']);
  for (const words of [
    'init state',
    'already holds',
    'Invalid',
    'Hooray',
    'Solution!',
    'not have any',
    'Sorry',
  ])
    expect(transcripts.join('')).toContain(words);
});
