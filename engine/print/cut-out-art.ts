/** Hexes to cut out, round the origin. */
import type { Terrain } from '../../scenario-schema/format/overlay.ts';
import { numberArt } from '../picture/art/counters.ts';
import { inkOn } from '../picture/art/palette.ts';
import { terrainArt } from '../picture/art/terrains.ts';
import { BLACK, faceDownRim, faceDownSign, lettering, WHITE } from '../picture/ink/signs.ts';
import { angleBetween, type Box, cornersRound, hexPath, pair, SIDE, stepFrom } from '../picture/plane.ts';
import { group, line, moved, PEN, type Shape } from '../picture/shape.ts';
import { REAL_SIZES } from './cut-outs.ts';

export const MILLIMETERS_PER_UNIT = REAL_SIZES.hex / (SIDE * Math.sqrt(3));
/** It holds a hex with its cut marks. */
export const CUT_HEX_BOX: Box = { x: -98, y: -111, width: 196, height: 222 };

/** Each side runs on past both its ends, for a ruler to be laid along. */
function cutMarks(): Shape {
  const corners = cornersRound({ x: 0, y: 0 });
  const marks = corners.flatMap((corner, index) =>
    [1, 5].map((other) => {
      const outwards = angleBetween(corners[(index + other) % 6], corner);
      return `M${pair(stepFrom(corner, outwards, 3))}L${pair(stepFrom(corner, outwards, 12))}`;
    }),
  );
  return line(marks.join(''), BLACK, 0.4);
}

function withCutLine(shapes: readonly Shape[]): Shape {
  return group([...shapes, line(hexPath(SIDE), BLACK, 0.4, { 'data-cut': 'hex' }), cutMarks()], PEN);
}

/** It bears its name, since color alone may mark it, and the numbers that it always pays on. */
export function hexFront(id: string, look: Terrain | undefined, name: string): Shape {
  const numbers = look?.numbers ?? [];
  const columns = Math.min(4, numbers.length);
  const rows = Math.ceil(numbers.length / 4);
  const printed = numbers.map((number, index) => {
    const [x, y] = [(index % 4) - (columns - 1) / 2, Math.floor(index / 4) - (rows - 1) / 2];
    return moved(numberArt(number), x * 37, 16 + y * 30, rows > 1 ? 0.4 : 0.5);
  });
  const caption = lettering(name, 10, numbers.length > 8 ? 74 : 62, inkOn(look?.color ?? WHITE));
  return withCutLine([terrainArt(id, look), ...printed, caption]);
}

export function hexBack(): Shape {
  return withCutLine([faceDownRim(), faceDownSign()]);
}
