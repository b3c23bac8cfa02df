/** Where a player could ever build to, with the luckiest deal and nobody in the way. */
import { FACE_DOWN } from '../../board/deal-plan.ts';
import { type Grid, NONE } from '../../board/grid.ts';
import { LAND, ROAD, SHIP, WATER } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';
import { entriesOf } from '../../overlay/graph.ts';
import type { Powers } from './powers.ts';
import type { Prospects } from './prospects.ts';

/** Why a place is out of reach: only ships would get there, a player owns too few pieces, or no way leads there. */
export type Obstacle = 'needsShips' | 'tooFar' | 'cutOff';

/** By corner, the least that a way from any start costs. An edge costs 0, 1 or `Infinity`. */
function distancesFrom(grid: Grid, starts: readonly number[], costOf: (edge: number) => number): Float64Array {
  const distances = new Float64Array(grid.cornerCount).fill(Infinity);
  for (const corner of starts) distances[corner] = 0;
  for (let ring = [...starts], distance = 0; ring.length > 0; distance++) {
    const next: number[] = [];
    // A free edge adds to the ring while it is being walked.
    for (const corner of ring) {
      if (distances[corner] < distance) continue;
      for (const edge of entriesOf(grid.cornerEdges, corner, 3)) {
        const [other, cost] = [grid.otherEnd(edge, corner), costOf(edge)];
        if (distance + cost >= distances[other]) continue;
        distances[other] = distance + cost;
        (cost === 0 ? ring : next).push(other);
      }
    }
    ring = next;
  }
  return distances;
}

/** The corners of the founding land, and those of the pieces that start on the board. */
function startsOf(table: Table, { traits }: Prospects, powers: Powers): number[] {
  const { grid, rules } = table;
  const mayShow = (hex: number): boolean => !(rules.plan.hidden[hex] & FACE_DOWN) || powers.has('reveal');
  const isHome = (hex: number): boolean => rules.foundingHexes[hex] === 1 && (traits[hex] & LAND) > 0 && mayShow(hex);
  const homes = rules.settings.founding.rounds.length > 0 ? [...grid.names.hex.keys()].filter(isHome) : [];
  const routes = [...grid.names.edge.keys()].filter((edge) => table.edgeOwner[edge] !== NONE);
  return [
    ...new Set([
      ...homes.flatMap((hex) => entriesOf(grid.hexCorners, hex, 6)),
      ...routes.flatMap((edge) => entriesOf(grid.edgeCorners, edge, 2)),
      ...[...grid.names.corner.keys()].filter((corner) => table.cornerOwner[corner] !== NONE),
    ]),
  ];
}

export class Reach {
  readonly hasStart: boolean;
  /** By corner: whether this game's pieces get there, whether they would with ships, and whether any number would. */
  private readonly reached: readonly boolean[];
  private readonly withShips: readonly boolean[];
  private readonly connected: readonly boolean[];

  /** `table` must be freshly dealt. */
  constructor(table: Table, prospects: Prospects, powers: Powers) {
    const { grid, rules } = table;
    const starts = startsOf(table, prospects, powers);
    const traitsAt = (edge: number): number =>
      prospects.traits[grid.edgeHexes[edge * 2]] | prospects.traits[grid.edgeHexes[edge * 2 + 1]];
    // A piece that a rule takes off the board can be built again, farther out.
    const stock = (owned: number): number => (owned > 0 && powers.has('removePiece', 'sink') ? grid.edgeCount : owned);
    const within = (roads: number, ships: number): boolean[] => {
      const usable = (roads > 0 ? LAND : 0) | (ships > 0 ? WATER : 0);
      const counting = (free: number): Float64Array =>
        distancesFrom(grid, starts, (edge) =>
          traitsAt(edge) & usable ? Number(!(traitsAt(edge) & usable & free)) : Infinity,
        );
      const [pieces, byRoad, byShip] = [0, WATER, LAND].map(counting);
      return Array.from(pieces, (all, at) => all <= roads + ships && byRoad[at] <= roads && byShip[at] <= ships);
    };
    const roads = stock(rules.pieceLimits[ROAD]);
    this.hasStart = starts.length > 0;
    this.reached = within(roads, stock(rules.pieceLimits[SHIP]));
    this.withShips = rules.expansions.includes('seafarers')
      ? this.reached
      : within(roads, stock(rules.settings.pieces.ship));
    this.connected = within(grid.edgeCount, grid.edgeCount);
  }

  has(corner: number): boolean {
    return this.reached[corner];
  }

  /** What keeps everybody from all of these corners, if anything does. */
  obstacleTo(corners: readonly number[]): Obstacle | undefined {
    if (corners.some((corner) => this.reached[corner])) return undefined;
    if (corners.some((corner) => this.withShips[corner])) return 'needsShips';
    return corners.some((corner) => this.connected[corner]) ? 'tooFar' : 'cutOff';
  }
}
