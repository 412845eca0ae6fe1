// Beam search: of all the boards one shift beyond those in hand, keep the few that score lowest.
import { isOdd } from '../../../core/permutation.js';
import { Random } from '../../../core/random.js';
import { flipsParity, type Grid, type SlideIndex } from './grid.js';
import type { Scorer } from './scorer.js';

/** Scores are sorted to this many bits. */
const BUCKET_BITS = 12;
/** Boards are remembered by hash for about this many levels, so that the beam does not walk in circles. */
const LEVELS_REMEMBERED = 16;

/** The boards at one depth, lowest score first. */
class Level {
  count = 0;
  readonly offsets: Uint8Array;
  /** Relative to the score of the first board of the search. */
  readonly scores: Int32Array;
  readonly hashes: Int32Array;
  readonly misplaced: Uint16Array;
  readonly parities: Uint8Array;

  constructor(width: number, size: number) {
    this.offsets = new Uint8Array(width * size);
    this.scores = new Int32Array(width);
    this.hashes = new Int32Array(width);
    this.misplaced = new Uint16Array(width);
    this.parities = new Uint8Array(width);
  }
}

/** A child is its parent's rank in the level times the number of slides, plus the slide that makes it. */
export class Beam {
  readonly #scorer: Scorer;
  readonly #grid: Grid;
  readonly #width: number;
  /** A random word for each offset at each place. A board's hash is their exclusive or. */
  readonly #keys: Int32Array;
  readonly #seen: Int32Array;
  readonly #childScores: Int32Array;
  readonly #sortedChildren: Int32Array;
  readonly #bucketStarts = new Int32Array((1 << BUCKET_BITS) + 1);
  /** For each depth from 1, the children that were kept. */
  readonly #kept: Int32Array[] = [];
  #level: Level;
  #next: Level;

  constructor(scorer: Scorer, homes: Uint32Array, width: number) {
    const { grid } = scorer;
    const random = new Random('torus beam');
    this.#scorer = scorer;
    this.#grid = grid;
    this.#width = width;
    this.#keys = Int32Array.from(grid.between, () => random.next());
    this.#seen = new Int32Array(2 << (31 - Math.clz32(width * LEVELS_REMEMBERED)));
    this.#childScores = new Int32Array(width * grid.slides.length);
    this.#sortedChildren = new Int32Array(width * grid.slides.length);
    this.#next = new Level(width, grid.size);
    const level = (this.#level = new Level(width, grid.size));
    level.count = 1;
    level.parities[0] = Number(isOdd(homes));
    level.hashes[0] = random.next();
    homes.forEach((home, place) => {
      level.offsets[place] = grid.minus(home, place);
      if (home !== place) level.misplaced[0]++;
    });
  }

  get depth(): number {
    return this.#kept.length;
  }

  get lowestScore(): number {
    return this.#level.scores[0];
  }

  /** The board with the fewest misplaced tiles, where an odd board counts `oddPenalty` more. */
  closest(oddPenalty: number): { readonly rank: number; readonly misplaced: number } {
    const level = this.#level;
    let closest = { rank: 0, misplaced: Infinity };
    for (let rank = 0; rank < level.count; rank++) {
      const misplaced = level.misplaced[rank] + oddPenalty * level.parities[rank];
      if (misplaced < closest.misplaced) closest = { rank, misplaced };
    }
    return closest;
  }

  pathTo(rank: number): SlideIndex[] {
    const slides = this.#grid.slides.length;
    const path: SlideIndex[] = [];
    for (let depth = this.depth; depth > 0; depth--) {
      const child = this.#kept[depth - 1][rank];
      path.push(child % slides);
      rank = Math.floor(child / slides);
    }
    return path.reverse();
  }

  /** Goes one shift deeper, unless every board there has been seen before. */
  advance(): boolean {
    const { size, slides } = this.#grid;
    const [level, next] = [this.#level, this.#next];
    for (let rank = 0; rank < level.count; rank++) {
      this.#scorer.scoreSlides(
        level.offsets,
        rank * size,
        level.scores[rank],
        this.#childScores,
        rank * slides.length,
      );
    }
    const children = this.#sortChildren(level.count * slides.length);
    const kept = new Int32Array(this.#width);
    next.count = 0;
    for (let at = 0; at < children.length && next.count < kept.length; at++) {
      if (this.#keepIfNew(children[at])) kept[next.count++] = children[at];
    }
    if (next.count === 0) return false;
    this.#kept.push(kept);
    [this.#level, this.#next] = [next, level];
    return true;
  }

  /** A counting sort by score. */
  #sortChildren(count: number): Int32Array {
    const [scores, sorted, starts] = [this.#childScores, this.#sortedChildren, this.#bucketStarts];
    let [lowest, highest] = [scores[0], scores[0]];
    for (let child = 1; child < count; child++) {
      if (scores[child] < lowest) lowest = scores[child];
      if (scores[child] > highest) highest = scores[child];
    }
    const droppedBits = Math.max(0, 32 - Math.clz32(highest - lowest) - BUCKET_BITS);
    starts.fill(0);
    for (let child = 0; child < count; child++) starts[((scores[child] - lowest) >> droppedBits) + 1]++;
    for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
    for (let child = 0; child < count; child++)
      sorted[starts[(scores[child] - lowest) >> droppedBits]++] = child;
    return sorted.subarray(0, count);
  }

  /** Writes the child after the boards of the next level, and says whether it is a new board. */
  #keepIfNew(child: number): boolean {
    const { size, slides, between } = this.#grid;
    const level = this.#level;
    const next = this.#next;
    const keys = this.#keys;
    const parent = Math.floor(child / slides.length);
    const slide = slides[child % slides.length];
    const { places, targets, step } = slide;
    const from = parent * size;
    const to = next.count * size;
    let hash = level.hashes[parent];
    let misplaced = level.misplaced[parent];
    for (let place = 0; place < size; place++) next.offsets[to + place] = level.offsets[from + place];
    for (let at = 0; at < places.length; at++) {
      const place = places[at];
      const before = level.offsets[from + place];
      const after = between[step * size + before];
      next.offsets[to + targets[place]] = after;
      hash ^= keys[place * size + before] ^ keys[targets[place] * size + after];
      misplaced += Number(before === 0) - Number(after === 0);
    }
    const slot = hash & (this.#seen.length - 1);
    if (this.#seen[slot] === hash) return false;
    this.#seen[slot] = hash;
    next.hashes[next.count] = hash;
    next.scores[next.count] = this.#childScores[child];
    next.misplaced[next.count] = misplaced;
    next.parities[next.count] = level.parities[parent] ^ Number(flipsParity(slide));
    return true;
  }
}
