/** Boards from sketches, in which each character is a hex and each row is set off by half a hex. */
import type { HexSpec, Layout, Region } from '../../../scenario-schema/format/layout.ts';
import { edgeCorners, hexEdges, hexesAt } from '../../../scenario-schema/geometry/neighbors.ts';
import { hexName, sortPlaces } from '../../../scenario-schema/geometry/places.ts';
import { pointOf } from '../../../scenario-schema/geometry/points.ts';
import { addCount } from '../edits/records.ts';

export const SEA: HexSpec = { terrain: 'sea' };

/** `~` is sea, and any other character stands for a region. The middle of the sketch is the origin. */
export function sketched(rows: readonly string[], regions: Readonly<Record<string, string>>): Layout['hexes'] {
  const middle = Math.floor(rows.length / 2);
  const first = rows[middle].search(/\S/);
  const center = first + 2 * Math.floor((rows[middle].length - first) / 4);
  return Object.fromEntries(
    rows.flatMap((row, y) =>
      [...row.matchAll(/\S/g)].map(({ 0: mark, index: x }) => [
        hexName((x - center - (y - middle)) / 2, y - middle),
        mark === '~' ? SEA : { region: regions[mark] },
      ]),
    ),
  );
}

/** Every hex within `radius` steps of the origin. */
export function hexagon(radius: number, hex: HexSpec): Layout['hexes'] {
  const span = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return Object.fromEntries(
    span.flatMap((r) => span.filter((q) => Math.abs(q + r) <= radius).map((q) => [hexName(q, r), hex])),
  );
}

/** Taken in turn, these give the mix of the standard island at 18 hexes, and stay close to it at any size. */
const TERRAINS = ['forest', 'pasture', 'fields', 'hills', 'mountains'];
const NUMBERS = [5, 10, 8, 3, 9, 4, 6, 11, 12, 2, 5, 10, 8, 3, 9, 4, 6, 11];

/** Tables for a region's hexes: the terrains in `special`, and an even mix for the rest. */
export function tablesFor(hexes: Layout['hexes'], id: string, special: Record<string, number> = {}): Region {
  const size = Object.values(hexes).filter(({ region }) => region === id).length;
  const [terrains, numbers]: Record<string, number>[] = [{}, {}];
  const plain = Object.values(special).reduce((left, count) => left - count, size);
  for (let index = 0; index < plain; index++) addCount(terrains, TERRAINS[index % TERRAINS.length], 1);
  for (let index = 0; index < plain + (special.gold ?? 0); index++) {
    addCount(numbers, NUMBERS[index % NUMBERS.length], 1);
  }
  return { terrains: { ...terrains, ...special }, numbers };
}

/** Random harbors, evenly spaced round the coast of a region that is one island. */
export function harborsRound(hexes: Layout['hexes'], id: string, count: number): Record<string, 'random'> {
  const land = Object.keys(hexes).filter((hex) => hexes[hex].region === id);
  const coast = land.flatMap(hexEdges).filter((edge) => hexesAt(edge).some((hex) => !land.includes(hex)));
  const walk = [coast.reduce((top, edge) => (pointOf(edge).y < pointOf(top).y ? edge : top))];
  for (const edge of walk) {
    const ends = edgeCorners(edge);
    const next = coast.find((other) => !walk.includes(other) && edgeCorners(other).some((end) => ends.includes(end)));
    if (next) walk.push(next);
  }
  const picked = Array.from({ length: count }, (_, index) => walk[Math.floor((index * walk.length) / count)]);
  return Object.fromEntries(sortPlaces(picked).map((edge) => [edge, 'random']));
}
