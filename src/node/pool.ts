import { setImmediate as nextTurn } from 'node:timers/promises';

/** Enough that a worker is never idle while this thread is busy with a batch of its own. */
const BATCHES_PER_WORKER = 3;
/** How far the quick threads may run ahead of a slow batch. It bounds memory. */
const WAITING_PER_THREAD = 16;

export interface PoolOptions<Batch, Result> {
  /** Including this one. */
  readonly threads: number;
  /** A module whose export `work` does on a worker what `work` does here. */
  readonly workerFile: string;
  /** What a worker is sent for a batch. */
  readonly order: (batch: Batch) => unknown;
  readonly work: (batch: Batch) => Result;
  readonly deliver: (result: Result) => void;
}

/** Works through batches on several threads, and delivers the results in the order of the batches. */
export async function workInOrder<Batch, Result>(
  batches: Iterable<Batch>,
  { threads, workerFile, order, work, deliver }: PoolOptions<Batch, Result>,
): Promise<void> {
  const { Tinypool } = await import('tinypool');
  const workers = threads - 1;
  const pool = new Tinypool({
    filename: workerFile,
    name: 'work',
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: BATCHES_PER_WORKER,
  });
  const waiting: { result: Promise<Result>; settled: boolean }[] = [];
  let withWorkers = 0;

  const send = (batch: Batch): void => {
    const slot = { result: pool.run(order(batch)) as Promise<Result>, settled: false };
    const settle = (): void => {
      slot.settled = true;
      withWorkers--;
    };
    withWorkers++;
    slot.result.then(settle, settle);
    waiting.push(slot);
  };
  const deliverDownTo = async (most: number): Promise<void> => {
    while (waiting.length > most || waiting.at(0)?.settled) {
      const [{ result }] = waiting.splice(0, 1);
      deliver(await result);
    }
  };

  try {
    for (const batch of batches) {
      if (withWorkers < workers * BATCHES_PER_WORKER) send(batch);
      else waiting.push({ result: Promise.resolve(work(batch)), settled: true });
      await nextTurn();
      await deliverDownTo(threads * WAITING_PER_THREAD);
    }
    await deliverDownTo(0);
  } finally {
    await pool.destroy();
  }
}
