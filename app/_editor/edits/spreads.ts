/** Many hexes at once: what a fill covers, and where a board can grow. */
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { hexNeighbors } from '../../../scenario-schema/geometry/neighbors.ts';
import { placeOf, sortPlaces } from '../../../scenario-schema/geometry/places.ts';
import type { Board } from '../../../scenario-schema/read/board.ts';
import { type Heading, isInReach, stepToward } from './motions.ts';

/** The empty places beside the board, or beyond its far side in one heading. A board of nothing has its middle. */
export function roomBeside(hexes: readonly string[], heading?: Heading): string[] {
  if (hexes.length === 0) return ['0,0'];
  if (hexes.length >= LIMITS.hexes) return [];
  const taken = new Set(hexes);
  const beside = heading
    ? outermost(hexes, heading).map((hex) => stepToward(hex, heading))
    : hexes.flatMap(hexNeighbors);
  return sortPlaces(new Set(beside.filter((hex) => !taken.has(hex) && isInReach(hex))));
}

/** The last hex of each row, or the whole of the last row. */
function outermost(hexes: readonly string[], heading: Heading): string[] {
  const sorted = sortPlaces(hexes).map(placeOf);
  const inward = heading === 'north' || heading === 'west' ? sorted : sorted.toReversed();
  const isRow = heading === 'north' || heading === 'south';
  return inward
    .filter(({ r }, index) => (isRow ? r === inward[0].r : r !== inward[index - 1]?.r))
    .map(({ name }) => name);
}

/** What a fill spreads over: one terrain, or one island or body of water. */
export type Likeness = 'terrain' | 'shore';

function lookOf(board: Board, place: string, likeness: Likeness): string | undefined {
  const hex = board.hexes.get(place);
  if (!hex) return undefined;
  if (likeness === 'terrain') return hex.terrain ?? `dealt from ${hex.region}`;
  return isWater(board, place) ? 'water' : 'land';
}

/** Nothing can be built there, however the deal goes. */
export function isWater(board: Board, place: string): boolean {
  const hex = board.hexes.get(place);
  const terrains = hex ? board.possibleTerrains(hex) : [];
  return terrains.length > 0 && terrains.every(({ roads }) => !roads);
}

/** The hexes like `start` that join up with it. An empty place gives the gap that it lies in, if the board encloses it. */
export function floodFrom(board: Board, start: string, likeness: Likeness): string[] {
  const look = lookOf(board, start, likeness);
  const found = new Set([start]);
  for (const hex of found) {
    if (found.size > LIMITS.hexes) return [start];
    for (const next of hexNeighbors(hex)) if (lookOf(board, next, likeness) === look) found.add(next);
  }
  return [...found];
}
