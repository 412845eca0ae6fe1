import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  openSync,
  realpathSync,
  renameSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { readChunks, writeAll } from './descriptors.js';
import { onFile } from './file-error.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `work` with a fresh name beside `path`. Nothing has that name afterwards, even after Ctrl-C. */
function withDraft<Result>(path: string, work: (draft: string) => Result): Result {
  const draft = join(dirname(path), `.gridwright-${process.pid}-${Math.random().toString(36).slice(2)}`);
  const ignore = (): void => undefined;
  for (const signal of SIGNALS) process.on(signal, ignore);
  try {
    return work(draft);
  } finally {
    if (existsSync(draft)) unlinkSync(draft);
    for (const signal of SIGNALS) process.off(signal, ignore);
  }
}

/** Replaces a file in one step, keeping its permissions and any link to it. */
export function writeWholeFile(path: string, pieces: Iterable<string | Uint8Array>): void {
  onFile(path, 'written', () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing) accessSync(path, constants.W_OK);
    const target = existing?.isFile() ? realpathSync(path) : path;
    const write = (file: string, replacing: boolean): void => {
      const descriptor = openSync(file, replacing ? 'wx' : 'w');
      try {
        if (replacing && existing) fchmodSync(descriptor, existing.mode);
        for (const piece of pieces) writeAll(descriptor, piece);
      } finally {
        closeSync(descriptor);
      }
    };
    if (existing && !existing.isFile()) write(path, false);
    else {
      withDraft(target, (draft) => {
        write(draft, true);
        renameSync(draft, target);
      });
    }
  });
}

/** Where output goes. Nothing is final until `close`. */
export interface Sink {
  write(data: string | Uint8Array): void;
  close(): void;
}

/**
 * A file without a name, which the system removes however the process ends. A signal handler could not do
 * that: it has to wait for a long solve to finish.
 */
export function openNameless(beside: string): number {
  return withDraft(beside, (draft) => openSync(draft, 'wx+', 0o600));
}

/** A file that appears whole on `close`, or not at all. */
export function openWholeFile(path: string): Sink {
  const existing = onFile(path, 'written', () => statSync(path, { throwIfNoEntry: false }));
  // Devices and pipes, such as /dev/null, cannot be replaced.
  const direct = existing !== undefined && !existing.isFile();
  const descriptor = onFile(path, 'written', () => {
    if (existing) accessSync(path, constants.W_OK);
    return direct ? openSync(path, 'w') : openNameless(path);
  });
  return {
    write(data) {
      onFile(path, 'written', () => {
        writeAll(descriptor, data);
      });
    },
    close() {
      if (!direct) writeWholeFile(path, readChunks(descriptor, 0));
      closeSync(descriptor);
    },
  };
}
