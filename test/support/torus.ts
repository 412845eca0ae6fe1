/** Plays moves such as `L0` or `L 0` on rows of tiles, with none of the library's code, and returns the rows. */
export function replay(rows, moves) {
  const board = rows.map((row) => [...row]);
  for (const move of moves) {
    const index = Number(move.slice(1));
    const isRow = 'LR'.includes(move[0]);
    const line = isRow ? board[index] : board.map((row) => row[index]);
    if ('LU'.includes(move[0])) line.push(line.shift());
    else line.unshift(line.pop());
    if (!isRow) line.forEach((tile, row) => (board[row][index] = tile));
  }
  return board;
}

/** Rows of tiles, from a function of the row and column. */
export const rowsOf = (rows, columns, tileAt = (row, column) => row * columns + column) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => tileAt(row, column)),
  );

/** Every board that shifts can make of these rows, by its distance from them. */
export function boardsByDistance(goal) {
  const moves = [
    ...goal.flatMap((_, row) => [`L${row}`, `R${row}`]),
    ...goal[0].flatMap((_, column) => [`U${column}`, `D${column}`]),
  ];
  const seen = new Set([String(goal)]);
  const isNew = (rows) => !seen.has(String(rows)) && seen.add(String(rows));
  const levels = [];
  for (let level = [goal]; level.length > 0;) {
    levels.push(level);
    level = level.flatMap((rows) => moves.map((move) => replay(rows, [move]))).filter(isNew);
  }
  return levels;
}
