// The ratings that a kind of puzzle can have, so that a request for any other is refused at once. They are in tenths.
import { InputError } from '../../../core/input-error.js';
import { listed } from '../../../core/text/wording.js';
import type { Layout } from '../../model/layout.js';
import { CLAIMING, COMMON_PEER } from '../../techniques/variants/houses/intersections.js';
import { LADDER } from '../../techniques/variants/ladder.js';
import type { Symmetry } from '../symmetry.js';
import type { Order } from './order.js';

/** From grading every plain 5×5 that hidden singles do not finish. */
const PLAIN_5X5: Readonly<Record<Symmetry, readonly number[]>> = {
  none: [10, 12, 30, 57, 75],
  diagonal: [10, 12, 30, 57, 75],
  rotate180: [10, 12, 57],
  rotate90: [10, 12, 57],
  mirror: [10, 12],
};

/** Those of the steps that have something to work on, where nothing more will be drawn on the board. */
function ratingsOn(board: Layout): number[] {
  // With no rule, a common peer is only ever pointing or claiming, and those need boxes.
  const idle: readonly unknown[] =
    board.rules.length > 0 ? [] : board.box ? [COMMON_PEER] : [COMMON_PEER, CLAIMING];
  return LADDER.filter((search) => !idle.includes(search) && search.subjects(board).length > 0).map(
    ({ rating }) => rating,
  );
}

export function requireRatingIn({ band, base, variants, symmetry, description }: Order): void {
  const isPlain5x5 = base.size === 5 && variants.length === 0;
  const isFinished = variants.every(({ name, rules }) => rules ?? name === 'samurai');
  const ratings = isPlain5x5
    ? PLAIN_5X5[symmetry]
    : isFinished
      ? ratingsOn(base)
      : LADDER.map(({ rating }) => rating);
  const isInBand = (rating: number): boolean => band.low <= rating && rating <= band.high;
  if (ratings.some(isInBand)) return;
  if (isPlain5x5 && PLAIN_5X5.none.some(isInBand))
    throw new InputError(
      'range',
      `no ${description} has the symmetry ${symmetry}; expected the symmetry none or diagonal, or another grade`,
    );
  const nearest = [
    ratings.findLast((rating) => rating < band.low),
    ratings.find((rating) => rating > band.high),
  ]
    .filter((rating) => rating !== undefined)
    .map((rating) => (rating / 10).toFixed(1));
  throw new InputError(
    'range',
    `there is no ${description}; expected another grade, such as the rating ${listed(nearest, 'or')}`,
  );
}
