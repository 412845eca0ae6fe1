// How a tile looks on the canvas. Lengths are in the canvas's own pixels.

const INK = '#1b1f27';
/** Shares of a tile's side. */
const GAP = 0.05;
const CORNER = 0.12;
const LABEL_HEIGHT = 0.42;
const LABEL_WIDTH = 0.78;
const DOT = 0.28;
/** Shares of a font's size. */
const DIGIT_WIDTH = 0.62;
const BASELINE_DROP = 0.36;
/** In CSS pixels. */
const SMALLEST_LABEL = 6;
const SMALLEST_ROUNDED_TILE = 16;

export interface Face {
  readonly label: string;
  readonly colour: string;
  readonly isHome: boolean;
}

export type Brush = (face: Face, left: number, top: number) => void;

/** Where tiles are too small for labels, a dot marks each that is not home. `scale` is pixels to a CSS pixel. */
export function brushFor(
  context: CanvasRenderingContext2D,
  side: number,
  scale: number,
  digits: number,
): Brush {
  const fontSize = side * Math.min(LABEL_HEIGHT, LABEL_WIDTH / (digits * DIGIT_WIDTH));
  const isLabelled = fontSize >= SMALLEST_LABEL * scale;
  const isRounded = side >= SMALLEST_ROUNDED_TILE * scale;
  const gap = Math.round(GAP * side);
  const dot = Math.max(1, Math.round(DOT * side));
  context.font = `650 ${fontSize}px ${getComputedStyle(context.canvas).fontFamily}`;
  context.textAlign = 'center';

  return ({ label, colour, isHome }, left, top) => {
    // Whole pixels, so that repainting one tile leaves no trace on the next.
    const [x, y] = [Math.round(left), Math.round(top)];
    const [width, height] = [Math.round(left + side) - x - gap, Math.round(top + side) - y - gap];
    const inset = Math.floor(gap / 2);
    context.fillStyle = colour;
    if (isRounded) {
      context.beginPath();
      context.roundRect(x + inset, y + inset, width, height, CORNER * side);
      context.fill();
    } else context.fillRect(x + inset, y + inset, width, height);
    const [middleX, middleY] = [x + inset + width / 2, y + inset + height / 2];
    context.fillStyle = INK;
    if (isLabelled) context.fillText(label, middleX, middleY + BASELINE_DROP * fontSize, width);
    else if (!isHome)
      context.fillRect(Math.round(middleX - dot / 2), Math.round(middleY - dot / 2), dot, dot);
  };
}
