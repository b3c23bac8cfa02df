/** The plane that boards are drawn on, where a hex's side is 100. */
import { edgeCorners } from '../../scenario-schema/geometry/neighbors.ts';
import { type Point, pointOf } from '../../scenario-schema/geometry/points.ts';
import { round } from './shape.ts';

export const SIDE = 100;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function centerOf(place: string): Point {
  const { x, y } = pointOf(place);
  return { x: x * SIDE, y: y * SIDE };
}

/** In degrees, clockwise from east. */
export function angleBetween(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

export function stepFrom({ x, y }: Point, angle: number, distance: number): Point {
  const radians = (angle * Math.PI) / 180;
  return { x: x + distance * Math.cos(radians), y: y + distance * Math.sin(radians) };
}

/** How a thing that lies along an edge is turned: never upside down. */
export function edgeAngle(edge: string): number {
  const [from, to] = edgeCorners(edge).map(centerOf);
  const angle = Math.round(angleBetween(from, to));
  return angle > 90 ? angle - 180 : angle;
}

/** Clockwise from the north. */
export function cornersRound(center: Point, radius = SIDE): Point[] {
  return [-90, -30, 30, 90, 150, 210].map((angle) => stepFrom(center, angle, radius));
}

export function pair({ x, y }: Point): string {
  return `${round(x)} ${round(y)}`;
}

/** Path data for a hex round the origin. */
export function hexPath(radius: number): string {
  return `M${cornersRound({ x: 0, y: 0 }, radius).map(pair).join('L')}z`;
}

export function boxRound(points: readonly Point[], margin: number): Box {
  const [left, right] = extent(points.map(({ x }) => x));
  const [top, bottom] = extent(points.map(({ y }) => y));
  return {
    x: Math.round(left - margin),
    y: Math.round(top - margin),
    width: Math.round(right - left + 2 * margin),
    height: Math.round(bottom - top + 2 * margin),
  };
}

export function holds(box: Box, { x, y }: Point, margin = 0): boolean {
  return (
    x >= box.x - margin && x <= box.x + box.width + margin && y >= box.y - margin && y <= box.y + box.height + margin
  );
}

function extent(values: readonly number[]): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

export function viewBoxOf({ x, y, width, height }: Box): string {
  return `${x} ${y} ${width} ${height}`;
}
