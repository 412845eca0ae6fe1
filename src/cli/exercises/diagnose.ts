// Why a program failed: the usual slip that gives its result, and the fewest commands that show the fault.
import { lazy } from '../../core/lazy.js';
import { attempt, type Failure, type Trial } from './attempt.js';
import type { KnownCase } from './cases.js';
import { compare } from './compare.js';
import { answerIfAny, type Exercise, type Script, type Slip } from './exercise.js';
import { fewest } from './fewest.js';

/** Counted in runs and not in seconds, so that every machine gives the same report. A run to a limit is slow. */
const MOST_RUNS = { wrong: 150, crash: 150, limit: 12 };
/** Among commands that repeat, most selections have been run already. */
const MOST_SELECTIONS = 10_000;

/** A case that expects our own answer, and how the program failed it. */
export type Failed<Start, Command> = KnownCase<Start, Command> & { readonly failure: Failure };

function gives<Start, Command>(
  { form }: Exercise<Start, Command>,
  source: Pick<Slip<Start, Command>, 'answer'>,
  script: Script<Start, Command>,
  result: string | undefined,
): boolean {
  if (result === undefined) return false;
  const answer = answerIfAny(source, script);
  return answer !== undefined && !compare(form, answer, result);
}

/**
 * What names the slip behind a failure. On a small case several give the same result, so the other cases decide:
 * a slip that would fail one that passed is never named, and of the rest the one that explains most comes first.
 */
export function slipFinder<Start, Command>(
  exercise: Exercise<Start, Command>,
  passed: readonly KnownCase<Start, Command>[],
  failed: readonly Failed<Start, Command>[],
): (one: Failed<Start, Command>) => Slip<Start, Command> | undefined {
  // A command that did nothing looks like many slips.
  const explains = (slip: Slip<Start, Command>, { script, failure }: Failed<Start, Command>): boolean =>
    gives(exercise, slip, script, failure.result) &&
    !gives(exercise, exercise, { ...script, commands: [] }, failure.result);
  const likeliest = lazy(() =>
    exercise.slips
      .filter((slip) => passed.every(({ script, expected }) => gives(exercise, slip, script, expected)))
      .map((slip) => ({ slip, explained: failed.filter((one) => explains(slip, one)) }))
      .sort((a, b) => b.explained.length - a.explained.length),
  );
  // Only a shrunk case is new, and has to be replayed.
  return (one) =>
    likeliest().find(({ slip, explained }) =>
      failed.includes(one) ? explained.includes(one) : explains(slip, one),
    )?.slip;
}

/** The fewest commands of a case that are found to fail in the same way. */
export async function shrink<Start, Command>(
  trial: Trial<Start, Command>,
  whole: Failed<Start, Command>,
): Promise<Failed<Start, Command>> {
  const { exercise } = trial;
  const { kind } = whole.failure;
  const search = fewest(whole.script.commands);
  const tried = new Set<string>();
  let least = whole;
  for (let next = search.next(), left = MOST_SELECTIONS; !next.done && left > 0; left--) {
    const [before, key] = [least, JSON.stringify(next.value)];
    if (!tried.has(key)) {
      const script = { ...whole.script, commands: next.value };
      const smaller = { ...whole, script, expected: exercise.answer(script), files: exercise.write(script) };
      const failure = await attempt(trial, smaller);
      if (failure?.kind === kind) least = { ...smaller, failure };
      else if (failure?.kind === 'limit') break;
      if (tried.add(key).size === MOST_RUNS[kind]) break;
    }
    next = search.next(least !== before);
  }
  return least;
}
