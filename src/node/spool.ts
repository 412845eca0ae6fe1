// Output that must wait for its turn: in memory while it is short, and then on disk.
import { closeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readChunks, writeAll } from './descriptors.js';
import { onFile } from './file-error.js';
import { openNameless, type Sink } from './whole-file.js';

const HELD_IN_MEMORY = 2 ** 20;

/** Plain data, so that a worker can fill it and post it. As bytes it is no work for the garbage collector. */
export interface Spool {
  readonly held: Uint8Array[];
  heldBytes: number;
  /** The file that has the rest, or `null` if none can be made. */
  overflow?: number | null;
}

export const emptySpool = (): Spool => ({ held: [], heldBytes: 0 });

function openOverflow(): number | null {
  try {
    return openNameless(join(tmpdir(), 'output'));
  } catch {
    // With no temporary folder, as in a read-only container, memory has to do.
    return null;
  }
}

export function addTo(spool: Spool, data: string | Uint8Array): void {
  if (spool.overflow === undefined && spool.heldBytes > HELD_IN_MEMORY) spool.overflow = openOverflow();
  const { overflow } = spool;
  if (typeof overflow === 'number') {
    onFile(tmpdir(), 'written', () => {
      writeAll(overflow, data);
    });
  } else {
    const bytes = Buffer.from(data);
    spool.held.push(bytes);
    spool.heldBytes += bytes.length;
  }
}

/** Everything that was added. A spool can be drained once. */
export function* drain({ held, overflow }: Spool): Generator<Uint8Array> {
  yield* held;
  if (typeof overflow !== 'number') return;
  // A terminal may still be writing one chunk when the next is read.
  for (const chunk of readChunks(overflow, 0)) yield chunk.slice();
  closeSync(overflow);
}

/** Passes nothing on until `close`. */
export function holdBack(sink: Sink): Sink {
  const spool = emptySpool();
  return {
    write(data) {
      addTo(spool, data);
    },
    close() {
      for (const bytes of drain(spool)) sink.write(bytes);
      sink.close();
    },
  };
}
