// Runs the library's long calls in a worker. They never yield, so cancelling ends the worker.
import { signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import type { Progress } from 'gridwright';

interface Activity {
  readonly label: string;
  readonly progress?: Progress;
  readonly cancel: () => void;
}

/** The one call that is running, if any. */
export const activity = signal<Activity | undefined>();

export class Background<Api> {
  readonly #spawn: () => Worker;
  #running: { readonly worker: Worker; readonly api: Remote<Api> } | undefined;

  /** The worker's file calls `offer`. It is loaded on first use. */
  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  /** Cancels any earlier call. The result is undefined if this one is cancelled, and a failure is thrown. */
  run<Result>(label: string, call: (api: Remote<Api>) => Promise<Result>): Promise<Result | undefined> {
    activity.peek()?.cancel();
    const { worker, api } = (this.#running ??= this.#start());
    return new Promise((resolve, reject) => {
      const finish = (): void => {
        if (activity.peek()?.cancel === cancel) activity.value = undefined;
      };
      const cancel = (): void => {
        worker.terminate();
        this.#running = undefined;
        finish();
        resolve(undefined);
      };
      worker.onerror = () => {
        reject(new Error('the background worker stopped; try again, or reload the page'));
        cancel();
      };
      worker.onmessage = ({ data: { progress } }: MessageEvent<{ progress?: Progress }>) => {
        if (progress && activity.peek()?.cancel === cancel) activity.value = { label, progress, cancel };
      };
      activity.value = { label, cancel };
      call(api).finally(finish).then(resolve, reject);
    });
  }

  #start(): { worker: Worker; api: Remote<Api> } {
    const worker = this.#spawn();
    return { worker, api: wrap<Api>(worker) };
  }
}
