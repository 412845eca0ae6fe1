// The search for the fewest commands that still fail. It only proposes, and its caller runs the program.

/** Yields selections of the commands, in their order, and is told of each whether it still fails. */
type Search<Command, Result> = Generator<readonly Command[], Result, boolean>;

/** Takes out runs of commands, of half the length each time: Zeller and Hildebrandt's delta debugging. */
function* halving<Command>(commands: readonly Command[]): Search<Command, readonly Command[]> {
  let least = commands;
  for (let span = least.length; span > 0;) {
    const before = least;
    for (let end = least.length; end > 0; end -= span) {
      const fewer = least.toSpliced(Math.max(0, end - span), Math.min(span, end));
      if (yield fewer) least = fewer;
    }
    if (span > 1) span = Math.ceil(Math.min(span, least.length) / 2);
    else if (least === before) break;
  }
  return least;
}

function* selections<Command>(commands: readonly Command[], count: number): Generator<readonly Command[]> {
  if (count === 0) yield [];
  for (let last = count - 1; count > 0 && last < commands.length; last++)
    for (const rest of selections(commands.slice(0, last), count - 1)) yield [...rest, commands[last]];
}

/**
 * What halving can miss, likeliest first: commands that can only go together, such as a `set` and its `back`, and a
 * shorter failure in a part of the case that it threw away. The last resort is every shorter selection.
 */
function* shorter<Command>(
  least: readonly Command[],
  whole: readonly Command[],
): Generator<readonly Command[]> {
  for (let at = 0; at + 2 <= least.length; at++) yield least.toSpliced(at, 2);
  for (let count = 1; count < least.length; count++)
    for (let at = 0; at + count <= whole.length; at++) yield whole.slice(at, at + count);
  for (let count = 2; count < least.length; count++) yield* selections(whole, count);
}

/** Each selection is shorter than the last that failed. Left to its end, it has found the fewest there are. */
export function* fewest<Command>(whole: readonly Command[]): Search<Command, void> {
  for (let found: readonly Command[] | undefined = whole; found;) {
    const least: readonly Command[] = yield* halving(found);
    found = undefined;
    for (const selection of shorter(least, whole)) {
      if (!(yield selection)) continue;
      found = selection;
      break;
    }
  }
}
