import { mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { TableStore } from '../core/tables.js';
import { writeWholeFile } from './whole-file.js';

function cacheFolder(): string {
  const { GRIDWRIGHT_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (GRIDWRIGHT_CACHE) return GRIDWRIGHT_CACHE;
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, 'gridwright');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'gridwright', 'Cache');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'gridwright');
}

/** Search tables in the user's cache folder. A failure only means that a table is built again. */
export const tableCache: TableStore = {
  get(name) {
    try {
      return readFileSync(join(cacheFolder(), `${name}.table`));
    } catch {
      return undefined;
    }
  },
  set(name, bytes) {
    try {
      mkdirSync(cacheFolder(), { recursive: true });
      writeWholeFile(join(cacheFolder(), `${name}.table`), [bytes]);
      return true;
    } catch {
      return false;
    }
  },
};
