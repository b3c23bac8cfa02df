import { isFaceDown, type Layout } from '../../../scenario-schema/format/layout.ts';
import { hexNeighbors } from '../../../scenario-schema/geometry/neighbors.ts';

/**
 * The outermost hexes, if all of them are open sea. Such a map draws its own frame, and a table needs no hexes for it.
 * Where land reaches the edge, the map lies inside a frame, and its sea is laid like any hex.
 */
export function seaRingOf(layout: Layout): string[] {
  const { hexes } = layout;
  const rim = Object.keys(hexes).filter((hex) => hexNeighbors(hex).some((neighbor) => !(neighbor in hexes)));
  return rim.every((hex) => hexes[hex].terrain === 'sea' && !isFaceDown(layout, hexes[hex])) ? rim : [];
}
