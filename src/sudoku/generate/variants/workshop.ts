// The solver and the grader, with what each use costs. The charges are fixed, so a seed gives the same
// puzzle on every machine.
import type { Random } from '../../../core/random.js';
import type { Layout } from '../../model/layout.js';
import { Effort, OutOfWork } from '../../solver/general/effort.js';
import { type Found, search, type Start } from '../../solver/general/solver.js';
import { type Grade, gradeLayout } from '../../solver/grade.js';
import { climb } from '../../techniques/variants/climb.js';
import type { Board } from '../../techniques/variants/engine/board.js';

/** The solver's units of effort in one unit of work, which is about a microsecond. */
const EFFORT_PER_WORK = 8;

export const onlyForbidsRepeats = ({ constraints }: Layout): boolean =>
  constraints.every(({ type }) => type === 'different');

/** Grading costs more for each cell as more techniques are allowed, and where rules do more than forbid repeats. */
function gradingWork(layout: Layout, ceiling: number): number {
  const forEachCell = ceiling < 25 ? 0.4 : ceiling < 50 ? 2 : 8;
  return forEachCell * layout.size * layout.squares.length * (onlyForbidsRepeats(layout) ? 1 : 4);
}

/** Ceilings are ratings in tenths. `spend` is told of all work, and throws when there has been too much. */
export class Workshop {
  readonly random: Random;
  readonly spend: (work: number) => void;

  constructor(random: Random, spend: (work: number) => void) {
    this.random = random;
    this.spend = spend;
  }

  /** Undefined if the search needs more effort than this for each cell. */
  search(
    layout: Layout,
    start: Start,
    limit: number,
    effortPerCell: number,
    random?: Random,
  ): Found | undefined {
    const effort = new Effort(effortPerCell * start.length);
    let found;
    try {
      found = search(layout, start, limit, effort, random);
    } catch (error) {
      if (!(error instanceof OutOfWork)) throw error;
    }
    this.spend(effort.spent / EFFORT_PER_WORK);
    return found;
  }

  grade(layout: Layout, clues: Uint8Array, ceiling: number): Grade | undefined {
    this.spend(gradingWork(layout, ceiling));
    return gradeLayout(layout, clues, ceiling / 10);
  }

  /** Takes steps until they run out. Gives the cells that are still empty. */
  climb(board: Board, ceiling: number): number[] {
    this.spend(gradingWork(board.layout, ceiling) / 2);
    climb(board, ceiling);
    return board.emptyOf([...board.digits.keys()]);
  }
}
