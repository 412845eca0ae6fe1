import fc from 'fast-check';

// Property tests repeat exactly, unless GRIDWRIGHT_TEST_SEED asks for other cases.
fc.configureGlobal({ seed: Number(process.env.GRIDWRIGHT_TEST_SEED ?? 1) });
