import type { TableOptions } from './tables.js';

/** Several jobs in a row as one run of progress, which never goes back. It is silent until a job reports. */
export class ProgressBar {
  readonly #options: TableOptions;
  readonly #total: number;
  #done = 0;
  #task: string | undefined;

  /** `total` is the sum of the jobs' weights. */
  constructor(options: TableOptions, total: number) {
    this.#options = options;
    this.#total = total;
  }

  /** Runs the next job. Its weight is in proportion to the time that it takes. */
  run<Result>(weight: number, job: (options: TableOptions) => Result): Result {
    const result = job({
      tables: this.#options.tables,
      onProgress: ({ task, done, total }) => {
        this.#task = task;
        this.#report(this.#done + Math.floor((weight * done) / total));
      },
    });
    this.#report((this.#done += weight));
    return result;
  }

  #report(done: number): void {
    if (this.#task !== undefined) this.#options.onProgress?.({ task: this.#task, done, total: this.#total });
  }
}
