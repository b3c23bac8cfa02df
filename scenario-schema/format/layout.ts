/** A layout: the board for some player counts. */
import { type Static, Type } from '@sinclair/typebox';
import {
  CornerName,
  closed,
  described,
  EdgeName,
  Hand,
  HexName,
  Id,
  mapOf,
  NumberToken,
  oneOf,
  optional,
  orNull,
  PlaceName,
  PlayerCount,
  Text,
  TokenReference,
  tableOf,
  whole,
} from './basics.ts';
import { Constraints } from './constraints.ts';
import { LIMITS } from './limits.ts';
import { HARBORS, type Harbor, NUMBERS } from './names.ts';

const Count = whole(0, LIMITS.hexes);

export type HexSpec = Static<typeof HexSpec>;
export const HexSpec = closed({
  terrain: optional(Id, 'Terrain', 'A fixed terrain. Without it, one is dealt from the region.'),
  number: optional(NumberToken, 'Number', 'A fixed number. Without it, one is dealt from the region.'),
  region: optional(Id, 'Region', 'The pool that this hex is dealt from. Rules can also use it as an area.'),
  tags: optional(Type.Array(Id), 'Tags', 'Areas that this hex belongs to, for rules to name.'),
  faceDown: optional(Type.Boolean(), 'Face down', 'Hidden until a road or ship reaches it. Overrides the region.'),
  numberFaceDown: optional(
    Type.Boolean(),
    'Number face down',
    'The number is hidden, and pays nothing, until a rule turns it up.',
  ),
});

export type Region = Static<typeof Region>;
export const Region = closed({
  title: optional(Text, 'Title', 'What players call this region.'),
  terrains: optional(
    mapOf(Id, Count),
    'Terrains',
    'How many hexes of each terrain are dealt. Fixed hexes are not counted.',
  ),
  numbers: optional(
    tableOf(NUMBERS.map(String), Count),
    'Numbers',
    'How many of each number are dealt. Fixed numbers are not counted.',
  ),
  numbering: optional(
    oneOf(['random', 'spiral', 'order', 'pile']),
    'Numbering',
    'random (the default): shuffled under the constraints. spiral: "order" is laid counter-clockwise from a corner inwards. order: "order" is laid row by row. pile: drawn as hexes are discovered.',
  ),
  order: optional(
    Type.Array(NumberToken, { maxItems: LIMITS.hexes }),
    'Order',
    'The numbers in the order they are laid, for spiral and order numbering. It stands in place of "numbers".',
  ),
  constraints: optional(Constraints, 'Constraints', 'What a deal of this region must meet.'),
  faceDown: optional(Type.Boolean(), 'Face down', 'Its hexes are hidden until a road or ship reaches them.'),
});

export const HarborKind = oneOf(HARBORS);

/** One seat's pieces on the board and cards in hand. */
export const SEAT_PIECES = {
  settlements: optional(Type.Array(CornerName), 'Settlements', 'The corners that they stand on.'),
  cities: optional(Type.Array(CornerName), 'Cities', 'The corners that they stand on.'),
  roads: optional(Type.Array(EdgeName), 'Roads', 'The edges that they lie on.'),
  ships: optional(Type.Array(EdgeName), 'Ships', 'The edges that they lie on.'),
  hand: optional(Hand, 'Hand', 'Resource cards, taken from the bank.'),
};

export type SeatPieces = Static<typeof SeatPieces>;
const SeatPieces = closed(SEAT_PIECES);

export type Layout = Static<typeof Layout>;
export const Layout = closed({
  players: described(
    Type.Array(PlayerCount, { minItems: 1, maxItems: 7, uniqueItems: true }),
    'Players',
    'The player counts that use this layout.',
  ),
  provenance: optional(
    closed({
      kind: oneOf(['published', 'second-hand', 'own-design']),
      note: optional(Text, 'Note', 'What is known, and what is not.'),
    }),
    'Provenance',
    'Where this board comes from.',
  ),
  hexes: described(mapOf(HexName, HexSpec), 'Hexes', 'Every hex of the board, keyed "q,r".'),
  regions: optional(mapOf(Id, Region), 'Regions', 'The pools that terrains and numbers are dealt from.'),
  harbors: optional(
    mapOf(EdgeName, oneOf([...HARBORS, 'random'])),
    'Harbors',
    'The harbor on each edge. A random one is dealt from the harbor table.',
  ),
  harborTable: optional(
    tableOf(HARBORS, Count),
    'Harbor table',
    'What random harbors are dealt from. Without it: four generic and one per resource, repeated as needed.',
  ),
  robber: optional(
    orNull(HexName),
    'Robber',
    'Where the robber starts; null is off the board. Without it: a visible desert, else off the board.',
  ),
  pirate: optional(orNull(HexName), 'Pirate', 'Where the pirate starts. Without it: off the board.'),
  tokens: optional(
    mapOf(PlaceName, Type.Array(TokenReference)),
    'Tokens',
    "Overlays' tokens that start on a hex, corner or edge.",
  ),
  pieces: optional(
    Type.Array(SeatPieces, { maxItems: LIMITS.maxPlayers }),
    'Starting pieces',
    'What each seat has before founding, in seat order. Those of absent seats are left out.',
  ),
});

/** How many of each number a region deals, whichever way the file lists them. */
export function numberCountsOf(region: Region): Map<number, number> {
  const counts = new Map<number, number>();
  if (region.order) for (const number of region.order) counts.set(number, (counts.get(number) ?? 0) + 1);
  else for (const [number, count] of Object.entries(region.numbers ?? {})) counts.set(Number(number), count ?? 0);
  return counts;
}

export function isFaceDown(layout: Layout, hex: HexSpec): boolean {
  return hex.faceDown ?? (hex.region !== undefined && layout.regions?.[hex.region]?.faceDown === true);
}

/** The areas that rules can name: regions, then tags. */
export function areasOf(layout: Layout): string[] {
  const tags = Object.values(layout.hexes).flatMap((hex) => hex.tags ?? []);
  return [...new Set([...Object.keys(layout.regions ?? {}), ...tags])];
}

/** A table as a list. It is sorted by name, so the order of a file's keys never changes a deal. */
export function expandCounts<T extends string | number>(counts: Iterable<readonly [T, number | undefined]>): T[] {
  return [...counts]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, count = 0]) => new Array<T>(count).fill(name));
}

/** What the layout's random harbors are dealt from. */
export function harborPoolOf(layout: Layout): Harbor[] {
  const sets = Math.ceil(Object.values(layout.harbors ?? {}).filter((kind) => kind === 'random').length / 9);
  const standard = (kind: Harbor): number => (kind === 'generic' ? 4 : 1) * sets;
  return expandCounts(HARBORS.map((kind) => [kind, layout.harborTable ? layout.harborTable[kind] : standard(kind)]));
}
