import { expect, test } from 'vitest';
import {
  fPuzzleLink,
  ISS,
  KILLER,
  sclLink,
  SOLO_IDS,
  zipped,
} from '../../../../test/support/variant-samples.js';
import { RULE_TYPES } from '../../constraints/catalogue.js';
import { format, newGame, parse, readAll, solve } from '../../index.js';

const fileOf = (text, options) => JSON.parse(format(parse(text, options), { to: 'variant' }));
const squares = (text) => text.split(' ');
const LINE = squares('r1c1 r1c2 r2c3 r2c4');
const PAIR = squares('r3c3 r3c4');
const upper = (cells) => cells.map((cell) => cell.toUpperCase());

const RULES = [
  ...['disjoint', 'anti-knight', 'anti-king', 'non-consecutive', 'all-dots', 'all-xv'].map((kind) => ({
    kind,
  })),
  ...['thermo', 'renban', 'palindrome', 'between', 'zipper', 'entropic', 'region-sum'].map((kind) => ({
    kind,
    cells: LINE,
  })),
  ...['white', 'black', 'x', 'v'].map((kind) => ({ kind, cells: PAIR })),
  ...['odd', 'even'].map((kind) => ({ kind, cells: ['r2c2'] })),
  { kind: 'diagonal', direction: 'up' },
  { kind: 'house', cells: squares('r1c1 r2c2 r3c3 r4c4 r5c5 r6c1') },
  { kind: 'cage', cells: PAIR, sum: 5 },
  { kind: 'little-killer', cells: squares('r6c2 r5c1'), sum: 5 },
  { kind: 'arrow', circle: PAIR, cells: squares('r4c5 r5c5 r6c6') },
  { kind: 'whisper', cells: LINE, gap: 2 },
  { kind: 'modular', cells: LINE, modulus: 3 },
  { kind: 'quad', cells: squares('r1c1 r1c2 r2c1 r2c2'), digits: [1, 1, 4] },
  { kind: 'clone', cells: PAIR, copy: squares('r5c1 r5c2') },
  { kind: 'sandwich', from: 'top', line: 2, value: 0 },
  { kind: 'x-sum', from: 'right', line: 3, value: 9 },
  { kind: 'skyscraper', from: 'bottom', line: 6, value: 2 },
];

test.each(RULES)('$kind comes back from a link as it went in', (rule) => {
  const file = { title: 'A "title"', size: 6, clues: `3${'.'.repeat(35)}`, rules: [rule] };
  for (const to of ['f-puzzles', 'sudokupad', 'json'])
    expect(fileOf(format(JSON.stringify(file), { to }))).toEqual(file);
});

test('every other kind of rule is written as houses, or refused by name', () => {
  const others = RULE_TYPES.map(({ kind }) => kind).filter(
    (kind) => !RULES.some((rule) => rule.kind === kind),
  );
  expect(others).toEqual(['windoku', 'greater']);
  const link = (size, ...rules) => format(JSON.stringify({ size, rules }), { to: 'f-puzzles' });
  const housesOf = (text) => parse(text).layout.houses.map(({ cells }) => cells);
  expect(housesOf(link(9, { kind: 'windoku' }))).toEqual(
    housesOf('{"size": 9, "rules": [{"kind": "windoku"}]}'),
  );
  expect(() => link(6, { kind: 'greater', cells: PAIR })).toThrow(/cannot hold .*\(greater\)/);
  expect(() => link(6, { kind: 'little-killer', cells: PAIR, sum: 5 })).toThrow(/\(little-killer\)/);
  expect(() => link(6, { kind: 'black', cells: PAIR }, { kind: 'non-consecutive' })).toThrow(
    /\(non-consecutive\)/,
  );
});

test.each(['line', 'grid', 'csv', 'sdk', 'sdx', 'pencilmarks', 'opensudoku', 'sudokuwiki'])(
  '%s refuses a rule by name',
  (to) => {
    expect(() => format(JSON.stringify(KILLER), { to })).toThrow(/cannot hold .*"cage"/);
  },
);

test.each(['variant', 'json', 'f-puzzles'])('%s keeps regions, placed digits and marks', (to) => {
  const game = newGame(SOLO_IDS.jigsawKiller);
  game.play('set 1 1 6; mark 2 2 3');
  expect(parse(format(game.state, { to })).toJSON()).toBe(game.state.toJSON());
  expect(parse(game.save()).toJSON()).toBe(game.state.toJSON());
});

test.each([
  [
    { maximum: [{ cell: 'R1C1' }, { cell: 'R1C2' }] },
    ['r1c1 r2c1', 'r1c2 r1c3', 'r1c2 r2c2'].map((pair) => ({ kind: 'greater', cells: squares(pair) })),
  ],
  [
    { littlekillersum: [{ cell: 'R0C3', direction: 'DL', value: '7' }] },
    [{ kind: 'little-killer', cells: ['r1c2', 'r2c1'], sum: 7 }],
  ],
  [
    { arrow: [{ cells: ['R1C2', 'R1C1'], lines: [['R1C2', 'R2C2']] }] },
    [{ kind: 'arrow', circle: ['r1c1', 'r1c2'], cells: ['r2c2'] }],
  ],
  [
    { 'diagonal+': true, ruleset: 'Digits cannot repeat along the diagonal. Have fun!' },
    [{ kind: 'diagonal', direction: 'up' }],
  ],
  [
    { ruleset: 'Each row, column and box must contain the digits 1 to 6. No diagonal constraint.' },
    undefined,
  ],
  [{ cage: [{ cells: [], value: 'msgcorrect: Well done' }], ratio: [], antiking: false }, undefined],
])('f-puzzles %j', (fields, rules) => {
  expect(fileOf(fPuzzleLink(fields)).rules).toEqual(rules);
});

test.each([
  [fPuzzleLink({ lockout: [{ lines: [upper(LINE)] }] }), /"lockout"/],
  [fPuzzleLink({ line: [{ lines: [upper(LINE)], outlineC: '#67F067' }] }), /drawn lines/],
  [fPuzzleLink({ difference: [{ cells: upper(PAIR), value: '3' }] }), /difference other than 1/],
  [fPuzzleLink({ killercage: [{ cells: upper(PAIR), value: '>7' }] }), /not a sum/],
  [fPuzzleLink({ negative: ['ratio'] }), /all black dots/],
  [fPuzzleLink({ ruleset: "Normal rules apply. Cells a knight's move apart differ." }), /anti-knight/],
  [fPuzzleLink({ ruleset: 'The corner cells must hold the same digit.' }), /"The corner cells/],
  [
    fPuzzleLink({ killercage: [{ cells: upper(PAIR), value: '6' }], ruleset: 'Cages show the product.' }),
    /product/,
  ],
  [fPuzzleLink({ ratio: [{ cells: upper(PAIR) }], ruleset: 'All possible dots are given.' }), /all dots/],
  [sclLink(zipped('l:[{c:CFCFCF,th:21,wp:[[0.5,0.5],[0.5,1.5]]}]')), /drawn lines/],
  [sclLink(zipped("ca:[{v:'rules: Digits a king\\'s move apart differ.'}]")), /anti-king/],
  [`${ISS}.Lockout~4~R1C1~R1C2~R1C3.AntiKing`, /"Lockout"/],
  [`${ISS}.Thermo~R1C1~CC11`, /"Thermo"/],
  [`${ISS}.Or.~R1C1_1.~R1C2_1.End`, /"Or"/],
  [JSON.stringify({ size: 4, rules: [{ kind: 'nabner', cells: LINE }] }), /"nabner"/],
  [`Killer Sudoku\n1234/..../..../....`, /killer cages/],
])('unread rule %# is named, unless it is to be ignored', (text, name) => {
  expect(() => parse(text)).toThrow(name);
  expect(() => parse(text)).toThrow(/--ignore-rules/);
  const ignored = [];
  parse(text, { ignoreRules: true, onIgnoredRules: (names) => ignored.push(...names) });
  expect(ignored.join()).toMatch(name);
});

test('a variant file may have any letter case, and remarks', () => {
  const shouted = JSON.stringify({ ...KILLER, title: undefined, author: 'A. Setter' }).toUpperCase();
  expect(fileOf(shouted)).toEqual({ ...KILLER, title: undefined });
});

test('ignoring rules keeps those that can be read, and nothing from inside a group', () => {
  expect(fileOf(`${ISS}.Shape~4x4.Or.~R1C1_1.AntiKnight.End.AntiKing`, { ignoreRules: true })).toEqual({
    size: 4,
    clues: '.'.repeat(16),
    rules: [{ kind: 'anti-king' }],
  });
});

test("SudokuPad's cages, title and global rules are data", () => {
  const link = sclLink(
    zipped("ca:[{ce:[[0,1],[1,1]],v:7,unique:t},{v:'title: It\\'s, a: [title]'}],global:['antiking']"),
  );
  const rules = [{ kind: 'anti-king' }, KILLER.rules[0]];
  for (const text of [link, link.replace('scl', 'sudoku/ctc'), link.split('app/')[1]])
    expect(fileOf(text)).toEqual({ ...KILLER, title: "It's, a: [title]", rules });
});

test("SudokuPad's scf has digits, two rules and a title", () => {
  const link = `https://sudokupad.app/scft${'o'.repeat(12)}L`;
  expect(() => parse(link)).toThrow(/damaged or cut short|without fetching/);
  expect(fileOf(`${link}*xtA**B*aSomeone`)).toMatchObject({
    title: 'A*B',
    clues: `5${'.'.repeat(77)}1..`,
    rules: [{ direction: 'down' }, { direction: 'up' }],
  });
});

test.each(Object.values(SOLO_IDS))("Solo's %s has one solution, and is refused when cut", (id) => {
  expect(solve(id).status).toBe('unique');
  expect(fileOf(`https://example.org/js/solo.html#${encodeURIComponent(id)}`)).toEqual(fileOf(id));
  expect(() => parse(id.slice(0, -1))).toThrow(/cut short/);
});

test('an ISS link', () => {
  const q =
    '.Shape~6x6.~R1C1_3~R2C2_1_3_5.Diagonal~1.LittleKiller~5~R1C2.XSum~C2~~9.GreaterThan~R3C4~R3C3.Whisper~r1c1~r1c2';
  expect(fileOf(ISS + q.replaceAll('~', '%7E'))).toEqual({
    size: 6,
    clues: `3${'.'.repeat(35)}`,
    rules: [
      { kind: 'odd', cells: ['r2c2'] },
      { kind: 'diagonal', direction: 'up' },
      { kind: 'little-killer', cells: ['r1c2', 'r2c1'], sum: 5 },
      { kind: 'x-sum', from: 'bottom', line: 2, value: 9 },
      { kind: 'greater', cells: ['r3c4', 'r3c3'] },
      { kind: 'whisper', cells: ['r1c1', 'r1c2'], gap: 5 },
    ],
  });
});

const ISS_RULES = '.Shape~6x6.~R1C1_3~R2C2_1_3_5.Cage~12~R4C1~R4C2~R5C1.Thermo~R3C4~R3C3~R3C2.AntiKing';
const outcomes = (text) =>
  Array.from(readAll(text), ({ value, error }) => (error ? 'refused' : format(value, { to: 'variant' })));

test.each([' ', '\n', '\n> '])('a link broken by %j never reads as a puzzle with fewer rules', (gap) => {
  for (const rules of [ISS_RULES, ISS_RULES.replaceAll('~', '%7E')]) {
    const [whole] = outcomes(ISS + rules);
    for (let at = 1; at < rules.length; at++) {
      const text = ISS + rules.slice(0, at) + gap + rules.slice(at);
      expect(
        outcomes(text).filter((one) => one !== 'refused' && one !== whole),
        text,
      ).toEqual([]);
    }
  }
  const scf = `https://sudokupad.app/scf5${'0'.repeat(80)}`;
  for (const tail of ['|x', 'x|w', '|xtTitle', 'tTi|tle*x', 'tTitle|*w', 'tTitle*|x'])
    expect(() => parse(scf + tail.replace('|', gap)), tail).toThrow(/go on after a space or a line break/);
});

test.each([' Enjoy it.', '\nHave fun', '\n\nR1C1 is the way in', ' (by A. Setter)'])(
  'a link may be followed by %j',
  (words) => {
    expect(fileOf(ISS + ISS_RULES + words).rules).toEqual(fileOf(ISS + ISS_RULES).rules);
  },
);

test.each([' ', '\n'])('two links parted by %j are two puzzles', (gap) => {
  const [whole] = outcomes(ISS + ISS_RULES);
  expect(outcomes(ISS + ISS_RULES + gap + ISS + ISS_RULES.replaceAll('~', '%7E'))).toEqual([whole, whole]);
});

test.each([
  ['https://sudokupad.app/4FN8RN9LfN', /without fetching/],
  ['3x3k#12345', /seed/],
  [sclLink(' '.repeat(2 ** 20 + 1)), /1 MB/],
  [`${ISS}.Shape~4x6`, /"4x6"/],
])('link %# that holds no puzzle says why', (text, cause) => {
  expect(Array.from(readAll(text), ({ error }) => error?.message)).toEqual([expect.stringMatching(cause)]);
});
