import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';

/** Enough that a worker is never idle while this thread is busy with a batch of its own. */
const BATCHES_PER_WORKER = 3;
/** How far the quick threads may run ahead of a slow batch. It bounds memory. */
const WAITING_PER_THREAD = 16;

export interface PoolOptions<Batch, Result> {
  /** Including this one. */
  readonly threads: number;
  /** A script that answers each message with one of its own, as `work` would here. */
  readonly workerFile: string;
  /** What a worker is sent for a batch. */
  readonly order: (batch: Batch) => unknown;
  readonly work: (batch: Batch) => Result;
  readonly deliver: (result: Result) => void;
  /** The error to throw when a worker has died. */
  readonly onDeath: (cause: Error) => Error;
}

/** A batch's place in the output. */
interface Slot<Result> {
  result?: Result;
}

/** Works through batches on several threads, and delivers the results in the order of the batches. */
export async function workInOrder<Batch, Result extends object>(
  batches: Iterable<Batch>,
  { threads, workerFile, order, work, deliver, onDeath }: PoolOptions<Batch, Result>,
): Promise<void> {
  const waiting: Slot<Result>[] = [];
  let death: Error | undefined;
  let wake = (): void => undefined;

  const die = (cause: Error): void => {
    death ??= cause;
    wake();
  };
  const workers = Array.from({ length: threads - 1 }, () => {
    // A result may name a file that the worker opened and that this thread closes.
    const thread = new Worker(workerFile, { trackUnmanagedFds: false });
    const owed: Slot<Result>[] = [];
    thread.on('message', (result: Result) => {
      owed.splice(0, 1)[0].result = result;
      wake();
    });
    thread.on('error', die).on('exit', (code) => {
      die(new Error(`it ended with code ${code}`));
    });
    return { thread, owed };
  });

  const start = (batch: Batch): Slot<Result> => {
    const { thread, owed } = workers.reduce((a, b) => (b.owed.length < a.owed.length ? b : a));
    if (owed.length === BATCHES_PER_WORKER) return { result: work(batch) };
    thread.postMessage(order(batch));
    return owed[owed.push({}) - 1];
  };
  const deliverDownTo = async (most: number): Promise<void> => {
    while (waiting.length > 0) {
      const [{ result }] = waiting;
      if (result) {
        waiting.shift();
        deliver(result);
      } else if (death) throw onDeath(death);
      else if (waiting.length <= most) return;
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  };

  try {
    for (const batch of batches) {
      waiting.push(start(batch));
      await nextTurn();
      await deliverDownTo(threads * WAITING_PER_THREAD);
    }
    await deliverDownTo(0);
  } finally {
    await Promise.all(workers.map(({ thread }) => thread.terminate()));
  }
}
