import { hexNeighbors } from '../../scenario-schema/geometry/neighbors.ts';
import type { Point } from '../../scenario-schema/geometry/points.ts';
import { SAND } from './art/palette.ts';
import { angleBetween, centerOf, cornersRound, pair, stepFrom } from './plane.ts';
import { line, type Shape } from './shape.ts';

/** From 0 to 1, and always the same at the same point. */
function noiseAt({ x, y }: Point): number {
  return Math.abs(Math.sin(Math.round(x) * 12.9898 + Math.round(y) * 78.233) * 437.58) % 1;
}

/** One side of a hex, bulging unevenly towards the water. */
function strand(from: Point, to: Point): string {
  const along = angleBetween(from, to);
  const [first, second] = [30, 70].map((distance) => {
    const point = stepFrom(from, along, distance);
    return pair(stepFrom(point, along - 90, noiseAt(point) * 19 - 3));
  });
  return `M${pair(from)}C${first} ${second} ${pair(to)}`;
}

/** Shallows, surf and sand along every side where land ends. Tiles cover the inner half. */
export function coastRound(land: ReadonlySet<string>): Shape[] {
  const strands = [...land].flatMap((hex) => {
    const corners = cornersRound(centerOf(hex));
    return hexNeighbors(hex).flatMap((neighbor, side) =>
      land.has(neighbor) ? [] : strand(corners[side], corners[(side + 1) % 6]),
    );
  });
  const shore = strands.join('');
  return [
    line(shore, '#6cc8d0', 84, { opacity: 0.22 }),
    line(shore, '#7fd6d6', 54, { opacity: 0.45 }),
    line(shore, '#f2fbf6', 33),
    line(shore, '#dcc48a', 27),
    line(shore, SAND, 21),
  ];
}
