// Arithmetic on a row or column, whose ends meet.

export type Step = 1 | -1;

/** `value` modulo `size`, for a value at most one `size` out of range. */
export const wrap = (value: number, size: number): number =>
  value < 0 ? value + size : value >= size ? value - size : value;

/** The fewest steps, forwards or (if negative) backwards, that add `distance` on a ring of `size`. */
export function shortWay(distance: number, size: number): number {
  const forwards = wrap(distance, size);
  return 2 * forwards > size ? forwards - size : forwards;
}
