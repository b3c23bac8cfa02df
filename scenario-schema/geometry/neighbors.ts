/** What touches what. Every result is a canonical name, whether or not a board has that place. */
import { type Axial, hexName, placeOf } from './places.ts';

/** The order of `hexCorners`. */
export const CORNER_DIRECTIONS = ['N', 'NE', 'SE', 'S', 'SW', 'NW'] as const;
/** The order of `hexEdges` and `hexNeighbors`. Side `i` runs from corner `i` to the next. */
export const SIDE_DIRECTIONS = ['NE', 'E', 'SE', 'SW', 'W', 'NW'] as const;

export function hexNeighbors(hex: string): string[] {
  const { q, r } = placeOf(hex);
  return [
    hexName(q + 1, r - 1),
    hexName(q + 1, r),
    hexName(q, r + 1),
    hexName(q - 1, r + 1),
    hexName(q - 1, r),
    hexName(q, r - 1),
  ];
}

export function hexCorners(hex: string): string[] {
  const { q, r } = placeOf(hex);
  return [
    `${q},${r},N`,
    `${q + 1},${r - 1},S`,
    `${q},${r + 1},N`,
    `${q},${r},S`,
    `${q - 1},${r + 1},N`,
    `${q},${r - 1},S`,
  ];
}

export function hexEdges(hex: string): string[] {
  const { q, r } = placeOf(hex);
  return [`${q},${r},NE`, `${q},${r},E`, `${q},${r},SE`, `${q - 1},${r + 1},NE`, `${q - 1},${r},E`, `${q},${r - 1},SE`];
}

/** The three hexes of a corner or the two of an edge, in board order. A hex gives itself. */
export function hexesAt(place: string): string[] {
  const { q, r, side } = placeOf(place);
  const own = hexName(q, r);
  switch (side) {
    case 'N':
      return [hexName(q, r - 1), hexName(q + 1, r - 1), own];
    case 'S':
      return [own, hexName(q - 1, r + 1), hexName(q, r + 1)];
    case 'NE':
      return [hexName(q + 1, r - 1), own];
    case 'E':
      return [own, hexName(q + 1, r)];
    case 'SE':
      return [own, hexName(q, r + 1)];
    default:
      return [own];
  }
}

export function edgeCorners(edge: string): [string, string] {
  const { q, r, side } = placeOf(edge);
  const corners = hexCorners(hexName(q, r));
  const start = side === 'NE' ? 0 : side === 'E' ? 1 : 2;
  return [corners[start], corners[start + 1]];
}

export function cornerEdges(corner: string): string[] {
  const { q, r, side } = placeOf(corner);
  return side === 'N'
    ? [`${q},${r - 1},E`, `${q},${r - 1},SE`, `${q},${r},NE`]
    : [`${q},${r},SE`, `${q - 1},${r + 1},NE`, `${q - 1},${r + 1},E`];
}

/** From hex to hex by the shortest way, whatever lies between. */
export function stepsBetween(a: Axial, b: Axial): number {
  const q = a.q - b.q;
  const r = a.r - b.r;
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}
