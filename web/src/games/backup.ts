// Everything that the page keeps, as one file. Importing one only ever adds.
import * as v from 'valibot';
import { BEST_TIMES } from '../game/attempt.js';
import { ENTRY, type Entry } from '../game/entry.js';
import { download } from '../game/files.js';
import { hashOf } from '../game/hash.js';
import { RELEASE_KEYS } from '../game/migration.js';
import { addAll, catchUp, entries, JOURNAL } from '../game/shelf.js';
import { PUZZLES } from '../shell/puzzles.js';
import { itemKeys, parseJson, readJson, replaceItem } from '../shell/storage.js';
import { counted } from '../ui/words.js';
import { TRAINER_TIMES } from '../cube/train/times.js';

const FORMAT = 'gridwright-games';
const VERSION = 1;

const BACKUP = v.object({
  games: v.array(ENTRY),
  items: v.looseObject({
    ...v.entriesFromList(['sudoku.best', 'cube.best', 'torus.best'], v.optional(BEST_TIMES)),
    'cube.times': v.optional(TRAINER_TIMES),
  }),
});
type Backup = v.InferOutput<typeof BACKUP>;

/** The latest first. */
export const myGames = (): Entry[] =>
  [...entries.value.values()].filter(({ isSpare }) => !isSpare).sort((a, b) => b.used - a.used);

const isExported = (key: string): boolean => !key.startsWith(JOURNAL) && !RELEASE_KEYS.test(key);

export function exportAll(): void {
  catchUp();
  const games = myGames().map((entry) => ({ ...entry, writer: undefined, isSpare: undefined }));
  const items = Object.fromEntries(
    itemKeys()
      .filter(isExported)
      .map((key) => [key, readJson(key)]),
  );
  const file = JSON.stringify({ format: FORMAT, version: VERSION, games, items });
  download(`${FORMAT}.json`, [file, '\n'], 'application/json');
}

function read(text: string): Backup {
  const json = parseJson(text);
  const { format, version } = Object(json) as Record<string, unknown>;
  if (json === undefined && text.includes(FORMAT))
    throw new Error('it is damaged or cut short; expected the whole file');
  if (format !== FORMAT)
    throw new Error('it is not an export of My games; for one game or puzzle, choose Open');
  if (version !== VERSION)
    throw new Error('it is from another version of this page; update the page to import it');
  const found = v.safeParse(BACKUP, json, { abortEarly: true });
  if (found.success) return found.output;
  throw new Error(
    `it is damaged at "${v.getDotPath(found.issues[0]) ?? ''}"; expected the file as it was exported`,
  );
}

/** A game that has gone another way here is kept beside the file's. */
function addGames(games: readonly Entry[]): number {
  const here = entries.peek();
  const added = games
    .filter(({ id, text }) => here.get(id)?.text !== text)
    .map((game) => (here.has(game.id) ? { ...game, id: `${game.id} ${hashOf(game.text)}` } : game))
    .filter(({ id }) => !here.has(id));
  addAll(added);
  return added.length;
}

function addTrainerTimes(times: v.InferOutput<typeof TRAINER_TIMES>): number {
  const here = v.parse(v.fallback(TRAINER_TIMES, []), readJson('cube.times'));
  const dates = new Set(here.map(({ date }) => date));
  const added = times.filter(({ date }) => !dates.has(date));
  replaceItem('cube.times', JSON.stringify([...here, ...added].sort((a, b) => a.date.localeCompare(b.date))));
  return added.length;
}

function addBestTimes(key: string, times: Record<string, number>): void {
  const here = v.parse(v.fallback(BEST_TIMES, {}), readJson(key));
  const slowestFirst = [...Object.entries(here), ...Object.entries(times)].sort(([, a], [, b]) => b - a);
  replaceItem(key, JSON.stringify(Object.fromEntries(slowestFirst)));
}

/** Says what was added. Throws, changing nothing, if any part of the file cannot be used. */
export function importAll(text: string): string {
  const { games, items } = read(text);
  const added = [
    counted(addGames(games), 'game'),
    counted(addTrainerTimes(items['cube.times'] ?? []), 'trainer time'),
  ];
  for (const puzzle of PUZZLES) addBestTimes(`${puzzle}.best`, items[`${puzzle}.best`] ?? {});
  for (const [key, value] of Object.entries(items))
    if (isExported(key) && readJson(key) === undefined) replaceItem(key, JSON.stringify(value));
  return `Added ${added.join(' and ')}. Nothing was replaced.`;
}
