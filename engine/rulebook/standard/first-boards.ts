/** The fixed boards that the boxes print for a first game. Hexes are counted from 0, row by row from the top left. */
import type { Hand } from '../../../scenario-schema/format/basics.ts';
import type { HexSpec, Layout, SeatPieces } from '../../../scenario-schema/format/layout.ts';
import type { Harbor } from '../../../scenario-schema/format/names.ts';
import { STANDARD_TERRAINS } from '../../../scenario-schema/format/terrains.ts';
import { hexCorners, hexEdges, SIDE_DIRECTIONS } from '../../../scenario-schema/geometry/neighbors.ts';
import { hexName } from '../../../scenario-schema/geometry/places.ts';

type Berth = readonly [hex: number, side: (typeof SIDE_DIRECTIONS)[number]];

/** Each row lists its hexes as `terrain number`. */
function island(rows: readonly string[], berths: readonly Berth[], harbors: readonly Harbor[]): Layout {
  const middle = (rows.length - 1) / 2;
  const hexes = rows.flatMap((row, index) =>
    row.split(', ').map((hex, column): [string, HexSpec] => {
      const [terrain, number] = hex.split(' ');
      return [
        hexName(column - Math.min(index, middle), index - middle),
        { terrain, ...(number && { number: Number(number) }) },
      ];
    }),
  );
  const edges = berths.map(([hex, side]) => hexEdges(hexes[hex][0])[SIDE_DIRECTIONS.indexOf(side)]);
  return {
    players: [],
    hexes: Object.fromEntries(hexes),
    harbors: Object.fromEntries(edges.map((edge, index) => [edge, harbors[index]])),
    robber: hexes.find(([, { terrain }]) => terrain === 'desert')?.[0],
  };
}

const BERTHS: readonly Berth[] = [
  [0, 'NW'],
  [1, 'NE'],
  [6, 'NE'],
  [11, 'E'],
  [15, 'SE'],
  [17, 'SE'],
  [16, 'SW'],
  [12, 'W'],
  [3, 'W'],
];

const BASE = island(
  [
    'mountains 10, pasture 2, forest 9',
    'fields 12, hills 6, pasture 4, hills 10',
    'fields 9, forest 11, desert, forest 3, mountains 8',
    'forest 8, mountains 3, fields 4, pasture 5',
    'hills 5, fields 6, pasture 11',
  ],
  BERTHS,
  ['generic', 'grain', 'ore', 'generic', 'wool', 'generic', 'generic', 'brick', 'lumber'],
);

/** Each piece is given by the hexes that meet at it. The first settlement earns the starting cards. */
function seat(settlements: readonly number[][], roads: readonly number[][]): SeatPieces {
  const names = Object.keys(BASE.hexes);
  const shared = (placesOf: (hex: string) => string[], hexes: readonly number[]): string =>
    hexes
      .map((hex) => placesOf(names[hex]))
      .reduce((some, others) => some.filter((place) => others.includes(place)))[0];
  const hand: Hand = {};
  for (const hex of settlements[0]) {
    const product = STANDARD_TERRAINS.find(({ id }) => id === BASE.hexes[names[hex]].terrain)?.produces as keyof Hand;
    hand[product] = (hand[product] ?? 0) + 1;
  }
  return {
    settlements: settlements.map((hexes) => shared(hexCorners, hexes)),
    roads: roads.map((hexes) => shared(hexEdges, hexes)),
    hand,
  };
}

/** Its seats are red, blue, white and orange. */
export const BEGINNERS_BOARD: Layout = {
  ...BASE,
  pieces: [
    seat(
      [
        [7, 8, 12],
        [0, 1, 4],
      ],
      [
        [8, 12],
        [1, 4],
      ],
    ),
    seat(
      [
        [12, 13, 16],
        [14, 15, 18],
      ],
      [
        [13, 16],
        [14, 15],
      ],
    ),
    seat(
      [
        [3, 4, 8],
        [10, 11, 15],
      ],
      [
        [3, 8],
        [10, 11],
      ],
    ),
    seat(
      [
        [13, 14, 17],
        [2, 5, 6],
      ],
      [
        [14, 17],
        [2, 5],
      ],
    ),
  ],
};

export const LARGE_FIRST_BOARD: Layout = island(
  [
    'hills 10, pasture 6, desert',
    'hills 6, fields 2, mountains 9, hills 11',
    'forest 3, mountains 11, forest 5, fields 10, pasture 4',
    'desert, pasture 5, fields 4, mountains 6, pasture 3, fields 8',
    'forest 12, mountains 10, pasture 2, hills 4, forest 11',
    'forest 8, fields 3, forest 9, fields 5',
    'hills 9, pasture 12, mountains 8',
  ],
  [
    [0, 'NW'],
    [1, 'NE'],
    [6, 'NE'],
    [17, 'E'],
    [22, 'SE'],
    [29, 'E'],
    [28, 'SE'],
    [27, 'SW'],
    [23, 'W'],
    [12, 'SW'],
    [7, 'W'],
  ],
  ['generic', 'wool', 'generic', 'generic', 'brick', 'wool', 'lumber', 'generic', 'grain', 'generic', 'ore'],
);

export const KNIGHTLY_FIRST_BOARD: Layout = island(
  [
    'hills 6, mountains 2, hills 5',
    'forest 3, mountains 9, desert, forest 10',
    'forest 8, fields 4, hills 11, pasture 3, fields 8',
    'pasture 10, fields 5, mountains 6, pasture 4',
    'fields 9, pasture 12, forest 11',
  ],
  BERTHS,
  ['brick', 'ore', 'lumber', 'grain', 'generic', 'generic', 'generic', 'wool', 'generic'],
);
