// The board before any rule: which squares exist, and its rows, columns and regions. A cell numbers the
// squares that exist from 0, row by row.
import type { Square } from './grid.js';

export const SMALLEST_SIZE = 4;
export const LARGEST_SIZE = 25;

/** The kinds of house in a layout. More kinds may be added. */
export type HouseKind = 'row' | 'column' | 'box' | 'region' | 'diagonal' | 'window' | 'disjoint' | 'extra';

/** Squares that hold every digit once. */
export interface LayoutHouse {
  readonly kind: HouseKind;
  /** Which of the layout's houses of this kind it is, from 1. */
  readonly number: number;
  /** For use in a sentence: `row 3`, `the rising diagonal`. */
  readonly name: string;
  readonly cells: readonly number[];
  /** Where in the layout's `rules` the rule that adds it is. */
  readonly rule?: number;
}

/** The squares of a board, and the houses that it has without any rule. */
export interface Geometry {
  /** How many digits there are, which is also the side of one grid. */
  readonly size: number;
  /** The whole board's height and width, which pass `size` where there are several grids. */
  readonly rows: number;
  readonly columns: number;
  /** The top left square of each grid. Samurai has five. */
  readonly grids: readonly Square[];
  /** The square of each cell. */
  readonly squares: readonly Square[];
  /** The cell at each place of the board, row by row, or −1 in a gap between grids. */
  readonly places: readonly number[];
  /** The height and width of a box, if the regions are boxes. */
  readonly box: { readonly rows: number; readonly columns: number } | undefined;
  /** The cells of each box or irregular region, ordered by their first cells. It may be empty. */
  readonly regions: readonly (readonly number[])[];
  /** Each cell's region, or −1. */
  readonly regionOf: readonly number[];
  /** Rows, then columns, then regions. */
  readonly houses: readonly LayoutHouse[];
}

/** From 0, without `count` itself. `Array.from` takes many times as long, and this is in inner loops. */
export function upTo(count: number): number[] {
  const numbers: number[] = [];
  for (let at = 0; at < count; at++) numbers.push(at);
  return numbers;
}

/** The mask of every digit. */
export const allDigits = (size: number): number => (1 << size) - 1;

/** The cell in a row and column, counted from 1, or −1 if the board has no such square. */
export function cellAt(
  { rows, columns, places }: Pick<Geometry, 'rows' | 'columns' | 'places'>,
  row: number,
  column: number,
): number {
  const isInside = row >= 1 && row <= rows && column >= 1 && column <= columns;
  return isInside ? places[(row - 1) * columns + column - 1] : -1;
}

/** As solvers write it: `r1c2`. */
export const nameOf = ({ squares }: Geometry, cell: number): string =>
  `r${squares[cell].row}c${squares[cell].column}`;

/** The usual boxes of a size. A prime size has none. */
export function boxFor(size: number): Geometry['box'] {
  let rows = Math.floor(Math.sqrt(size));
  while (size % rows !== 0) rows--;
  return rows === 1 ? undefined : { rows, columns: size / rows };
}

/** The cells that share each label, in the order that the labels first appear. */
function groupsOf(labels: ArrayLike<unknown>): number[][] {
  const groups = new Map<unknown, number[]>();
  for (let cell = 0; cell < labels.length; cell++)
    if (!groups.get(labels[cell])?.push(cell)) groups.set(labels[cell], [cell]);
  return [...groups.values()];
}

/** `regions` may give each cell a label. Nothing is checked: `layoutFrom` does that. */
export function geometryOf(
  size: number,
  regions: 'boxes' | 'none' | readonly (string | number)[] = 'boxes',
  grids: readonly Square[] = [{ row: 1, column: 1 }],
): Geometry {
  const rows = Math.max(...grids.map(({ row }) => row)) + size - 1;
  const columns = Math.max(...grids.map(({ column }) => column)) + size - 1;
  const squares: Square[] = [];
  const places = upTo(rows * columns).map((place) => {
    const [row, column] = [Math.floor(place / columns) + 1, (place % columns) + 1];
    const covers = (grid: Square): boolean =>
      row >= grid.row && row < grid.row + size && column >= grid.column && column < grid.column + size;
    return grids.some(covers) ? squares.push({ row, column }) - 1 : -1;
  });

  const usual = boxFor(size);
  const boxLabel = ({ row, column }: Square): number =>
    usual ? Math.ceil(row / usual.rows) * columns + Math.ceil(column / usual.columns) : 0;
  const boxes = usual ? groupsOf(squares.map(boxLabel)) : [];
  const groups = regions === 'none' ? [] : regions === 'boxes' ? boxes : groupsOf(regions);
  const box = groups === boxes || groups.join() === boxes.join() ? usual : undefined;
  const regionOf = squares.map(() => -1);
  groups.forEach((cells, region) => {
    for (const cell of cells) regionOf[cell] = region;
  });

  const line = upTo(size);
  const lines = (kind: 'row' | 'column'): LayoutHouse[] =>
    grids.flatMap((grid, index) =>
      line.map((at) => ({
        kind,
        number: index * size + at + 1,
        name: `${kind} ${grid[kind] + at}${grids.length > 1 ? ` of grid ${index + 1}` : ''}`,
        cells: line.map((along) => {
          const [down, across] = kind === 'row' ? [at, along] : [along, at];
          return places[(grid.row + down - 1) * columns + grid.column + across - 1];
        }),
      })),
    );
  const kind = box ? 'box' : 'region';
  const houses: LayoutHouse[] = [
    ...lines('row'),
    ...lines('column'),
    ...groups.map((cells, at): LayoutHouse => ({ kind, number: at + 1, name: `${kind} ${at + 1}`, cells })),
  ];
  return { size, rows, columns, grids, squares, places, box, regions: groups, regionOf, houses };
}

/** The other cells that share a group with each cell, in ascending order. */
export function peersIn(count: number, groups: readonly { readonly cells: readonly number[] }[]): number[][] {
  const memberships = upTo(count).map((): (readonly number[])[] => []);
  for (const { cells } of groups) for (const cell of cells) memberships[cell].push(cells);
  const seenFrom = new Int32Array(count).fill(-1);
  return memberships.map((shared, cell) => {
    for (const cells of shared) for (const peer of cells) seenFrom[peer] = cell;
    const peers = [];
    for (let peer = 0; peer < count; peer++) if (seenFrom[peer] === cell && peer !== cell) peers.push(peer);
    return peers;
  });
}
