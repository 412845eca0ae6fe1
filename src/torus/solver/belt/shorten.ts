import { DOWN, LEFT, UP, shiftOf, type Problem, type Shift } from '../problem.js';

const isVertical = (shift: Shift): boolean => (shift & DOWN) >= UP;

function mergeRuns({ rows, columns }: Problem, shifts: readonly Shift[]): Shift[] {
  const merged: Shift[] = [];
  const net = new Int32Array(Math.max(rows, columns));
  for (let start = 0, end = 0; start < shifts.length; start = end) {
    const vertical = isVertical(shifts[start]);
    const [size, back] = vertical ? [rows, UP] : [columns, LEFT];
    for (; end < shifts.length && isVertical(shifts[end]) === vertical; end++) {
      net[shifts[end] >> 2] += shifts[end] & 1 ? 1 : size - 1;
    }
    for (let at = start; at < end; at++) {
      const line = shifts[at] >> 2;
      const forwards = net[line] % size;
      const shift = shiftOf(2 * forwards > size ? back : back + 1, line);
      for (let left = Math.min(forwards, size - forwards); left > 0; left--) merged.push(shift);
      net[line] = 0;
    }
  }
  return merged;
}

/** Parallel shifts commute, so within a run of them each line need only move by its total, the short way round. */
export function shorten(problem: Problem, shifts: readonly Shift[]): Shift[] {
  for (;;) {
    const merged = mergeRuns(problem, shifts);
    if (merged.length === shifts.length) return merged;
    shifts = merged;
  }
}
