import type { Entry } from '../core/text/lines.js';
import { answerFeeds, BATCH_OPTIONS, type Job } from './batch.js';
import { SEED_OPTION, seedOf } from './seed.js';
import type { Call, ExitCode, Options } from './verb.js';

export const GENERATE_OPTIONS = {
  count: { value: 'K', help: 'how many to make (default: 1)' },
  ...SEED_OPTION,
  shard: { value: 'I/N', help: 'make only part I of N; the parts joined in order equal the whole' },
  ...BATCH_OPTIONS,
} satisfies Options;

/** The indices from `first` up to but not including `end`. */
function shardOf(call: Call): { first: number; end: number } {
  const count = BigInt(call.number('count', 0) ?? 1);
  const [part, parts] = /^(\d+)\/(\d+)$/
    .exec(call.text('shard') ?? '1/1')
    ?.slice(1)
    .map(BigInt) ?? [0n, 0n];
  if (part < 1 || part > parts) throw call.badValue('shard', 'I/N with I from 1 to N, such as 2/8');
  return { first: Number((count * (part - 1n)) / parts), end: Number((count * part) / parts) };
}

/**
 * Makes the call's share of the puzzles. The task's items are their indices, and its settings gain the seed.
 * Shards are joined as they are, so an answer that needs an empty line before it must print that itself.
 */
export function generateAll<Settings>(
  call: Call,
  { task, settings }: { task: Job<number, Settings & { seed: string }>['task']; settings: Settings },
): Promise<ExitCode> {
  const { first, end } = shardOf(call);
  function* indices(): Generator<Entry<number>> {
    for (let index = first; index < end; index++) yield { line: index + 1, value: index };
  }
  return answerFeeds(
    call,
    { task, settings: { ...settings, seed: seedOf(call) } },
    [{ entries: indices() }],
    end - first,
  );
}
