// Solves a puzzle with the easier techniques alone, watching for the steps that a request wants.
import { Candidates } from '../techniques/candidates.js';
import { applyFinding, type Finding, type Technique } from '../techniques/technique.js';
import type { Trial } from './search.js';

export interface Quarry {
  /** What the solver may use, in the order that it tries them. */
  readonly allowed: readonly Technique[];
  /** The techniques that give wanted steps. */
  readonly sought: readonly Technique[];
  readonly isWanted: (finding: Finding) => boolean;
}

export interface Sighting extends Omit<Trial, 'fits'> {
  readonly usesWanted: boolean;
}

/** Steps below this rating come too thick and fast to look behind each one. */
const POINTING = 26;
const USED = 1e6;

/** What one search with a technique costs. The dearer ones are all high on the scale. */
export function workOf(rating: number): number {
  if (rating < POINTING) return 3;
  if (rating < 50) return 15;
  if (rating < 65) return 60;
  if (rating < 75) return 400;
  return rating < 85 ? 2000 : 10_000;
}

/**
 * A puzzle is near if a sought technique would work at some point, and the nearer, the harder the step that
 * gets in before it. Failing that, hard steps are good signs: they mean a crowded grid with few easy ways on.
 */
export function scout(clues: Uint8Array, { allowed, sought, isWanted }: Quarry): Sighting {
  const grid = new Candidates(clues);
  let [work, hardest, hardestAhead] = [0, 0, 0];
  let usesWanted = false;
  const firstFinding = (techniques: readonly Technique[]): Finding | undefined => {
    for (const technique of techniques) {
      work += workOf(technique.rating);
      for (const finding of technique.find(grid)) return finding;
    }
    return undefined;
  };
  while (!grid.isFull) {
    const finding = firstFinding(allowed);
    if (!finding) break;
    usesWanted ||= isWanted(finding);
    const isWorthALook = !usesWanted && finding.rating >= POINTING && finding.rating > hardestAhead;
    if (isWorthALook && firstFinding(sought)) hardestAhead = finding.rating;
    hardest = Math.max(hardest, finding.rating);
    applyFinding(grid, finding);
  }
  const nearness = usesWanted ? USED : hardestAhead > 0 ? 100 + hardestAhead : Math.min(hardest, 40);
  return { usesWanted, nearness, isTooHard: usesWanted && !grid.isFull, work };
}
