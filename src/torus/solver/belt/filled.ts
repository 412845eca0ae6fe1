/** An array of small integers. Short plain arrays are much quicker to make than typed ones. */
export function filled(length: number, value: number): number[] {
  const items = new Array<number>(length);
  for (let at = 0; at < length; at++) items[at] = value;
  return items;
}
