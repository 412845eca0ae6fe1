// The names of rules that a classic Sudoku does not have.

const RULES: readonly (readonly [RegExp, string])[] = [
  [/little ?killer/i, 'little killer sums'],
  [/killer|\bcages?\b/i, 'killer cages'],
  [/diagonal|sudoku[-_ ]?x\b|\bx[-_ ]?sudoku/i, 'diagonals'],
  [/jigsaw|irregular/i, 'irregular regions'],
  [/windoku|\bhyper\b|extra ?region/i, 'extra regions'],
  [/knight/i, 'anti-knight'],
  [/anti-?king|\bking'?s move/i, 'anti-king'],
  [/non-?consecutive/i, 'non-consecutive'],
  [/thermo/i, 'thermometers'],
  [/\barrows?\b/i, 'arrows'],
  [/sandwich/i, 'sandwich sums'],
  [/kropki|^(?:difference|ratio)$/i, 'Kropki dots'],
  [/palindrome/i, 'palindromes'],
  [/renban/i, 'renban lines'],
  [/whisper/i, 'whisper lines'],
  [/disjoint|colou?rsudoku/i, 'disjoint groups'],
  [/kenken|kendoku/i, 'KenKen cages'],
];

/** The extra rules that a field's name, a link's path or a puzzle's own rules speak of. */
export function rulesNamedIn(text: string): string[] {
  return RULES.filter(([pattern]) => pattern.test(text)).map(([, name]) => name);
}

/** Whether a field switches its rule on. */
export function isSet(value: unknown): boolean {
  if (typeof value === 'string') return !/^(?:0|no|none|false|\[\])?$/i.test(value);
  return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}

/** The extra rules that one field of a JSON object or a table gives its puzzle. */
export function rulesInField(name: string, value: unknown): string[] {
  if (!isSet(value) || /symmetr/i.test(name)) return [];
  if (name === 'regions') return ['irregular regions'];
  const describesRules = /^(?:variant|type|rules?|ruleset|constraints)$/.test(name);
  return rulesNamedIn(describesRules && typeof value === 'string' ? value : name);
}
