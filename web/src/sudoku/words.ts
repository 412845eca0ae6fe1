import type { Square } from 'gridwright/sudoku';

export const placeOf = ({ row, column }: Square): string => `row ${row}, column ${column}`;
/** As hints write it. */
export const shortPlaceOf = ({ row, column }: Square): string => `r${row}c${column}`;
