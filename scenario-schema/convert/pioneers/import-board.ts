/** A Pioneers map as a layout. */
import type { HexSpec, Layout, Region } from '../../format/layout.ts';
import { isNumberToken } from '../../format/names.ts';
import { sortPlaces } from '../../geometry/places.ts';
import { type Cell, dealChits, dealingOrder, type PioneersGame } from './game.ts';
import { PIN_TAG } from './library-words.ts';
import type { Notes } from './notes.ts';

const POOL = 'land';

function countsOf(names: readonly string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names.toSorted()) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

function isShuffled(game: PioneersGame, { pinned }: Cell): boolean {
  return game.flags.has('random-terrain') && !pinned;
}

/** The number of each hex of land that gets one that we know. */
function numbersOf(game: PioneersGame, notes: Notes): Map<string, number> {
  const numbers = dealChits(game);
  const spare = (game.lists.chits?.length ?? 0) - numbers.size;
  if (spare > 0) notes.warn('gameSpareChits', 'chits', { values: { count: spare } });
  for (const [hex, number] of numbers) {
    const isSea = game.cells.get(hex)?.terrain === 'sea';
    if (!isSea && isNumberToken(number)) continue;
    notes.warn(isSea ? 'gameChitAtSea' : 'gameOddChit', hex, { values: { number } });
    numbers.delete(hex);
  }
  return numbers;
}

function importHarbors(game: PioneersGame, notes: Notes): Pick<Layout, 'harbors' | 'harborTable'> {
  const harbors: NonNullable<Layout['harbors']> = {};
  const pool: string[] = [];
  for (const [hex, cell] of game.cells) {
    if (!cell.harbor) continue;
    const { edge, kind } = cell.harbor;
    if (edge in harbors) notes.warn('gameHarborTwice', hex);
    else {
      harbors[edge] = isShuffled(game, cell) ? 'random' : kind;
      if (isShuffled(game, cell)) pool.push(kind);
    }
  }
  const edges = sortPlaces(Object.keys(harbors));
  return {
    harbors: edges.length > 0 ? Object.fromEntries(edges.map((edge) => [edge, harbors[edge]])) : undefined,
    harborTable: pool.length > 0 ? countsOf(pool) : undefined,
  };
}

interface Land {
  /** The hexes whose terrain is dealt. */
  readonly dealt: ReadonlySet<string>;
  /** Present when deserts move, which pushes the numbers along. */
  readonly order?: number[];
}

function planLand(game: PioneersGame, numbers: ReadonlyMap<string, number>, notes: Notes): Land {
  const cellAt = (hex: string): Cell => game.cells.get(hex) as Cell;
  const land = [...game.cells.keys()].filter((hex) => cellAt(hex).terrain !== 'sea');
  const dealt = land.filter((hex) => isShuffled(game, cellAt(hex)));
  const isDesert = (hex: string): boolean => cellAt(hex).terrain === 'desert';
  if (!dealt.some(isDesert)) return { dealt: new Set(dealt) };
  if (land.some((hex) => !isDesert(hex) && !numbers.has(hex))) {
    notes.warn('gameDesertsStay', 'random-terrain');
    return { dealt: new Set(dealt.filter((hex) => !isDesert(hex))) };
  }
  const path = dealingOrder(game).filter((hex) => cellAt(hex).terrain !== 'sea');
  if (path.some((hex, turn) => hex !== land[turn])) notes.warn('gameOtherPath', 'random-terrain');
  return { dealt: new Set(dealt), order: land.flatMap((hex) => numbers.get(hex) ?? []) };
}

export function importBoard(game: PioneersGame, notes: Notes): Omit<Layout, 'players'> {
  const numbers = numbersOf(game, notes);
  const { dealt, order } = planLand(game, numbers, notes);
  const specOf = (hex: string, { terrain, pinned }: Cell): HexSpec => ({
    terrain: dealt.has(hex) ? undefined : terrain,
    number: order ? undefined : numbers.get(hex),
    region: dealt.has(hex) || (order && terrain !== 'sea') ? POOL : undefined,
    tags: pinned && !game.flags.has('random-terrain') ? [PIN_TAG] : undefined,
  });
  const pool: Region = {
    terrains: countsOf([...game.cells].flatMap(([hex, { terrain }]) => (dealt.has(hex) ? terrain : []))),
    ...(order && { numbering: 'order', order, constraints: { redApart: false } }),
  };
  return {
    hexes: Object.fromEntries([...game.cells].map(([hex, cell]) => [hex, specOf(hex, cell)])),
    regions: dealt.size > 0 ? { [POOL]: pool } : undefined,
    ...importHarbors(game, notes),
    robber: order ? undefined : dealingOrder(game).find((hex) => game.cells.get(hex)?.terrain === 'desert'),
    pirate: game.flags.has('use-pirate') ? game.pirate : undefined,
  };
}
