import { Fields } from './board';

// A triad is the three cells that a row or a column shares with a box. `row0` holds the digits possible in
// the top triad of every box, `column0` in the left triad, and so on.

class Rule {
  /** The candidates of the cells that have only one. */
  @inline static single(cells: v128, ones: v128, guards: v128): v128 {
    const others = Fields.withoutLowest(cells, ones);
    return v128.and(cells, Fields.whereGuarded(i32x4.sub(guards, others), guards));
  }

  /** A digit stays in a row triad if the band's other two rows can take it in the other two boxes. */
  @inline static fitBand(triads: v128, second: v128, third: v128): v128 {
    const oneWay = v128.and(Fields.nextStack(second), Fields.previousStack(third));
    const otherWay = v128.and(Fields.previousStack(second), Fields.nextStack(third));
    return v128.and(triads, v128.or(oneWay, otherWay));
  }

  /** The same for a column triad and its stack. */
  @inline static fitStack(triads: v128, second: v128, third: v128): v128 {
    const oneWay = v128.and(Fields.nextBand(second), Fields.previousBand(third));
    const otherWay = v128.and(Fields.previousBand(second), Fields.nextBand(third));
    return v128.and(triads, v128.or(oneWay, otherWay));
  }

  /**
   * A cell keeps the digits that both its triads allow. If a digit is locked into both, the cell keeps that
   * digit alone; of two such it keeps one, and the next round misses the other.
   */
  @inline static narrow(cells: v128, allowed: v128, locked: v128, guards: v128): v128 {
    const negated = i32x4.sub(guards, locked);
    const kept = v128.or(Fields.whereGuarded(negated, guards), v128.and(negated, locked));
    return v128.and(v128.and(cells, allowed), kept);
  }
}

/**
 * Applies naked singles, hidden singles and locked candidates to a board until nothing changes.
 * False if there is a contradiction. A round has no branch but its exit, and is
 * written out in full so that the board stays in registers.
 */
export function propagate(board: usize): bool {
  const ones = Fields.ones();
  const guards = Fields.guards();
  let cells00 = v128.load(board, 0);
  let cells01 = v128.load(board, 16);
  let cells02 = v128.load(board, 32);
  let cells10 = v128.load(board, 48);
  let cells11 = v128.load(board, 64);
  let cells12 = v128.load(board, 80);
  let cells20 = v128.load(board, 96);
  let cells21 = v128.load(board, 112);
  let cells22 = v128.load(board, 128);
  let before = i32x4.splat(-1);

  while (true) {
    // Subtracting one from an empty cell borrows from its guard.
    const borrows = Fields.union(
      Fields.union(i32x4.sub(cells00, ones), i32x4.sub(cells01, ones), i32x4.sub(cells02, ones)),
      Fields.union(i32x4.sub(cells10, ones), i32x4.sub(cells11, ones), i32x4.sub(cells12, ones)),
      Fields.union(i32x4.sub(cells20, ones), i32x4.sub(cells21, ones), i32x4.sub(cells22, ones)),
    );

    const single00 = Rule.single(cells00, ones, guards);
    const single01 = Rule.single(cells01, ones, guards);
    const single02 = Rule.single(cells02, ones, guards);
    const single10 = Rule.single(cells10, ones, guards);
    const single11 = Rule.single(cells11, ones, guards);
    const single12 = Rule.single(cells12, ones, guards);
    const single20 = Rule.single(cells20, ones, guards);
    const single21 = Rule.single(cells21, ones, guards);
    const single22 = Rule.single(cells22, ones, guards);
    const placedInRow0 = Fields.union(single00, single01, single02);
    const placedInRow1 = Fields.union(single10, single11, single12);
    const placedInRow2 = Fields.union(single20, single21, single22);
    const placedInColumn0 = Fields.union(single00, single10, single20);
    const placedInColumn1 = Fields.union(single01, single11, single21);
    const placedInColumn2 = Fields.union(single02, single12, single22);

    // A placed digit leaves the other triads of its box. Fitting then clears its row and its column.
    const openRow0 = Fields.only(Fields.union(cells00, cells01, cells02), placedInRow1, placedInRow2);
    const openRow1 = Fields.only(Fields.union(cells10, cells11, cells12), placedInRow0, placedInRow2);
    const openRow2 = Fields.only(Fields.union(cells20, cells21, cells22), placedInRow0, placedInRow1);
    const row0 = Rule.fitBand(openRow0, openRow1, openRow2);
    const row1 = Rule.fitBand(openRow1, openRow0, openRow2);
    const row2 = Rule.fitBand(openRow2, openRow0, openRow1);
    const openColumn0 = Fields.only(
      Fields.union(cells00, cells10, cells20),
      placedInColumn1,
      placedInColumn2,
    );
    const openColumn1 = Fields.only(
      Fields.union(cells01, cells11, cells21),
      placedInColumn0,
      placedInColumn2,
    );
    const openColumn2 = Fields.only(
      Fields.union(cells02, cells12, cells22),
      placedInColumn0,
      placedInColumn1,
    );
    const column0 = Rule.fitStack(openColumn0, openColumn1, openColumn2);
    const column1 = Rule.fitStack(openColumn1, openColumn0, openColumn2);
    const column2 = Rule.fitStack(openColumn2, openColumn0, openColumn1);

    const inBox = v128.and(Fields.union(row0, row1, row2), Fields.union(column0, column1, column2));
    const missing = v128.xor(i32x4.add(inBox, ones), guards);
    if (v128.any_true(v128.or(missing, v128.and(borrows, guards)))) return false;

    // Triads only lose digits, so their sum stands still exactly when they all do.
    const after = i32x4.add(Fields.sum(row0, row1, row2), Fields.sum(column0, column1, column2));
    if (!v128.any_true(v128.xor(before, after))) break;
    before = after;

    const lockedInRow0 = Fields.only(row0, row1, row2);
    const lockedInRow1 = Fields.only(row1, row0, row2);
    const lockedInRow2 = Fields.only(row2, row0, row1);
    const lockedInColumn0 = Fields.only(column0, column1, column2);
    const lockedInColumn1 = Fields.only(column1, column0, column2);
    const lockedInColumn2 = Fields.only(column2, column0, column1);
    cells00 = Rule.narrow(cells00, v128.and(row0, column0), v128.and(lockedInRow0, lockedInColumn0), guards);
    cells01 = Rule.narrow(cells01, v128.and(row0, column1), v128.and(lockedInRow0, lockedInColumn1), guards);
    cells02 = Rule.narrow(cells02, v128.and(row0, column2), v128.and(lockedInRow0, lockedInColumn2), guards);
    cells10 = Rule.narrow(cells10, v128.and(row1, column0), v128.and(lockedInRow1, lockedInColumn0), guards);
    cells11 = Rule.narrow(cells11, v128.and(row1, column1), v128.and(lockedInRow1, lockedInColumn1), guards);
    cells12 = Rule.narrow(cells12, v128.and(row1, column2), v128.and(lockedInRow1, lockedInColumn2), guards);
    cells20 = Rule.narrow(cells20, v128.and(row2, column0), v128.and(lockedInRow2, lockedInColumn0), guards);
    cells21 = Rule.narrow(cells21, v128.and(row2, column1), v128.and(lockedInRow2, lockedInColumn1), guards);
    cells22 = Rule.narrow(cells22, v128.and(row2, column2), v128.and(lockedInRow2, lockedInColumn2), guards);
  }

  v128.store(board, cells00, 0);
  v128.store(board, cells01, 16);
  v128.store(board, cells02, 32);
  v128.store(board, cells10, 48);
  v128.store(board, cells11, 64);
  v128.store(board, cells12, 80);
  v128.store(board, cells20, 96);
  v128.store(board, cells21, 112);
  v128.store(board, cells22, 128);
  return true;
}
