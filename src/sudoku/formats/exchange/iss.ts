// The links of Interactive Sudoku Solver. Its `q` is a list of constraints, each `.Name~argument~argument`.
import { InputError } from '../../../core/input-error.js';
import { quote } from '../../../core/text/wording.js';
import { boxFor, upTo } from '../../model/geometry.js';
import type { SudokuRecord } from '../../model/position.js';
import type { SudokuReadOptions } from '../rule-options.js';
import { Draft, type DraftRule, numberIn } from './draft.js';

/** The rules that a constraint's arguments give, or `undefined` if we have none that means the same. */
type Reader = (args: readonly string[], draft: Draft) => DraftRule[] | undefined;

/** A row or column is one digit in base 17. */
function cellIn(id: string | undefined, { size }: Draft): number {
  const [row = 0, column = 0] = (/^r(\w)c(\w)$/i.exec(id ?? '') ?? [])
    .slice(1)
    .map((digit) => parseInt(digit, 17));
  if (row >= 1 && row <= size && column >= 1 && column <= size) return (row - 1) * size + column - 1;
  throw new InputError(
    'syntax',
    `the link names the square ${quote(id ?? '')}; expected one of the grid, such as R1C2`,
  );
}

const squaresIn = (ids: readonly string[], draft: Draft): string[] =>
  ids.map((id) => draft.nameOf(cellIn(id, draft)));

const global =
  (kind: string): Reader =>
  () => [{ kind }];
const over =
  (kind: string): Reader =>
  (ids, draft) => [{ kind, cells: squaresIn(ids, draft) }];

/** A mark stands between each two side neighbours in the list. */
const marks =
  (kind: string): Reader =>
  (ids, draft) => {
    const cells = ids.map((id) => cellIn(id, draft));
    const areBeside = (a: number, b: number): boolean =>
      Math.abs(a - b) === draft.size || (Math.abs(a - b) === 1 && Math.max(a, b) % draft.size !== 0);
    return cells.flatMap((cell, at) =>
      cells
        .slice(at + 1)
        .filter((other) => areBeside(cell, other))
        .map((other) => ({ kind, cells: [draft.nameOf(cell), draft.nameOf(other)] })),
    );
  };

/** A row or column such as `R3`, and the clues before and after it. */
function outside(kind: string, [id = '', ...values]: readonly string[]): DraftRule[] {
  const sides = /^r/i.test(id) ? ['left', 'right'] : ['top', 'bottom'];
  const line = parseInt(id.slice(1), 17);
  return values.flatMap((value, at) =>
    value === '' ? [] : { kind, from: sides[at], line, value: Number(value) },
  );
}

/** The edge that a diagonal starts on settles which way it runs. */
const littleKiller: Reader = ([sum, id], draft) => {
  const { size } = draft;
  const cell = cellIn(id, draft);
  const [row, column] = [Math.floor(cell / size) + 1, (cell % size) + 1];
  const [down, right] = column === 1 ? [1, 1] : row === 1 ? [1, -1] : column === size ? [-1, -1] : [-1, 1];
  return [{ kind: 'little-killer', cells: draft.ray(row, column, down, right), sum: Number(sum) }];
};

const givens: Reader = (args, draft) =>
  args.flatMap((given) => {
    const [id, ...values] = given.split('_');
    const cell = cellIn(id, draft);
    const earlier = draft.clues[cell] === 0 ? draft.limits[cell] : [draft.clues[cell]];
    const digits = values
      .map((value) => draft.digitIn(value, cell))
      .filter((digit) => earlier?.includes(digit) ?? true);
    const parity = ['even', 'odd'].find(
      (_, rest) =>
        digits.toSorted((a, b) => a - b).join() ===
        upTo(draft.size + 1)
          .filter((digit) => digit > 0 && digit % 2 === rest)
          .join(),
    );
    if (parity) return { kind: parity, cells: [draft.nameOf(cell)] };
    draft.clues[cell] = digits.length === 1 ? digits[0] : 0;
    if (digits.length !== 1) draft.limits[cell] = digits;
    return [];
  });

const READERS: Readonly<Record<string, Reader>> = {
  '': givens,
  Given: givens,
  AntiKnight: global('anti-knight'),
  AntiKing: global('anti-king'),
  AntiConsecutive: global('non-consecutive'),
  StrictKropki: global('all-dots'),
  StrictXV: global('all-xv'),
  Windoku: global('windoku'),
  DisjointSets: global('disjoint'),
  Diagonal: ([direction]) => [{ kind: 'diagonal', direction: { '1': 'up', '-1': 'down' }[direction] }],
  AllDifferent: over('house'),
  Thermo: over('thermo'),
  Renban: over('renban'),
  Palindrome: over('palindrome'),
  Between: over('between'),
  Zipper: over('zipper'),
  Entropic: over('entropic'),
  RegionSumLine: over('region-sum'),
  WhiteDot: marks('white'),
  BlackDot: marks('black'),
  X: marks('x'),
  V: marks('v'),
  GreaterThan: marks('greater'),
  LittleKiller: littleKiller,
  Sandwich: ([value, id]) => outside('sandwich', [id, value]),
  XSum: (args) => outside('x-sum', args),
  Skyscraper: (args) => outside('skyscraper', args),
  Cage: ([sum, ...ids], draft) => [
    { kind: 'cage', cells: squaresIn(ids, draft), sum: Number(sum) === 0 ? undefined : Number(sum) },
  ],
  Sum: ([sum, ...ids], draft) =>
    numberIn(sum) === undefined || new Set(ids).size < ids.length
      ? undefined
      : [{ kind: 'little-killer', cells: squaresIn(ids, draft), sum: Number(sum) }],
  Modular: ([modulus, ...ids], draft) => [
    { kind: 'modular', cells: squaresIn(ids, draft), modulus: Number(modulus) },
  ],
  Whisper(args, draft) {
    const gap = numberIn(args[0]);
    return [
      { kind: 'whisper', cells: squaresIn(args.slice(gap === undefined ? 0 : 1), draft), gap: gap ?? 5 },
    ];
  },
  Arrow: ([circle, ...ids], draft) => [
    { kind: 'arrow', circle: squaresIn([circle], draft), cells: squaresIn(ids, draft) },
  ],
  PillArrow([length, ...ids], draft) {
    const circle = ids.splice(0, Number(length)).sort((a, b) => cellIn(a, draft) - cellIn(b, draft));
    return [{ kind: 'arrow', circle: squaresIn(circle, draft), cells: squaresIn(ids, draft) }];
  },
  Quad([id, ...digits], draft) {
    const cells = [0, 1, draft.size, draft.size + 1].map((step) => draft.nameOf(cellIn(id, draft) + step));
    return [{ kind: 'quad', cells, digits: digits.map(Number) }];
  },
  SameValues([sets, ...ids], draft) {
    const cells = squaresIn(ids, draft);
    return cells.length === Number(sets)
      ? [{ kind: 'clone', cells: cells.slice(0, -1), copy: cells.slice(1) }]
      : undefined;
  },
};

/** Its pieces stand beside the boxes, unless `NoBoxes` takes those away. */
function readJigsaw(map: string, hasBoxes: boolean, draft: Draft): void {
  if (map.length !== draft.clues.length)
    throw new InputError(
      'syntax',
      `the link's jigsaw has ${map.length} squares; expected ${draft.clues.length}`,
    );
  const piece = (label: string): number[] => upTo(map.length).filter((cell) => map[cell] === label);
  const labels = Array.from(map, (label) => (piece(label).length === draft.size ? label : undefined));
  if (!hasBoxes) draft.setRegions(labels);
  else
    for (const label of new Set(labels))
      if (label !== undefined)
        draft.rules.push({ kind: 'house', cells: piece(label).map((cell) => draft.nameOf(cell)) });
}

/** The constraints that hold others, up to an `.End`. */
const GROUPS = /^(?:Or|And|Replicate|Container)$/;

/** Whether a word could be more of the list: it has a constraint's name, or its arguments' marks. */
export const isPieceOfIss = (word: string): boolean =>
  !/[?&]q=/.test(word) &&
  (/^\.[A-Z]|~|^[\dRC]*_\d/.test(word) ||
    word.split('.').some((name) => /^[A-Z]/.test(name) && Object.hasOwn(READERS, name)));

export function readIss(text: string, options: SudokuReadOptions): SudokuRecord {
  const items = text
    .split('.')
    .slice(1)
    .map((item) => item.split('~'));
  const argsOf = (name: string): string[] | undefined => items.find(([first]) => first === name)?.slice(1);
  const shape = argsOf('Shape')?.join('~') ?? '9x9';
  if (!/^(\d+)x\1$/.test(shape))
    throw new InputError(
      'unsupported',
      `the link's grid has the shape ${quote(shape)}; expected a square one with digits from 1`,
    );
  const draft = new Draft(parseInt(shape, 10));
  const [map, hasBoxes] = [argsOf('Jigsaw')?.at(-1), !argsOf('NoBoxes') && boxFor(draft.size) !== undefined];
  if (!hasBoxes) draft.setRegions([]);
  if (map !== undefined) readJigsaw(map, hasBoxes, draft);
  let depth = 0;
  for (const [name, ...args] of items) {
    const isKnown = Object.hasOwn(READERS, name) && !args.some((arg) => /^(?:V[A-Z]|CC\d)/.test(arg));
    if (depth === 0 && !/^(?:Shape|NoBoxes)$/.test(name) && !(name === 'Jigsaw' && args.at(-1) === map)) {
      const rules = isKnown ? READERS[name](args, draft) : undefined;
      if (rules) draft.rules.push(...rules);
      else draft.unread.push(quote(name));
    }
    depth = Math.max(0, depth + (GROUPS.test(name) ? 1 : name === 'End' ? -1 : 0));
  }
  return draft.finish(options);
}
