// Every game and draft, in IndexedDB. The page reads a copy in memory, so play goes on if that is full or blocked.
import { signal } from '@preact/signals';
import { createStore, getMany, promisifyRequest, values } from 'idb-keyval';
import * as v from 'valibot';
import { itemKeys, readJson, removeItem, reportUnstored, writeItem } from '../shell/storage.js';
import { type Edit, edited, EDITS, type Entry, type Fields, newId, withFields } from './entry.js';
import { RELEASE_KEYS, releaseEntries } from './migration.js';

type News = readonly (readonly [id: string, entry: Entry | undefined])[];

const TAB = newId();
export const JOURNAL = 'unstored.';

const database = createStore('gridwright.games', 'games');
const otherTabs = new BroadcastChannel('gridwright.games');

export const entries = signal<ReadonlyMap<string, Entry>>(new Map());

/** The edits that the database has not yet taken. One that fails is tried again with the next. */
const unstored = new Map<string, Edit>();
const laggards: (() => void)[] = [];
let lastUse = 0;
let hasAskedToPersist = false;

/** Never the same twice, so that the order of use is always known. */
export const now = (): number => (lastUse = Math.max(Date.now(), lastUse + 1));

function show(news: News): void {
  const next = new Map(entries.peek());
  for (const [id, entry] of news) {
    if (entry) next.set(id, entry);
    else next.delete(id);
  }
  entries.value = next;
}

/** What is stored gives way to this tab's own edits, until those are stored too. */
const hear = (news: News): void => show(news.filter(([id]) => !unstored.has(id)));

/** Tabs send each other only ids, since a message may come after the database has moved on. */
async function readAgain(ids: string[]): Promise<void> {
  const found = await getMany<Entry | undefined>(ids, database);
  hear(ids.map((id, at) => [id, found[at]]));
}

/** Adds an entry unless it is there already. */
const adding = (base: Entry): Edit => ({ base, fields: {} });

async function apply(store: IDBObjectStore, edits: readonly Edit[]): Promise<News> {
  const found = await Promise.all(
    edits.map(({ base }) => promisifyRequest(store.get(base.id) as IDBRequest<Entry | undefined>)),
  );
  const kept = edits.map((edit, at) => edited(found[at], edit));
  const news = edits.map(({ base }, at) => [base.id, kept[at].at(0)] as const);
  for (const [id, entry] of news) {
    if (entry) store.put(entry, id);
    else store.delete(id);
  }
  const copies = kept.flatMap((each) => each.slice(1));
  return copies.length > 0 ? [...news, ...(await apply(store, copies.map(adding)))] : news;
}

async function commit(store: IDBObjectStore, edits: readonly Edit[]): Promise<News> {
  const news = await apply(store, edits);
  await promisifyRequest(store.transaction);
  return news;
}

async function storeEdits(): Promise<boolean> {
  const edits = [...unstored.values()];
  if (edits.length === 0) return true;
  try {
    const news = await database('readwrite', (store) => commit(store, edits));
    for (const edit of edits) if (unstored.get(edit.base.id) === edit) unstored.delete(edit.base.id);
    if (unstored.size === 0) removeItem(JOURNAL + TAB);
    otherTabs.postMessage(news.map(([id]) => id));
    hear(news);
    return true;
  } catch (error) {
    reportUnstored(error);
    return false;
  }
}

/** Says whether every edit so far is in the database. */
let storing = Promise.resolve(true);

function queue(edits: readonly Edit[]): void {
  const news = edits.map(({ base, fields }): News[number] => {
    const earlier = unstored.get(base.id);
    const both = fields && earlier?.fields && { ...earlier, fields: withFields(earlier.fields, fields) };
    unstored.set(base.id, both ?? { base, fields });
    return [base.id, fields ? withFields(base, fields) : undefined];
  });
  storing = storing.then(storeEdits);
  show(news);
}

/** Changes an entry, or adds it if it is not there. */
export function keep(base: Entry, fields: Fields = {}): void {
  queue([{ base, fields: fields.text === undefined ? fields : { ...fields, used: now(), writer: TAB } }]);
  // Firefox asks the player, so this waits until there is something to lose. WebKitGTK, and plain HTTP, cannot ask.
  if (fields.isSpare === false && !hasAskedToPersist && 'storage' in navigator) {
    hasAskedToPersist = true;
    void navigator.storage.persist();
  }
}

export const addAll = (added: readonly Entry[]): void => queue(added.map(adding));

export const remove = (base: Entry): void => queue([{ base, fields: null }]);

/** For what is kept only now and then, such as a running clock. */
export function onCatchUp(listener: () => void): void {
  laggards.push(listener);
}

/** Brings the entries up to this moment. */
export function catchUp(): void {
  for (const listener of laggards) listener();
}

/** A closing page cannot wait for the database, so it leaves its last edits in local storage for the next visit. */
function leave(): void {
  catchUp();
  if (unstored.size > 0) writeItem(JOURNAL + TAB, JSON.stringify([...unstored.values()]));
}

/** Call once, before any puzzle's screen is loaded. */
export async function openShelf(): Promise<void> {
  otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => void readAgain(data).catch(reportUnstored);
  // The player may be going on with this game in another window.
  addEventListener('blur', catchUp);
  addEventListener('pagehide', leave);
  document.addEventListener('visibilitychange', leave);
  try {
    show((await values<Entry>(database)).map((entry) => [entry.id, entry]));
  } catch (error) {
    reportUnstored(error);
  }
  // One that cannot be read is left as it is.
  const journals = itemKeys().filter((key) => key.startsWith(JOURNAL) && v.is(EDITS, readJson(key)));
  const released = itemKeys().filter((key) => RELEASE_KEYS.test(key));
  addAll(releaseEntries(released, now).filter(({ id }) => !entries.peek().has(id)));
  for (const key of journals) {
    // Another tab may have taken it meanwhile.
    queue((readJson(key) ?? []) as Edit[]);
    await storing;
  }
  if (await storing) [...journals, ...released].forEach(removeItem);
  else if (writeItem(JOURNAL + TAB, JSON.stringify([...unstored.values()]))) journals.forEach(removeItem);
}
