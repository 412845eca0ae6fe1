// What is drawn over the squares: the grid's lines, and a hint's houses and links. A square is 1 wide.
import type { CandidateLink, House, Overlay, SquareDigit } from 'gridwright/sudoku';
import type { JSX } from 'preact';

/** As `.marks` lays them out. */
const MARK_SPACING = 0.3;
const MARK_RADIUS = 0.16;
const SIDE = 9;

interface Point {
  readonly x: number;
  readonly y: number;
}

const ruled = (places: readonly number[]): string => places.map((at) => `M${at} 0v9M0 ${at}h9`).join('');

function frameOf({ kind, number }: House): Point & { width: number; height: number } {
  const at = number - 1;
  if (kind === 'row') return { x: 0, y: at, width: 9, height: 1 };
  if (kind === 'column') return { x: at, y: 0, width: 1, height: 9 };
  return { x: 3 * (at % 3), y: 3 * Math.floor(at / 3), width: 3, height: 3 };
}

const centreOf = ({ row, column, digit }: SquareDigit): Point => ({
  x: column - 0.5 + MARK_SPACING * (((digit - 1) % 3) - 1),
  y: row - 0.5 + MARK_SPACING * (Math.ceil(digit / 3) - 2),
});

const distance = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

/** The point `along` the way from one point to another, and `aside` of it. */
function towards(from: Point, to: Point, along: number, aside = 0): Point {
  const length = distance(from, to) || 1;
  const [across, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + across * along - down * aside, y: from.y + down * along + across * aside };
}

/** A link bows, to clear the marks in line with its ends: to its left, so as to miss one coming back, if there is room. */
function curveOf({ from, to }: CandidateLink): string {
  const [start, end] = [centreOf(from), centreOf(to)];
  const length = distance(start, end);
  const bow = Math.min(0.6, 0.3 + length / 12);
  const [left, right] = [-bow, bow].map((aside) => towards(start, end, length / 2, aside));
  const bend = [left.x, left.y].every((at) => at > 0 && at < SIDE) ? left : right;
  const [tail, tip] = [start, end].map((mark) => towards(mark, bend, MARK_RADIUS));
  return `M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}`;
}

export function Lines({ overlay = {} }: { readonly overlay?: Overlay }): JSX.Element {
  return (
    <svg class="lines" viewBox="0 0 9 9" aria-hidden="true">
      <marker
        id="link-head"
        viewBox="0 0 4 4"
        refX="3.2"
        refY="2"
        markerWidth="4.5"
        markerHeight="4.5"
        orient="auto"
      >
        <path d="M0 0L4 2L0 4z" />
      </marker>
      <path class="thin" d={ruled([1, 2, 4, 5, 7, 8])} />
      <path class="thick" d={ruled([3, 6])} />
      <rect class="edge" width="9" height="9" rx="0.1" />
      {overlay.houses?.map((house, at) => (
        <rect key={at} class="house" rx="0.08" {...frameOf(house)} />
      ))}
      {overlay.links?.map((link, at) => (
        <path key={at} class={`link ${link.strength}`} d={curveOf(link)} marker-end="url(#link-head)" />
      ))}
    </svg>
  );
}
