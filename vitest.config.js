import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Vitest reads an import through a getter at every use, which slows the solvers. The source has no cycles to break. */
const importsAsConstants = {
  name: 'imports-as-constants',
  enforce: 'post',
  transform(code, id) {
    if (!/\/src\/(core|cube|sudoku|torus)\//.test(id) || id.includes('.test.')) return null;
    const asConstants = (_, names, path, at) =>
      `import * as imported${at} from ${path}; const ${names.replaceAll(' as ', ': ')} = imported${at};`;
    return { code: code.replace(/^import (\{[^}]*\}) from (["']\.[^"']*["']);/gm, asConstants), map: null };
  },
};

export default defineConfig({
  plugins: [importsAsConstants],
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
