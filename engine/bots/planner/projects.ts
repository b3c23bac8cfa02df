/** The things that a seat could save up for, each rated by what it gains for the rolls that it takes. */

import { NONE } from '../../board/grid.ts';
import {
  CITY,
  DEVELOPMENT_CARD,
  KNIGHT,
  LAND,
  LARGEST_ARMY,
  LONGEST_ROUTE,
  ROAD,
  SETTLEMENT,
  SHIP,
  UNEXPLORED,
  VIA_PURCHASE,
} from '../../core/ids.ts';
import { BUILD, BUY_CARD, detailOf, moveOf, targetOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { placementsOf } from '../../rules/base/building.ts';
import { cardsHeld } from '../../rules/base/cards.ts';
import { liftRoute, placedCount, putRoute, routesOf, stockOf } from '../../rules/base/pieces.ts';
import { isBlocked, measureRoute } from '../../rules/base/routes.ts';
import { pointsOf } from '../../rules/base/scoring.ts';
import { type Economy, POINT } from './economy.ts';
import type { Lures } from './lures.ts';
import { findPaths, type Path } from './paths.ts';

export interface Project {
  /** The next move towards it, and the price of that move. */
  readonly move: number;
  readonly price: readonly number[];
  /** The price of all that is left to do. */
  readonly total: readonly number[];
  readonly rate: number;
}

const LONGEST_PATH = 9;
/** Each further road or ship is a chance for a rival to get there first. */
const ODDS_BY_LENGTH = Array.from({ length: LONGEST_PATH + 1 }, (_, length) => 0.93 ** length);
/** The rolls added to every project, so that trifles do not crowd out larger things. */
const OVERHEAD = 4;
const CARD_WORTH = 52;
const ROUTE_PIECE_WORTH = 3;
/** With this many sites reached and no settlement to put on them, more lines are wasted. */
const WAITING_SITES = 2;

interface LineTotals {
  readonly total: readonly number[];
  readonly effort: number;
}

export class Prospects {
  private readonly knownTotals: LineTotals[] = [];
  private readonly prices: number[][];
  /** How much points from hints and awards matter: more when buildings alone cannot reach the target. */
  private readonly hunger: number;

  constructor(
    private readonly table: Table,
    private readonly seat: number,
    readonly economy: Economy,
    readonly lures: Lures,
  ) {
    this.prices = [ROAD, SHIP, SETTLEMENT, CITY].map((item) => economy.priceOf(item));
    const byBuilding = stockOf(table, seat, SETTLEMENT) + 2 * stockOf(table, seat, CITY);
    const shortfall = table.rules.settings.victoryPoints - pointsOf(table, seat, seat) - byBuilding;
    this.hunger = shortfall > 0 ? 1.8 : shortfall > -2 ? 1.3 : 1;
  }

  project(move: number, price: readonly number[], total: readonly number[], gain: number): Project {
    return { move, price, total, rate: gain / (this.economy.effortOf(total) + OVERHEAD) };
  }

  siteWorth(corner: number): number {
    return (
      POINT +
      this.economy.yieldWorth(corner) +
      this.economy.harborWorth(corner) +
      this.hunger * this.lures.settlement[corner]
    );
  }

  buildingWorth(piece: number, corner: number): number {
    if (this.table.cornerOwner[corner] === NONE)
      return this.siteWorth(corner) + (piece === CITY ? this.economy.yieldWorth(corner, true) : 0);
    // A city also gives a settlement back to build with.
    return (
      POINT + this.economy.yieldWorth(corner, true) + (stockOf(this.table, this.seat, SETTLEMENT) === 0 ? POINT / 2 : 0)
    );
  }

  private maySettle(corner: number): boolean {
    const { table, seat } = this;
    if (
      table.occupant[corner] !== NONE ||
      table.crowding[corner] > 0 ||
      !(table.cornerTraits[corner] & (LAND | UNEXPLORED))
    )
      return false;
    return !table.rules.forbid.build?.(table, seat, SETTLEMENT, corner, NONE, VIA_PURCHASE);
  }

  /** How likely a site that a new line reaches is to be settled: less so without a piece, or with other sites waiting. */
  private settlementOdds(): number {
    const { table, seat } = this;
    if (stockOf(table, seat, SETTLEMENT) > 0) return 1;
    if (stockOf(table, seat, CITY) === 0 || placedCount(table, seat, SETTLEMENT) === 0) return 0;
    const ends = [...routesOf(table, seat)].flatMap((edge) => [
      table.grid.edgeCorners[edge * 2],
      table.grid.edgeCorners[edge * 2 + 1],
    ]);
    return new Set(ends.filter((corner) => this.maySettle(corner))).size >= WAITING_SITES ? 0 : 0.5;
  }

  /** The best line for each kind of piece, among those that begin with one of `firsts`. `spare` ships can be moved. */
  lines(firsts: readonly number[], spare = 0): Project[] {
    const { table, seat, prices } = this;
    const reach = [stockOf(table, seat, ROAD), stockOf(table, seat, SHIP) + spare].map((stock) =>
      Math.min(LONGEST_PATH, stock),
    );
    const settlementOdds = this.settlementOdds();
    const best: Project[] = [];
    const consider = ({ piece, length, first }: Path, settles: number, gain: number): void => {
      const totals = this.lineTotals(piece, length, settles);
      const rate = (ODDS_BY_LENGTH[length] * gain) / (totals.effort + OVERHEAD);
      if (!best[piece] || rate > best[piece].rate)
        best[piece] = { move: first, price: prices[piece], total: totals.total, rate };
    };
    for (const path of findPaths(table, seat, firsts, reach, this.lures.route)) {
      const { corner, length, lure } = path;
      if (lure > 0) consider(path, 0, lure + length * ROUTE_PIECE_WORTH);
      if (settlementOdds === 0 || !this.maySettle(corner)) continue;
      const landOdds = table.cornerTraits[corner] & LAND ? 1 : 0.8;
      consider(path, 1, lure + settlementOdds * landOdds * this.siteWorth(corner));
    }
    return best.filter(Boolean);
  }

  /** The price of a line, with or without a settlement at its end. Many paths share each, so it is kept. */
  private lineTotals(piece: number, length: number, settles: number): LineTotals {
    const key = (length * 2 + piece) * 2 + settles;
    if (!this.knownTotals[key]) {
      const total = this.prices[piece].map((count, good) => count * length + settles * this.prices[SETTLEMENT][good]);
      this.knownTotals[key] = { total, effort: this.economy.effortOf(total) };
    }
    return this.knownTotals[key];
  }

  /** The placement that leaves the seat's longest line longest, and best able to go on. */
  extension(firsts: readonly number[]): { move: number; added: number } {
    const { table, seat } = this;
    const before = table.routeLength[seat];
    let best = { move: NONE, added: 0, score: 0 };
    for (const move of firsts) {
      const edge = targetOf(move);
      putRoute(table, seat, detailOf(move), edge);
      measureRoute(table, seat, edge);
      const added = table.routeLength[seat] - before;
      const score = added * 10 + this.openingsAt(edge);
      liftRoute(table, edge);
      table.routeLength[seat] = before;
      if (added > 0 && score > best.score) best = { move, added, score };
    }
    return best;
  }

  private openingsAt(edge: number): number {
    const { table, seat } = this;
    const { edgeCorners, cornerEdges } = table.grid;
    let openings = 0;
    for (const corner of [edgeCorners[edge * 2], edgeCorners[edge * 2 + 1]]) {
      for (let slot = corner * 3; slot < corner * 3 + 3 && !isBlocked(table, seat, corner); slot++) {
        if (table.edgeOwner[cornerEdges[slot]] === NONE) openings += 1;
      }
    }
    return openings;
  }

  private routeAward(firsts: readonly number[]): Project[] {
    const { table, seat } = this;
    const { enabled, points, minimum } = table.rules.settings.longestRoute;
    const rivalBest = Math.max(...table.routeLength.map((length, other) => (other === seat ? 0 : length)));
    const holding = table.holder[LONGEST_ROUTE] === seat;
    const needed = Math.max(minimum, rivalBest + (holding ? 2 : 1)) - table.routeLength[seat];
    if (!enabled || needed <= 0 || needed > 3 * this.hunger ** 2) return [];
    const { move, added } = this.extension(firsts);
    const pieces = Math.max(1, needed - added + 1);
    if (move === NONE || stockOf(table, seat, detailOf(move)) < pieces) return [];
    // Early on the award is seldom kept, and it earns no cards.
    const progress = Math.min(1, (pointsOf(table, seat, seat) + points) / table.rules.settings.victoryPoints);
    const gain = points * POINT * progress ** 2 * 0.85 ** (pieces - 1) * (holding ? 0.3 : 1) * this.hunger;
    const price = this.prices[detailOf(move)];
    return [
      this.project(
        move,
        price,
        price.map((count) => count * pieces),
        gain,
      ),
    ];
  }

  private developmentCard(): Project[] {
    const { table, seat } = this;
    if (table.deckSize === 0 || table.rules.forbid.buyCard?.(table, seat)) return [];
    const { enabled, points, minimum } = table.rules.settings.largestArmy;
    const rivalBest = Math.max(...table.army.map((size, other) => (other === seat ? 0 : size)));
    const needed = Math.max(minimum, rivalBest + 1) - table.army[seat] - cardsHeld(table, seat, KNIGHT);
    const forArmy = enabled && needed > 0 && table.holder[LARGEST_ARMY] !== seat ? (0.35 * points * POINT) / needed : 0;
    const price = this.economy.priceOf(DEVELOPMENT_CARD);
    return [this.project(moveOf(BUY_CARD), price, price, CARD_WORTH + forArmy)];
  }

  placements(piece: number): number[] {
    return placementsOf(this.table, this.seat, piece, VIA_PURCHASE)
      .toArray()
      .map((place) => moveOf(BUILD, place, piece));
  }

  private building(piece: number): Project[] {
    const price = this.prices[piece];
    const projects = this.placements(piece).map((move) =>
      this.project(move, price, price, this.buildingWorth(piece, targetOf(move))),
    );
    return projects.sort(bestFirst).slice(0, 1);
  }

  /** Best first. */
  all(extra: readonly Project[]): Project[] {
    const firsts = [...this.placements(ROAD), ...this.placements(SHIP)];
    const projects = [
      ...this.building(SETTLEMENT),
      ...this.building(CITY),
      ...this.lines(firsts),
      ...this.routeAward(firsts),
      ...this.developmentCard(),
      ...extra,
    ];
    return projects.filter(({ rate }) => rate > 0).sort(bestFirst);
  }
}

export function bestFirst(a: Project, b: Project): number {
  return b.rate - a.rate;
}
