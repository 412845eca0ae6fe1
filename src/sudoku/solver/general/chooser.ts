import { bitCount } from '../../../core/bits.js';
import type { Random } from '../../../core/random.js';
import { ifSingle, isSingle } from './domains.js';
import type { Plan } from './plan.js';

// What one contradiction adds to scores. The last two are shared out.
const FOR_THE_GUESS = 2;
const FOR_THE_CULPRITS = 1;
const FOR_THE_FORCED = 3;
/** What is left of a score after each later contradiction. */
const DECAY = 0.997;
const RESCALE_AT = 1e100;

/** Chooses what to guess: where recent contradictions have gathered, and few values are left. */
export class Chooser {
  /** The value that {@link choose} says to try first, as a mask. */
  value = 0;
  private readonly variables: readonly number[];
  private readonly houses: Plan['houses'];
  private readonly firstScores: Float64Array;
  private readonly scores: Float64Array;
  private readonly forced: Int32Array;
  /** Growing what each contradiction adds is cheaper than shrinking every score. */
  private scale = 1;

  constructor({ masks, peers, arcs, sums, propagators, houses }: Plan) {
    this.variables = [...peers.keys(), ...sums];
    this.houses = houses;
    this.forced = new Int32Array(this.variables.length + 1);
    // Before any contradiction, the variables in many small constraints come first.
    const scores = new Float64Array(masks.length);
    for (const { variables } of propagators)
      for (const variable of variables) scores[variable] += 1 / variables.length;
    for (let cell = 0; cell < peers.length; cell++)
      scores[cell] += peers[cell].length / 40 + arcs[cell].length / 4;
    this.firstScores = scores;
    this.scores = scores.slice();
  }

  /** Forgets all contradictions, or takes over what the chooser of a smaller plan has learnt. */
  reset(earlier?: Chooser): void {
    this.scores.set(this.firstScores);
    if (earlier) this.scores.set(earlier.scores);
    this.scale = earlier?.scale ?? 1;
  }

  /** Notes a contradiction among `culprits`, met when a guess had taken the masks from `before` to `after`. */
  blame(guessed: number, culprits: readonly number[], before: Int32Array, after: Int32Array): void {
    const { scores, variables, forced, scale } = this;
    scores[guessed] += FOR_THE_GUESS * scale;
    for (const culprit of culprits) scores[culprit] += (FOR_THE_CULPRITS * scale) / culprits.length;
    let count = 0;
    for (const variable of variables) {
      forced[count] = variable;
      count += (-ifSingle(after[variable]) & (after[variable] - before[variable])) >>> 31;
    }
    for (let at = 0; at < count; at++) scores[forced[at]] += (FOR_THE_FORCED * scale) / count;

    this.scale /= DECAY;
    if (this.scale < RESCALE_AT) return;
    for (const variable of variables) scores[variable] /= this.scale;
    this.scale = 1;
  }

  /** The variable to guess at, or −1 if all are fixed. */
  choose(masks: Int32Array, random: Random | undefined): number {
    const { variables, scores } = this;
    let best = -1;
    let bestScore = -1;
    for (const variable of variables) {
      const mask = masks[variable];
      if (isSingle(mask)) continue;
      const score = scores[variable] / (bitCount(mask) - 1);
      if (score <= bestScore) continue;
      best = variable;
      bestScore = score;
    }
    if (best < 0) return best;
    let values = masks[best];
    const count = bitCount(values);
    for (let skip = random?.below(count) ?? 0; skip > 0; skip--) values &= values - 1;
    this.value = values & -values;
    // A random search that has met no contradiction is only filling a grid, and any guess will do.
    const isFilling = random !== undefined && this.scale === 1;
    return count > 2 && !isFilling ? this.twoPlaces(masks, best, bestScore) : best;
  }

  /** Looks for a digit with two places in a house, whose cells' scores together beat the best so far. */
  private twoPlaces(masks: Int32Array, best: number, bestScore: number): number {
    const { scores } = this;
    for (const cells of this.houses) {
      let once = 0;
      let twice = 0;
      let more = 0;
      for (const cell of cells) {
        more |= twice & masks[cell];
        twice |= once & masks[cell];
        once |= masks[cell];
      }
      for (let rest = twice & ~more; rest !== 0; rest &= rest - 1) {
        const digit = rest & -rest;
        let at = 0;
        while ((masks[cells[at]] & digit) === 0) at++;
        const one = cells[at++];
        while ((masks[cells[at]] & digit) === 0) at++;
        const other = cells[at];
        if (scores[one] + scores[other] <= bestScore) continue;
        bestScore = scores[one] + scores[other];
        best = scores[other] > scores[one] ? other : one;
        this.value = digit;
      }
    }
    return best;
  }
}
