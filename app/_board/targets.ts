/** Finding the places that can be picked, by pointer and by arrow key. */
import type { BoardView } from '../../engine/game/view-types.ts';
import { centerOf } from '../../engine/picture/plane.ts';
import { hexCorners, hexEdges } from '../../scenario-schema/geometry/neighbors.ts';
import { type PlaceKind, placeOf } from '../../scenario-schema/geometry/places.ts';
import type { Point } from '../../scenario-schema/geometry/points.ts';

export interface Target extends Point {
  readonly place: string;
  readonly kind: PlaceKind;
  /** A hex that the board does not have. */
  readonly empty: boolean;
}

/** How far from its middle a target is hit. */
export type Reach = Readonly<Record<PlaceKind, number>>;
/** Generous, for a finger. */
const TAP_REACH: Reach = { hex: 100, corner: 70, edge: 60 };
/** Tight, so that a drag does not take what it only grazes. */
const DRAG_REACH: Reach = { hex: 78, corner: 30, edge: 26 };
/** Right on a place. */
const EXACT_REACH: Reach = { hex: 60, corner: 22, edge: 22 };
const DRAG_STEP = 12;

const LAYERS: readonly PlaceKind[] = ['hex', 'edge', 'corner'];

/** Every place of these kinds that the board has. */
export function placesOf(view: BoardView, kinds: readonly PlaceKind[]): string[] {
  const around = { hex: (hex: string) => [hex], corner: hexCorners, edge: hexEdges };
  return [...new Set(kinds.flatMap((kind) => Object.keys(view.hexes).flatMap((hex) => around[kind](hex))))];
}

/** Small targets come after large ones, so that they lie on top; then in reading order. */
export function targetsOf(places: readonly string[], view: BoardView): Target[] {
  const unique = new Map(places.map(placeOf).map(({ name, kind }) => [name, kind]));
  return [...unique]
    .map(([place, kind]) => ({ place, kind, empty: kind === 'hex' && !view.hexes[place], ...centerOf(place) }))
    .sort((a, b) => LAYERS.indexOf(a.kind) - LAYERS.indexOf(b.kind) || a.y - b.y || a.x - b.x);
}

function cheapest(targets: readonly Target[], costOf: (target: Target) => number): Target | undefined {
  let best: Target | undefined;
  let least = Infinity;
  for (const target of targets) {
    const cost = costOf(target);
    if (cost < least) [best, least] = [target, cost];
  }
  return best;
}

export function targetNear(targets: readonly Target[], { x, y }: Point, reach?: Reach): Target | undefined {
  return cheapest(targets, (target) => {
    const distance = Math.hypot(target.x - x, target.y - y);
    return reach && distance > reach[target.kind] ? Infinity : distance;
  });
}

/** A target draws in a tap beside it, unless that lands right on an unmarked place. */
export function targetMeant(targets: readonly Target[], unmarked: readonly Target[], point: Point): Target | undefined {
  return (
    targetNear(unmarked, point, EXACT_REACH) ??
    targetNear(targets, point, TAP_REACH) ??
    targetNear(unmarked, point, TAP_REACH)
  );
}

/** In order, however far the pointer jumped between two events. */
export function targetsAlong(targets: readonly Target[], from: Point, to: Point): Target[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / DRAG_STEP);
  const crossed = new Set<Target>();
  for (let step = 1; step <= steps; step++) {
    const point = { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps };
    const target = targetNear(targets, point, DRAG_REACH);
    if (target) crossed.add(target);
  }
  return [...crossed];
}

/** The next target in a direction, given as a unit step along one axis. */
export function targetToward(targets: readonly Target[], from: Point, direction: Point): Target | undefined {
  return cheapest(targets, ({ x, y }) => {
    const along = (x - from.x) * direction.x + (y - from.y) * direction.y;
    const across = Math.abs((x - from.x) * direction.y + (y - from.y) * direction.x);
    return along > 1 ? along + 1.5 * across : Infinity;
  });
}
