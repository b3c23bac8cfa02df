/** Lines of roads and ships worth building: to a site, after a hint, or for the longest route. */
import { NONE } from '../../board/grid.ts';
import { CITY, LAND, LONGEST_ROUTE, ROAD, SETTLEMENT, SHIP, UNEXPLORED, VIA_PURCHASE } from '../../core/ids.ts';
import { BUILD, detailOf, moveOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { vetoPlacement } from '../../rules/base/building.ts';
import { pipsAt } from '../../rules/base/hexes.ts';
import { liftRoute, placedCount, putRoute, stockOf } from '../../rules/base/pieces.ts';
import { isBlocked, measureRoute } from '../../rules/base/routes.ts';
import { bestOfRivals, POINT } from './economy.ts';
import type { Prospects } from './prospects.ts';
import type { Counts, Project } from './purse.ts';

/** By piece: the edges where a road, and a ship, could be laid now. */
export type Openings = readonly [roads: readonly number[], ships: readonly number[]];

/** A project to lay roads or ships up to a corner, with what hints promised there. */
export interface Line {
  readonly project: Project;
  readonly goal: number;
  readonly lure: number;
  readonly isForSite: boolean;
}

const LONGEST_PATH = 9;
/** Each further road or ship is a chance for a rival to get there first. */
const ODDS_BY_LENGTH = Array.from({ length: LONGEST_PATH + 1 }, (_, length) => 0.93 ** length);
/** How many of the most alluring corners a line can hope to pass. */
const LURES_IN_A_ROW = 2;
const ROUTE_PIECE_WORTH = 3;
/** With this many sites reached and no settlement to put on them, more lines are wasted. */
const WAITING_SITES = 2;
/** A site with this many pips seldom outlasts the founding. */
const COVETED_PIPS = 9;

function hasRoom(table: Table, corner: number): boolean {
  return (
    table.occupant[corner] === NONE &&
    table.crowding[corner] === 0 &&
    (table.cornerTraits[corner] & (LAND | UNEXPLORED)) !== 0
  );
}

function isVetoed(table: Table, seat: number, corner: number): boolean {
  return vetoPlacement(table, seat, SETTLEMENT, corner, VIA_PURCHASE) !== null;
}

function isCoveted(table: Table, corner: number): boolean {
  let toFound = table.rules.settings.founding.rounds.length * table.seats;
  for (let seat = 0; seat < table.seats; seat++) toFound -= table.buildingCount[seat];
  let pips = 0;
  for (let slot = corner * 3; slot < corner * 3 + 3; slot++) pips += pipsAt(table, table.grid.cornerHexes[slot]);
  return toFound > 1 && pips >= COVETED_PIPS;
}

/** How likely a corner with room is to be a site when a line gets there: it may turn out sea, or go to a founder. */
function siteOdds(table: Table, corner: number): number {
  if (!(table.cornerTraits[corner] & LAND)) return 0.8;
  return table.turnNumber === 0 && isCoveted(table, corner) ? 0.3 : 1;
}

/** How likely a site that a new line reaches is to be settled: less so without a piece, or with other sites waiting. */
function settlementOdds(table: Table, seat: number): number {
  if (stockOf(table, seat, SETTLEMENT) > 0) return 1;
  if (stockOf(table, seat, CITY) === 0 || placedCount(table, seat, SETTLEMENT) === 0) return 0;
  const waiting: number[] = [];
  for (let index = seat * table.rules.sizes.routes, end = index + table.routeCount[seat]; index < end; index++) {
    for (let slot = table.routes[index] * 2, last = slot + 2; slot < last; slot++) {
      const corner = table.grid.edgeCorners[slot];
      if (hasRoom(table, corner) && !waiting.includes(corner) && !isVetoed(table, seat, corner)) waiting.push(corner);
    }
  }
  return waiting.length >= WAITING_SITES ? 0 : 0.5;
}

/** The price of a line, with or without a settlement at its end. */
function totalOf({ prices }: Prospects, piece: number, length: number, settles: number): Counts {
  const total = prices[piece].slice();
  for (let good = 0; good < total.length; good++)
    total[good] = length * total[good] + settles * prices[SETTLEMENT][good];
  return total;
}

/** Whether a line this long could be better than `best`, if it met all that it can hope for. */
function couldBeat(prospects: Prospects, piece: number, length: number, odds: number, best: Project): boolean {
  const { economy, lures } = prospects;
  const least = best.rate / ODDS_BY_LENGTH[length];
  const hope = LURES_IN_A_ROW * lures.mostForRoute;
  return (
    hope + odds * prospects.hopeForSite > least * economy.effortOf(totalOf(prospects, piece, length, 1)) ||
    (hope > 0 && hope > least * economy.effortOf(totalOf(prospects, piece, length, 0)))
  );
}

/** The best line that begins on one of `edges`. `spare` ships can be moved to it. */
export function bestLine(prospects: Prospects, piece: number, edges: readonly number[], spare = 0): Line | undefined {
  if (edges.length === 0) return undefined;
  const { table, seat, paths, lures } = prospects;
  const odds = settlementOdds(table, seat);
  if (odds === 0 && lures.mostForRoute === 0) return undefined;
  const reach = Math.min(LONGEST_PATH, stockOf(table, seat, piece) + spare);
  let best: Project | undefined;
  let goal = NONE;
  let isForSite = false;
  // Paths come shortest first, so one is rated only if it gains more than any before it.
  let mostForLures = 0;
  let mostForSites = 0;
  const consider = (path: number, settles: number, gain: number): void => {
    const length = paths.lengths[path];
    const total = totalOf(prospects, piece, length, settles);
    const move = moveOf(BUILD, paths.firsts[path], piece);
    const line = prospects.project(move, prospects.prices[piece], total, ODDS_BY_LENGTH[length] * gain);
    if (best && line.rate <= best.rate) return;
    best = line;
    goal = paths.corners[path];
    isForSite = settles > 0;
  };
  paths.start(seat, piece, edges, lures.route);
  for (let length = 1, first = 0; first < paths.count; length++) {
    const end = paths.count;
    for (let path = first; path < end; path++) {
      const corner = paths.corners[path];
      const lure = paths.lures[path];
      if (lure > 0 && lure + length * ROUTE_PIECE_WORTH > mostForLures) {
        mostForLures = lure + length * ROUTE_PIECE_WORTH;
        consider(path, 0, mostForLures);
      }
      if (odds === 0 || !hasRoom(table, corner)) continue;
      const gain = lure + odds * siteOdds(table, corner) * prospects.siteWorth(corner);
      if (gain > mostForSites && !isVetoed(table, seat, corner)) {
        mostForSites = gain;
        consider(path, 1, gain);
      }
    }
    if (length >= reach || (best && !couldBeat(prospects, piece, length + 1, odds, best))) break;
    for (; first < end; first++) paths.extend(first);
  }
  return best && { project: best, goal, lure: lures.route[goal], isForSite };
}

/** Whether the end of a line is still what it was found to be. */
export function isStillOpen({ table, lures }: Prospects, { goal, lure, isForSite }: Line): boolean {
  return lures.route[goal] === lure && (isForSite ? hasRoom(table, goal) : table.occupant[goal] === NONE);
}

/** How many of the edges at a corner belong to `owner`, which may be `NONE`. */
function edgesAt(table: Table, corner: number, owner: number): number {
  let count = 0;
  for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
    const edge = table.grid.cornerEdges[slot];
    if (edge !== NONE && table.edgeOwner[edge] === owner) count += 1;
  }
  return count;
}

function waysOnFrom(table: Table, seat: number, corner: number): number {
  return isBlocked(table, seat, corner) ? 0 : edgesAt(table, corner, NONE);
}

function lengthAddedBy(table: Table, seat: number, piece: number, edge: number): number {
  const before = table.routeLength[seat];
  putRoute(table, seat, piece, edge);
  measureRoute(table, seat, edge);
  const added = table.routeLength[seat] - before;
  liftRoute(table, edge);
  table.routeLength[seat] = before;
  return added;
}

export interface Extension {
  readonly move: number;
  readonly added: number;
}

/** The placement that leaves the seat's longest line longest, and best able to go on. */
export function bestExtension(table: Table, seat: number, openings: Openings): Extension | undefined {
  // A branch off the middle of a line helps only on a ring, so those are tried last.
  return extensionAmong(table, seat, openings, true) ?? extensionAmong(table, seat, openings, false);
}

function extensionAmong(table: Table, seat: number, openings: Openings, atTips: boolean): Extension | undefined {
  let best: Extension | undefined;
  let bestScore = 0;
  for (let piece = ROAD; piece <= SHIP; piece++) {
    for (const edge of openings[piece]) {
      const from = table.grid.edgeCorners[edge * 2];
      const to = table.grid.edgeCorners[edge * 2 + 1];
      const ownAtFrom = edgesAt(table, from, seat);
      const ownAtTo = edgesAt(table, to, seat);
      if ((ownAtFrom === 1 || ownAtTo === 1) !== atTips) continue;
      const waysOn = waysOnFrom(table, seat, from) + waysOnFrom(table, seat, to);
      // Only a piece that joins two lines can add more than one.
      if ((ownAtFrom === 0 || ownAtTo === 0) && 10 + waysOn <= bestScore) continue;
      const added = lengthAddedBy(table, seat, piece, edge);
      if (added === 0 || 10 * added + waysOn <= bestScore) continue;
      bestScore = 10 * added + waysOn;
      best = { move: moveOf(BUILD, edge, piece), added };
    }
  }
  return best;
}

export function routeAward(prospects: Prospects, openings: Openings): Project | undefined {
  const { table, seat, hunger, economy } = prospects;
  const { enabled, points, minimum } = table.rules.settings.longestRoute;
  const holding = table.holder[LONGEST_ROUTE] === seat;
  const needed = Math.max(minimum, bestOfRivals(table.routeLength, seat) + (holding ? 2 : 1)) - table.routeLength[seat];
  if (!enabled || needed <= 0 || needed > 3 * hunger * hunger) return undefined;
  const extension = prospects.extension(openings);
  if (!extension) return undefined;
  const piece = detailOf(extension.move);
  const pieces = Math.max(1, needed - extension.added + 1);
  if (stockOf(table, seat, piece) < pieces) return undefined;
  // Early on the award is seldom kept, and it earns no cards.
  const progress = Math.min(1, (economy.points + points) / table.rules.settings.victoryPoints);
  const gain = points * POINT * progress * progress * 0.85 ** (pieces - 1) * (holding ? 0.3 : 1) * hunger;
  return prospects.project(extension.move, prospects.prices[piece], totalOf(prospects, piece, pieces, 0), gain);
}
