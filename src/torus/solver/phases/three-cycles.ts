// Short ways to cycle any three tiles and leave the rest alone. Three tiles that form a right angle take a
// commutator of their row and column. Any others are first shifted into one, and shifted back afterwards.
import { undo, type Grid, type SlideIndex } from './grid.js';

/** Three places. The tile at each goes to the next, and the last to the first. */
export type Triple = readonly [number, number, number];

/** A shift that sets up a right angle is also undone. */
const SETUP_COST = 2;
const UNKNOWN = 0xffff;

export class ThreeCycles {
  readonly #grid: Grid;
  /** By the offsets from the first place to the other two. */
  readonly #lengths: Uint16Array;

  constructor(grid: Grid) {
    this.#grid = grid;
    const lengths = (this.#lengths = new Uint16Array(grid.size ** 2).fill(UNKNOWN));
    const triples: Triple[] = [];
    for (let second = 1; second < grid.size; second++) {
      for (let third = 1; third < grid.size; third++) if (third !== second) triples.push([0, second, third]);
    }
    for (const triple of triples)
      lengths[this.#indexOf(triple)] = this.#commutator(triple)?.length ?? UNKNOWN;
    // Shortest first, as in Dijkstra's method. All lengths are even.
    const longestCommutator = grid.rows + grid.columns;
    for (let length = SETUP_COST, last = longestCommutator; length <= last; length += SETUP_COST) {
      for (const triple of triples.filter((each) => this.lengthOf(each) === length)) {
        for (let slide = 0; slide < grid.slides.length; slide++) {
          const index = this.#indexOf(this.follow(triple, slide));
          lengths[index] = Math.min(lengths[index], length + SETUP_COST);
        }
        last = Math.max(last, length + SETUP_COST);
      }
    }
  }

  #indexOf(triple: Triple): number {
    const grid = this.#grid;
    return grid.minus(triple[1], triple[0]) * grid.size + grid.minus(triple[2], triple[0]);
  }

  /** Undefined unless the places form a right angle. */
  #commutator(triple: Triple): SlideIndex[] | undefined {
    const grid = this.#grid;
    for (let first = 0; first < triple.length; first++) {
      const [corner, next, last] = [triple[first], triple[(first + 1) % 3], triple[(first + 2) % 3]];
      for (const [beside, below] of [
        [next, last],
        [last, next],
      ]) {
        if (grid.rowOf(beside) !== grid.rowOf(corner) || grid.columnOf(below) !== grid.columnOf(corner))
          continue;
        const across = grid.alongRow(corner, grid.columnOf(corner) - grid.columnOf(beside));
        const up = grid.alongColumn(corner, grid.rowOf(corner) - grid.rowOf(below));
        const path = [...across, ...up, ...undo(across), ...undo(up)];
        return below === next ? path : undo(path);
      }
    }
    return undefined;
  }

  /** Where a slide takes the three tiles. */
  follow(triple: Triple, slide: SlideIndex): Triple {
    const { targets } = this.#grid.slides[slide];
    return [targets[triple[0]], targets[triple[1]], targets[triple[2]]];
  }

  lengthOf(triple: Triple): number {
    return this.#lengths[this.#indexOf(triple)];
  }

  pathOf(triple: Triple): SlideIndex[] {
    const length = this.lengthOf(triple);
    const commutator = this.#commutator(triple);
    if (commutator?.length === length) return commutator;
    const setup = this.#grid.slides.findIndex(
      (_, slide) => this.lengthOf(this.follow(triple, slide)) < length,
    );
    return [setup, ...this.pathOf(this.follow(triple, setup)), setup ^ 1];
  }
}
