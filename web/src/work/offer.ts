// The worker's side of `Background`.
import { expose } from 'comlink';
import type { Progress } from 'gridwright';
import { messageOf } from './message.js';

const REPORT_MILLISECONDS = 100;

let nextReport = 0;

/** Give this to the library as `onProgress`. */
export function onProgress(progress: Progress): void {
  if (performance.now() < nextReport) return;
  nextReport = performance.now() + REPORT_MILLISECONDS;
  postMessage({ progress });
}

/** Lets the page call these functions. Their arguments and results must be plain data. */
export function offer(api: Record<string, (...args: never[]) => unknown>): void {
  const guarded = Object.entries(api).map(([name, call]) => [
    name,
    async (...args: never[]): Promise<unknown> => {
      try {
        return await call(...args);
      } catch (error) {
        // Only an error's message crosses to the page, so its line goes into that.
        throw new Error(messageOf(error), { cause: error });
      }
    },
  ]);
  expose(Object.fromEntries(guarded));
}
