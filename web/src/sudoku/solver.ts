import type { Remote } from 'comlink';
import { reportFailure } from '../shell/notices.js';
import { Background } from '../work/background.js';
import type { Api } from './worker.js';

export const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export const solver = new Background<Api>(spawn);

/** The worker's answer, or undefined if it was cancelled or has failed, which is reported. */
export async function ask<Result>(
  label: string,
  call: (api: Remote<Api>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await solver.run(label, call);
  } catch (error) {
    reportFailure(`${label} failed`, error);
    return undefined;
  }
}
