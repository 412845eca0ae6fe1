const SLICE_MILLISECONDS = 25;

/** For long work that cannot go to a worker: makes the calls in order, and lets the page respond now and then. */
export async function repeatInSlices(times: number, call: (at: number) => unknown): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MILLISECONDS;
  for (let at = 0; at < times; at++) {
    call(at);
    if (performance.now() < sliceEnd) continue;
    await new Promise((resume) => setTimeout(resume));
    sliceEnd = performance.now() + SLICE_MILLISECONDS;
  }
}
