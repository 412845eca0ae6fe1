import type { Square } from 'gridwright/sudoku';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
export const placeOf = ({ row, column }: Square): string => `row ${row}, column ${column}`;
/** As hints write it. */
export const shortPlaceOf = ({ row, column }: Square): string => `r${row}c${column}`;
