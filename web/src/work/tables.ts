// Search tables in IndexedDB. If it is full or blocked, they are only built again.
import type { TableStore } from 'gridwright';
import { createStore, entries, set } from 'idb-keyval';

const stores = new Map<string, Promise<TableStore>>();

async function open(puzzle: string): Promise<TableStore> {
  try {
    const database = createStore(`gridwright.${puzzle}.tables`, 'tables');
    // The library asks for tables synchronously, so all are read beforehand.
    const stored = new Map(await entries<string, Uint8Array>(database));
    return {
      get: (name) => stored.get(name),
      set: (name, bytes) => set(name, bytes, database).catch(() => undefined),
    };
  } catch {
    return new Map();
  }
}

export function tablesOf(puzzle: 'cube' | 'torus'): Promise<TableStore> {
  const store = stores.get(puzzle) ?? open(puzzle);
  stores.set(puzzle, store);
  return store;
}
