// What the solver needs for one shape of board. Only the weights are slow to make, so only they are stored.
import { tableFor, type TableOptions } from '../../../core/tables.js';
import { Grid } from './grid.js';
import { learnWeights } from './learn.js';
import { pairKindsOf } from './pairs.js';
import { Scorer } from './scorer.js';
import { ThreeCycles } from './three-cycles.js';

export interface Tables {
  readonly grid: Grid;
  readonly scorer: Scorer;
  readonly cycles: ThreeCycles;
}

const weightsByName = new Map<string, Uint8Array>();
/** A scorer takes 8 bytes times the cube of the number of tiles, so only the latest is kept. */
let latest: Tables | undefined;

export function tablesFor(rows: number, columns: number, options: TableOptions): Tables {
  if (latest?.grid.rows === rows && latest.grid.columns === columns) return latest;
  const grid = new Grid(rows, columns);
  const kinds = pairKindsOf(grid);
  const name = `torus-pairs-${rows}x${columns}-v2`;
  const bytes =
    weightsByName.get(name) ??
    tableFor(
      name,
      options.tables,
      () => new Uint8Array(learnWeights(grid, kinds, options.onProgress).buffer),
    );
  weightsByName.set(name, bytes);
  const weights = new Int16Array(bytes.buffer, bytes.byteOffset, kinds.count);
  latest = { grid, scorer: new Scorer(grid, kinds, weights), cycles: new ThreeCycles(grid) };
  return latest;
}
