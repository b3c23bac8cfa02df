/** Ways to carry places across the grid: shifts, turns and mirrors. Points are those of `pointOf`. */
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { hexCorners, hexEdges, hexNeighbors } from '../../../scenario-schema/geometry/neighbors.ts';
import { hexName, type PlaceKind, placeOf } from '../../../scenario-schema/geometry/places.ts';
import { type Point, pointOf } from '../../../scenario-schema/geometry/points.ts';
import { mostBy } from './records.ts';

/** Where a hex, corner or edge goes. */
export type Motion = (place: string) => string;

/** A turn or a mirror about the origin. */
export type Twist = (point: Point) => Point;

export const MIRROR_SIDEWAYS: Twist = ({ x, y }) => ({ x: -x, y });
export const MIRROR_UPRIGHT: Twist = ({ x, y }) => ({ x, y: -y });

/** Clockwise. */
export function turnBy(sixths: number): Twist {
  const [cos, sin] = [Math.cos((sixths * Math.PI) / 3), Math.sin((sixths * Math.PI) / 3)];
  return ({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos });
}

export const SYMMETRIES = {
  none: [],
  sideways: [MIRROR_SIDEWAYS],
  upright: [MIRROR_UPRIGHT],
  both: [MIRROR_SIDEWAYS, turnBy(3), MIRROR_UPRIGHT],
  halves: [turnBy(3)],
  thirds: [2, 4].map(turnBy),
  sixths: [1, 2, 3, 4, 5].map(turnBy),
} as const satisfies Record<string, readonly Twist[]>;

export type Symmetry = keyof typeof SYMMETRIES;

export function distanceTo(place: string, { x, y }: Point): number {
  const at = pointOf(place);
  return Math.hypot(at.x - x, at.y - y);
}

function nearestOf(places: readonly string[], point: Point): string {
  // Rounded, so that a tie goes to the first and not to an error in the last digit.
  return mostBy(places, (place) => -Math.round(distanceTo(place, point) * 1e6)) ?? places[0];
}

export function placeNear(point: Point, kind: PlaceKind): string {
  const r = Math.round(point.y / 1.5);
  const guess = hexName(Math.round(point.x / Math.sqrt(3) - r / 2), r);
  const hex = nearestOf([guess, ...hexNeighbors(guess)], point);
  return kind === 'hex' ? hex : nearestOf(kind === 'corner' ? hexCorners(hex) : hexEdges(hex), point);
}

export function isInReach(place: string): boolean {
  const { q, r } = placeOf(place);
  return Math.max(Math.abs(q), Math.abs(r)) <= LIMITS.coordinate;
}

export function middleOf(hexes: readonly string[]): Point {
  const points = hexes.map(pointOf);
  const mean = (axis: keyof Point): number => points.reduce((sum, point) => sum + point[axis] / points.length, 0);
  return { x: mean('x'), y: mean('y') };
}

function twistedAbout(pivot: Point, twist: Twist, place: string): Point {
  const from = pointOf(place);
  const { x, y } = twist({ x: from.x - pivot.x, y: from.y - pivot.y });
  return { x: pivot.x + x, y: pivot.y + y };
}

/** The point nearest the middle of the hexes about which every one of the twists keeps to the grid. */
export function pivotOf(hexes: readonly string[], twists: readonly Twist[]): Point {
  const middle = middleOf(hexes);
  const hex = placeNear(middle, 'hex');
  const keepsToGrid = (pivot: string): boolean =>
    twists.every((twist) => {
      const image = twistedAbout(pointOf(pivot), twist, hex);
      return distanceTo(placeNear(image, 'hex'), image) < 1e-6;
    });
  return pointOf(nearestOf([hex, ...hexEdges(hex), ...hexCorners(hex)].filter(keepsToGrid), middle));
}

export function twistAbout(pivot: Point, twist: Twist): Motion {
  return (place) => placeNear(twistedAbout(pivot, twist, place), placeOf(place).kind);
}

/** The shift that takes one hex to another. */
export function shiftOf(from: string, to: string): Motion {
  const [start, end] = [placeOf(from), placeOf(to)];
  return (place) => {
    const { q, r, side } = placeOf(place);
    const hex = hexName(q + end.q - start.q, r + end.r - start.r);
    return side ? `${hex},${side}` : hex;
  };
}

export type Heading = 'west' | 'north' | 'south' | 'east';

/** Rows are staggered, so steps north or south lean by turns, and each undoes its opposite. */
export function stepToward(hex: string, heading: Heading): string {
  const { q, r } = placeOf(hex);
  const odd = Math.abs(r % 2);
  const steps = { west: [-1, 0], east: [1, 0], north: [odd, -1], south: [odd - 1, 1] };
  return hexName(q + steps[heading][0], r + steps[heading][1]);
}

/** Each hex that a line passes through, once and in order. Those that it only grazes are left out. */
export function hexesAlong(from: Point, to: Point): string[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 8);
  const crossed = new Set<string>();
  for (let step = 1; step <= steps; step++) {
    const point = { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps };
    const hex = placeNear(point, 'hex');
    if (distanceTo(hex, point) < 0.78) crossed.add(hex);
  }
  return [...crossed];
}
