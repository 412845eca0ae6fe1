import { expect, test } from 'vitest';
import { ProgressBar } from './progress-bar.js';

const quiet = () => 'kept';
const halves = (task) => (options) => [0, 1].map((done) => options.onProgress({ task, done, total: 2 }));

function story(...jobs) {
  const reports = [];
  const onProgress = ({ task, done, total }) => reports.push(`${task} ${done}/${total}`);
  const bar = new ProgressBar({ onProgress }, 10 * jobs.length);
  for (const job of jobs) bar.run(10, job);
  return reports.join(', ');
}

test('jobs share one run of progress, which ends full', () => {
  expect(story(quiet, halves('a'), halves('b'), quiet)).toBe(
    'a 10/40, a 15/40, a 20/40, b 20/40, b 25/40, b 30/40, b 40/40',
  );
});

test('nothing is reported if no job has anything to do', () => {
  expect(story(quiet, quiet)).toBe('');
});

test('a job gets the store, and gives its result', () => {
  const tables = new Map();
  expect(new ProgressBar({ tables }, 1).run(1, (options) => options.tables)).toBe(tables);
});
