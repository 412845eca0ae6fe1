// The part of `cube solve` that proves: --optimal, and what bounds its search.
import type { CrewOptions } from '../../../core/crew.js';
import { InputError } from '../../../core/input-error.js';
import { lazy } from '../../../core/lazy.js';
import { counted, megabytes } from '../../../core/text/wording.js';
import {
  METRICS,
  MOST_BUDGET,
  type ProofOptions,
  type ProofProgress,
  SIZES,
} from '../../../cube/solver/optimal/options.js';
import { catchInterrupt } from '../../../node/interrupt.js';
import { tellPerson } from '../../messages.js';
import type { TaskContext } from '../../task.js';
import type { Call, Options } from '../../verb.js';
import { builtFile } from '../../verb-files.js';

export const PROOF_OPTIONS = {
  optimal: { help: 'prove a shortest solution of a 3×3×3; Ctrl-C prints the best so far' },
  metric: { value: 'NAME', help: 'count a half turn as one move (face, the default) or as two (quarter)' },
  memory: { value: 'SIZE', help: 'the most for a proof’s table: 32MB to 3GB (default: 512MB)' },
  budget: { value: 'N', help: 'give up a proof after about N tenths of a second of one core' },
} satisfies Options;

export type ProofSettings = Pick<ProofOptions, 'optimal' | 'metric' | 'memory' | 'budget'>;

/** A search shorter than this does not list its solutions on the way. */
const QUIET_MILLISECONDS = 1000;

function memoryOption(call: Call): number | undefined {
  const text = call.text('memory');
  if (text === undefined) return undefined;
  const [, number, unit = ''] = /^(\d+(?:\.\d+)?) ?([MG])(?:i?B)?$/i.exec(text) ?? [];
  const bytes = Math.floor(Number(number) * (unit.toUpperCase() === 'G' ? 2 ** 30 : 2 ** 20));
  if (bytes >= SIZES[0].memory) return bytes;
  throw call.badValue(
    'memory',
    `a size with its unit, such as 512MB or 3GB, of at least ${megabytes(SIZES[0].memory)}`,
  );
}

export function proofSettings(call: Call): ProofSettings {
  for (const name of Object.keys(PROOF_OPTIONS)) call.allowOneOf('goal', 'method', name);
  const settings = {
    optimal: call.has('optimal'),
    metric: call.choice('metric', METRICS),
    memory: memoryOption(call),
    budget: call.number('budget', 1, MOST_BUDGET),
  };
  const stray = Object.keys(PROOF_OPTIONS).find((name) => call.has(name));
  if (stray && !settings.optimal && !call.has('max-length'))
    throw new InputError('syntax', `--${stray} needs --optimal or --max-length; expected one of them`);
  return settings;
}

/** Whether cubes are likely to need the exhaustive search. They then take turns, with every core and one table. */
export const takesAllCores = ({ optimal, metric }: ProofSettings, maxLength: number | undefined): boolean =>
  optimal === true || metric === 'quarter' || maxLength === 17 || maxLength === 18;

/** Draws the bar, and above it gives a person each better solution of one cube, which the bar has no room for. */
function showingBest({ onProgress }: TaskContext): (progress: ProofProgress) => void {
  const quietUntil = performance.now() + QUIET_MILLISECONDS;
  let shown = Infinity;
  return (progress) => {
    const { best } = progress;
    if (best && best.length < shown && performance.now() > quietUntil) {
      tellPerson(`Best so far, ${best.length} moves: ${best.solution}`);
      shown = best.length;
    }
    onProgress?.(progress);
  };
}

const interrupt = lazy(() => catchInterrupt(builtFile('lookout.cjs')));

/** The options for one cube. After Ctrl-C, each cube that is left gets its first solution. */
export const proofOptions = (settings: ProofSettings, context: TaskContext): ProofOptions & CrewOptions => ({
  tables: context.tables,
  crew: context.crew,
  onProgress: settings.optimal ? showingBest(context) : context.onProgress,
  signal: settings.optimal ? interrupt() : undefined,
  ...settings,
});

export const unproved = (atLeast: number): string =>
  `the search stopped before proving this the shortest; no solution is shorter than ${counted(atLeast, 'move')}`;
