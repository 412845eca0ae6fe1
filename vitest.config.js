import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    maxWorkers: Math.min(availableParallelism(), 4),
    // Files that share a process share its search tables, which take seconds to build.
    isolate: false,
    // Only a guard against hangs: speed is measured by the benchmarks.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
