import fc from 'fast-check';
import { InputError } from '../../src/core/input-error.js';

/** Feeds a reader damaged copies of good samples. It may return or throw `InputError`, and nothing else. */
export function fuzz(read, samples) {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom('', '\n', ' ', '0', '-1', '99999999999999999999', '/', '"', '#', ','),
    fc.constantFrom(...samples.flatMap((sample) => sample.split(/\s+/))),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), piece), { maxLength: 5 });
  const property = fc.property(fc.constantFrom(...samples), edits, (text, changes) => {
    for (const [place, length, insert] of changes) {
      const at = place % (text.length + 1);
      text = text.slice(0, at) + insert + text.slice(at + length);
    }
    try {
      read(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  fc.assert(property, { numRuns: Number(process.env.GRIDWRIGHT_FUZZ_RUNS ?? 1000) });
}

/** The `InputError` that a call throws. */
export function faultOf(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('expected an InputError');
}
