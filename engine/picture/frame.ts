/** The open sea and the wooden rim round a board of any shape. */
import type { Point } from '../../scenario-schema/geometry/points.ts';
import { BRASS, DARK_WOOD, DEEP_SEA, mix, WOOD } from './art/palette.ts';
import { RIPPLE } from './art/terrains.ts';
import { angleBetween, type Box, boxRound, pair, stepFrom } from './plane.ts';
import { filled, line, outlined, repeated, type Shape } from './shape.ts';

const WATER = 48;
const RIM = 16;

export const SWELL: Shape = {
  tag: 'pattern',
  key: 'swell',
  attributes: { id: 'swell', width: 173.2, height: 150, patternUnits: 'userSpaceOnUse' },
  children: [
    line(
      repeated(RIPPLE, [
        [40, 30, 0.9],
        [126, 105, 0.75],
      ]),
      mix(DEEP_SEA, '#ffffff', 0.2),
      2.6,
    ),
  ],
};

/** The convex hull, clockwise on the screen. */
function hullOf(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => Math.round(a.x) - Math.round(b.x) || a.y - b.y);
  // The tolerance drops points that are in line but for rounding.
  const turnsRight = (a: Point, b: Point, c: Point): boolean =>
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x) > 1;
  const half = (run: readonly Point[]): Point[] => {
    const kept: Point[] = [];
    for (const point of run) {
      while (kept.length > 1 && !turnsRight(kept[kept.length - 2], kept[kept.length - 1], point)) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  return [...half(sorted), ...half(sorted.toReversed())];
}

function outlineRound(hull: readonly Point[], distance: number): string {
  const sides = hull.map((from, index) => {
    const to = hull[(index + 1) % hull.length];
    const outwards = angleBetween(from, to) - 90;
    return [from, to].map((end) => pair(stepFrom(end, outwards, distance)));
  });
  const runs = sides.map(
    ([, end], index) => `L${end}A${distance} ${distance} 0 0 1 ${sides[(index + 1) % sides.length][0]}`,
  );
  return `M${sides[0][0]}${runs.join('')}z`;
}

/** The points must not all be in line. */
export function frameRound(points: readonly Point[]): { box: Box; shapes: Shape[] } {
  const hull = hullOf(points);
  const shore = outlineRound(hull, WATER);
  return {
    box: boxRound(hull, WATER + RIM + 3),
    shapes: [
      outlined(outlineRound(hull, WATER + RIM), WOOD, DARK_WOOD, 3),
      line(outlineRound(hull, WATER + RIM / 2 + 0.5), BRASS, 1.8, { opacity: 0.8 }),
      outlined(shore, DEEP_SEA, DARK_WOOD, 3),
      filled(shore, 'url(#swell)'),
      line(outlineRound(hull, WATER - 5), '#0b3650', 8, { opacity: 0.3 }),
    ],
  };
}
