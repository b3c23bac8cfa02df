/** The cardboard that every land hex is printed on. */
import { hexPath } from '../plane.ts';
import { filled, group, line, round, type Shape } from '../shape.ts';
import { mix, SAND, SHADOW } from './palette.ts';

/** The printed part. The margin round it is where roads go. */
export const FACE = hexPath(93);

/** Ground from a skyline down to the foot of the tile. The skyline runs from x -80.5 to 80.5, with y within ±46. */
export function ground(skyline: string, color: string): Shape {
  return filled(`${skyline}V46.5L0 93L-80.5 46.5z`, color);
}

export function tile(color: string, motif: readonly (Shape | false)[]): Shape {
  // The margin overlaps its neighbors' a little, or a hairline of sea would show between them.
  return group([filled(hexPath(101), SAND), filled(FACE, color), ...motif, line(FACE, mix(color, SHADOW, 0.3), 2.5)]);
}

/** Laid over a tile that yields nothing: it grays the tile, and hatches it. */
export function barrenArt(): Shape {
  const hatching = [-66, -44, -22, 0, 22, 44, 66].map((x) => {
    const half = round(90 - Math.abs(x) / Math.sqrt(3));
    return `M${x} ${-half}V${half}`;
  });
  return group([
    filled(FACE, '#5f5850', { opacity: 0.55 }),
    line(hatching.join(''), SHADOW, 3.5, { opacity: 0.28, transform: 'rotate(60)' }),
  ]);
}
