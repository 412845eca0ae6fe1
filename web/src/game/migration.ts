// What the first release kept in local storage, as entries of the shelf.
import type { PuzzleName } from 'gridwright';
import * as v from 'valibot';
import { parseJson, readItem, readJson } from '../shell/storage.js';
import type { Entry, Kind } from './entry.js';
import { hashOf } from './hash.js';

/** Settings, best times and the trainer's times stay where they are. */
export const RELEASE_KEYS =
  /^\w+\.(game|previous|unreadable\.\d+|draft|setter|painted|grade|scramble|solution|lesson|attempts)$/;

/** Those that were in view come last, and so count as the latest. */
const KINDS: readonly (readonly [part: string, kind: Kind])[] = [
  ['unreadable', 'game'],
  ['previous', 'game'],
  ['game', 'game'],
  ['draft', 'typing'],
  ['painted', 'painting'],
  ['setter', 'setting'],
];

/** The release stored a draft even with nothing in it. */
const BLANK: Partial<Record<Kind, RegExp>> = {
  typing: /^\D*$/,
  painting: /^"(?:\.+|(\.+)W\1\1R\1\1G\1\1Y\1\1O\1\1B\1)"$/,
};

const ATTEMPTS = v.array(v.looseObject({ start: v.string(), isScramble: v.boolean() }));

function torusNotes(saved: string): Entry['notes'] {
  const attempts = readJson('torus.attempts');
  if (!v.is(ATTEMPTS, attempts)) return {};
  const found = attempts.find(({ start }) => saved.includes(JSON.stringify(start)));
  if (!found) return {};
  const rows = found.start.split('/');
  const contest = found.isScramble ? `${rows.length}×${rows[0].split(' ').length}` : undefined;
  return { attempt: { ...found, contest }, solution: found.solution };
}

/** Each of these notes names the game that it is about, so any game may carry it. */
const notesNamed = (puzzle: PuzzleName, ...names: string[]): Entry['notes'] =>
  Object.fromEntries(names.map((name) => [name, readJson(`${puzzle}.${name}`)]));

const NOTES: Readonly<Record<PuzzleName, (saved: string) => Entry['notes']>> = {
  sudoku: () => notesNamed('sudoku', 'grade'),
  cube: () => ({
    ...notesNamed('cube', 'scramble', 'solution'),
    // The release had its own name for the state at which a stage was begun.
    lesson: parseJson(readItem('cube.lesson')?.replaceAll('"facelets":', '"state":')),
  }),
  torus: torusNotes,
};

/** The same text always gets the same id, so two tabs that migrate at once make one entry. */
export function releaseEntries(keys: readonly string[], now: () => number): Entry[] {
  return KINDS.flatMap(([part, kind]) =>
    keys.flatMap((key): Entry[] => {
      const [puzzle, named] = key.split('.') as [PuzzleName, string];
      const text = readItem(key);
      if (named !== part || text === undefined || !(puzzle in NOTES)) return [];
      const notes = kind === 'game' ? NOTES[puzzle](text) : {};
      return [
        {
          id: `${key} ${hashOf(text)}`,
          puzzle,
          kind,
          text,
          notes,
          used: now(),
          isSpare: BLANK[kind]?.test(text),
        },
      ];
    }),
  );
}
