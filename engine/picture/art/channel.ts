/** A channel: staked out, dug, or full. */
import type { Point } from '../../../scenario-schema/geometry/points.ts';
import type { Stretch } from '../channels.ts';
import { angleBetween, centerOf, pair, SIDE, stepFrom } from '../plane.ts';
import { line, type Shape } from '../shape.ts';
import { CREAM, INK, mix, SAND, SHADOW } from './palette.ts';

/** A little more than the way to the middle of a side, so that no hairline shows between two stretches. */
const REACH = (SIDE * Math.sqrt(3)) / 2 + 0.4;
const MOUTH = 26;
const BUTT = { strokeLinecap: 'butt' };

type Curve = readonly [from: Point, control: Point, to: Point];

function sideAngle(side: number): number {
  return side * 60 - 60;
}

/** Two sides are joined by one bend. Any other number of them meet in the middle. */
function curvesOf({ hex, sides }: Stretch): Curve[] {
  const center = centerOf(hex);
  const ends = sides.map((side) => stepFrom(center, sideAngle(side), REACH));
  if (ends.length === 2) return [[ends[0], center, ends[1]]];
  if (ends.length === 0) return [[stepFrom(center, 180, 45), center, stepFrom(center, 0, 45)]];
  return ends.map((end, index) => [end, stepFrom(center, sideAngle(sides[index]), REACH / 2), center]);
}

function pathOf(stretch: Stretch): string {
  return curvesOf(stretch)
    .map(([from, control, to]) => `M${pair(from)}Q${pair(control)} ${pair(to)}`)
    .join('');
}

function mouthPath({ hex, mouths }: Stretch, length: number): string {
  const at = (side: number, distance: number): string => pair(stepFrom(centerOf(hex), sideAngle(side), distance));
  return mouths.map((side) => `M${at(side, REACH - 1)}L${at(side, REACH + length)}`).join('');
}

/** Where a stroke needs a round end: the middle of a hex that is no simple bend. */
function hubPath({ hex, sides }: Stretch): string {
  if (sides.length === 2) return '';
  const center = centerOf(hex);
  return sides.length === 0 ? `M${pair(stepFrom(center, 180, 45))}h90` : `M${pair(center)}h.1`;
}

function pointOn([from, control, to]: Curve, t: number): Point {
  const blend = (axis: 'x' | 'y'): number =>
    (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * to[axis];
  return { x: blend('x'), y: blend('y') };
}

/** Ripples lie level, as on the sea. Cracks run across the bed. */
function texturePath(stretch: Stretch, filled: boolean): string {
  const shares = stretch.sides.length === 2 ? [0.08, 0.25, 0.42, 0.58, 0.75, 0.92] : [0.15, 0.5, 0.85];
  const marks = curvesOf(stretch).flatMap((curve) =>
    shares.map((share, index) => {
      const point = pointOn(curve, share);
      const heading = angleBetween(point, pointOn(curve, share + 0.01));
      const flank = index % 2 === 0 ? 1 : -1;
      const at = (along: number, across: number): string =>
        pair(stepFrom(stepFrom(point, heading, along), heading + 90, across * flank));
      if (filled) return `M${at(0, 5)}m-10 0q5-6 10 0t10 0`;
      return `M${at(-5, 13)}L${at(1, 5)}L${at(-3, -2)}L${at(3, -9)}M${at(1, 5)}L${at(10, 4)}`;
    }),
  );
  return marks.join('');
}

/** Its middle line, on into the ends that it meets. */
export function coursePath(stretch: Stretch): string {
  return pathOf(stretch) + mouthPath(stretch, MOUTH);
}

function stakes(stretch: Stretch): Shape[] {
  const path = coursePath(stretch);
  const dashes = { ...BUTT, strokeDasharray: '15 12' };
  return [
    line(path, CREAM, 44, { ...BUTT, opacity: 0.45 }),
    line(path, INK, 11, { ...dashes, strokeDasharray: '18 9', strokeDashoffset: 1.5, opacity: 0.75 }),
    line(path, CREAM, 7, dashes),
  ];
}

/** Lowest first. The same coat of every stretch must be laid before the next, or banks would cross beds. */
export function channelCoats(stretch: Stretch): Shape[][] {
  if (!stretch.bed) return [stakes(stretch)];
  const { color, filled } = stretch.bed;
  const coat = (paint: string, width: number, rounded: string): Shape[] => [
    line(pathOf(stretch) + mouthPath(stretch, 8), paint, width, BUTT),
    line(hubPath(stretch) + rounded, paint, width),
  ];
  // A full channel opens into its end. An empty one stops there, within its banks.
  const mouth = mouthPath(stretch, 8);
  const banks = filled ? '' : mouth;
  return [
    [],
    coat(mix(SAND, SHADOW, 0.55), 62, banks),
    coat(SAND, 58, banks),
    coat(mix(color, SHADOW, filled ? 0.3 : 0.6), 47, banks),
    coat(color, filled ? 41 : 31, mouth),
    [
      line(
        texturePath(stretch, filled),
        filled ? mix(color, '#ffffff', 0.75) : mix(color, SHADOW, 0.6),
        filled ? 3 : 2.2,
      ),
    ],
  ];
}
