/** What may trade places on a board, and shuffling it. The coast, the sea and whatever is face down stay put. */
import { type Freedom, peersOf } from '../../board/deal-judge.ts';
import type { LaidBoard } from '../../board/deal-measures.ts';
import type { ConstrainedRegion } from '../../board/deal-plan.ts';
import { exchange, type Repair } from '../../board/deal-repair.ts';
import { NONE } from '../../board/grid.ts';
import type { Random } from '../../board/random.ts';
import { islandsOf, type Survey } from './survey.ts';

/** The hexes whose terrain stays, those whose number stays, and the edges whose harbor does. */
export interface Locks {
  readonly terrains: readonly string[];
  readonly numbers: readonly string[];
  readonly harbors: readonly string[];
}

export const NO_LOCKS: Locks = { terrains: [], numbers: [], harbors: [] };

/** The id of the hexes that belong to no region. They keep red numbers apart, as a region does by default. */
export const NO_REGION = '';

export interface Movables extends Freedom {
  readonly terrainPools: readonly (readonly number[])[];
  readonly numberPools: readonly (readonly number[])[];
  readonly harborEdges: readonly number[];
}

export function movableHexes({ land, table }: Survey): number[] {
  return land.filter((hex) => !table.hidden[hex]);
}

/** Hexes trade places with those of the same region and tags, which rules tell apart; without a region, on one island. */
function poolsOf(survey: Survey): number[][] {
  const { specs } = survey.rules.plan;
  const islands = islandsOf(survey);
  const pools = new Map<string, number[]>();
  for (const hex of movableHexes(survey)) {
    const key = JSON.stringify([specs[hex].region ?? islands.get(hex), specs[hex].tags?.toSorted() ?? []]);
    const pool = pools.get(key) ?? [];
    pools.set(key, pool);
    pool.push(hex);
  }
  return [...pools.values()];
}

export function movablesOf(survey: Survey, locks: Locks): Movables {
  const { grid, plan } = survey.rules;
  const unlocked = (kind: 'hex' | 'edge', names: readonly string[]): ((place: number) => boolean) => {
    const locked = new Set(names.map((name) => grid.idOf(kind, name)));
    return (place) => !locked.has(place);
  };
  const pools = poolsOf(survey);
  const [terrainPools, numberPools] = [locks.terrains, locks.numbers].map((names) => {
    const isFree = unlocked('hex', names);
    return pools.map((pool) => pool.filter(isFree));
  });
  const rest: ConstrainedRegion = {
    id: NO_REGION,
    hexes: survey.land.filter((hex) => plan.regionOf[hex] === NONE),
    redApart: true,
    sameApart: false,
    noRedOn: [],
    further: {},
  };
  return {
    regions: [...plan.regions, rest],
    terrainPools,
    numberPools,
    terrainPeers: peersOf(terrainPools),
    numberPeers: peersOf(numberPools),
    harborEdges: survey.harborEdges.filter(unlocked('edge', locks.harbors)),
  };
}

function shuffleBy(places: readonly number[], random: Random, swap: (first: number, second: number) => void): void {
  for (let last = places.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    if (other !== last) swap(places[last], places[other]);
  }
}

/** Shuffles with no regard to constraints. `repair` must be that of `board`. */
export function shuffle(movables: Movables, board: LaidBoard, repair: Repair, random: Random): void {
  for (const pool of movables.terrainPools)
    shuffleBy(pool, random, (first, second) =>
      repair.make({ first, second, parts: repair.partsWithTerrain(first, second) }),
    );
  for (const pool of movables.numberPools)
    shuffleBy(
      pool.filter((hex) => board.number[hex] !== 0),
      random,
      (first, second) => exchange(board.number, first, second),
    );
  shuffleBy(movables.harborEdges, random, (first, second) => exchange(board.harbor, first, second));
}

/** Puts the movable parts of an unlocked board in one order, whatever order they were in. */
export function sortOut(movables: Movables, takesNumber: readonly boolean[], board: LaidBoard): void {
  const sort = (
    values: Int32Array,
    places: readonly number[],
    sorted = Int32Array.from(places, (place) => values[place]).sort(),
  ): void => {
    for (const [index, place] of places.entries()) values[place] = sorted[index];
  };
  for (const pool of movables.terrainPools) {
    const numbers = Int32Array.from(pool, (hex) => board.number[hex]).sort();
    sort(board.terrain, pool);
    const barrenFirst = pool.toSorted(
      (a, b) => Number(takesNumber[board.terrain[a]]) - Number(takesNumber[board.terrain[b]]),
    );
    sort(board.number, barrenFirst, numbers);
  }
  sort(board.harbor, movables.harborEdges);
}
