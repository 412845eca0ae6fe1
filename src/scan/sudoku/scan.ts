import { InputError } from '../../core/input-error.js';
import { type Square, squareOf } from '../../sudoku/model/grid.js';
import { pyramidOf } from '../grey.js';
import type { Corners, Picture } from '../picture.js';
import { findPuzzle } from './choose.js';
import { type Mesh, meshWithin, outlineOf } from './mesh.js';
import { isPuzzle, readGrid } from './read.js';
import { straighten } from './straighten.js';

/** What {@link scanSudoku} accepts. */
export interface SudokuScanOptions {
  /** The grid's outer corners, in order round it from any one. Default: the grid is looked for. */
  readonly corners?: Corners;
}

/** A Sudoku as it was read from a picture. */
export interface SudokuScan {
  /** 81 characters, with `.` for an empty square. */
  readonly puzzle: string;
  /** How many solutions that has. Unless it is `unique`, the puzzle was misread or is faulty. */
  readonly status: 'unique' | 'multiple' | 'none';
  /** The squares to compare with the picture: those that are hard to read or hidden, that the rules changed, or that conflict. */
  readonly uncertain: readonly Square[];
  /** What else to tell the user, such as that the picture has a second puzzle. */
  readonly notes: readonly string[];
  /** Where the grid is in the picture. */
  readonly corners: Corners;
  /** The grid alone, flat and upright, 540 pixels a side. */
  readonly straightened: Picture;
}

/** A scan without the straightened picture, which takes time to make. */
export function readSudoku(
  picture: Picture,
  corners?: Corners,
): Omit<SudokuScan, 'corners' | 'straightened'> & { mesh: Mesh } {
  const pyramid = pyramidOf(picture);
  const read = corners
    ? readGrid(pyramid, { mesh: meshWithin(pyramid, corners), goesOn: false })
    : findPuzzle(pyramid);
  if (!isPuzzle(read))
    throw new InputError('unsupported', `${read.reason}; expected the whole of a classic 9×9 Sudoku`);
  return {
    puzzle: read.cells.join('').replaceAll('0', '.'),
    status: (['none', 'unique', 'multiple'] as const)[read.solutions],
    uncertain: read.doubtful.map(squareOf),
    notes: read.notes,
    mesh: read.mesh,
  };
}

export function scanSudoku(picture: Picture, options: SudokuScanOptions = {}): SudokuScan {
  const { mesh, ...reading } = readSudoku(picture, options.corners);
  return { ...reading, corners: outlineOf(mesh), straightened: straighten(picture, mesh) };
}
