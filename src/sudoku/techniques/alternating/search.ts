import type { Claim, StrongLink } from './graph.js';

/** If `start` is false then `link.to` is true: strong links in a row, each weakly linked to the next. */
export interface Chain {
  readonly start: Claim;
  readonly link: StrongLink;
  readonly before: Chain | undefined;
  /** How many strong links it has. */
  readonly length: number;
  /** Whether it uses a link of the kind that is wanted. */
  readonly qualifies: boolean;
}

export function linksOf(chain: Chain): StrongLink[] {
  const links = [];
  for (let at: Chain | undefined = chain; at; at = at.before) links.push(at.link);
  return links.reverse();
}

function passesThrough(chain: Chain, claim: Claim): boolean {
  for (let at: Chain | undefined = chain; at; at = at.before)
    if (at.link.from === claim || at.link.to === claim) return true;
  return false;
}

/**
 * Chains of two or more strong links, one of them `wanted`, in batches of rising length. Between two ends only
 * the shortest are given. A chain meets no claim twice, except that it may end where it started.
 */
export function* chainsIn(
  claims: readonly Claim[],
  starts: readonly Claim[],
  wanted: (link: StrongLink) => boolean,
): Generator<Chain[]> {
  // By start, end and whether the chain qualifies: the length of the first chain found.
  const shortest = new Uint8Array(2 * claims.length * claims.length);
  const slotOf = (start: Claim, end: Claim, qualifies: boolean): number =>
    2 * (start.id * claims.length + end.id) + Number(qualifies);

  let frontier = starts.flatMap((start) =>
    start.strong.map((link): Chain => ({
      start,
      link,
      before: undefined,
      length: 1,
      qualifies: wanted(link),
    })),
  );
  for (let length = 2; frontier.length > 0; length++) {
    const next: Chain[] = [];
    const batch: Chain[] = [];
    for (const before of frontier) {
      const { start } = before;
      for (const denied of before.link.to.weak) {
        if (passesThrough(before, denied)) continue;
        for (const link of denied.strong) {
          const qualifies = before.qualifies || wanted(link);
          const slot = slotOf(start, link.to, qualifies);
          const isFirst = shortest[slot] === 0;
          // Loops of one length can remove different candidates, so a tie is given too, though not extended.
          if (!isFirst && shortest[slot] < length) continue;
          if (link.to !== start && passesThrough(before, link.to)) continue;
          shortest[slot] = length;
          const chain = { start, link, before, length, qualifies };
          if (qualifies) batch.push(chain);
          if (isFirst && link.to !== start) next.push(chain);
        }
      }
    }
    yield batch;
    frontier = next;
  }
}
