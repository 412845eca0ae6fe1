import type { TableOptions } from '../core/tables.js';
import { tableCache } from '../node/table-cache.js';
import { showProgress } from './messages.js';

/** For a solver on the main thread: the user's cache, and a bar while it works. */
export const TABLES: TableOptions = { tables: tableCache, onProgress: showProgress };
