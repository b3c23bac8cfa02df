/** What the board offers a seat, each thing rated by what it gains for the rolls that it takes. */

import { NONE } from '../../board/grid.ts';
import { CITY, DEVELOPMENT_CARD, KNIGHT, LARGEST_ARMY, ROAD, SETTLEMENT, SHIP, VIA_PURCHASE } from '../../core/ids.ts';
import { BUILD, BUY_CARD, moveOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { placementsOf } from '../../rules/base/building.ts';
import { cardsHeld } from '../../rules/base/cards.ts';
import { stockOf } from '../../rules/base/pieces.ts';
import { bestOfRivals, type Economy, POINT } from './economy.ts';
import { bestExtension, bestLine, type Extension, isStillOpen, type Line, type Openings, routeAward } from './lines.ts';
import type { Lures } from './lures.ts';
import type { Paths } from './paths.ts';
import type { Counts, Project } from './purse.ts';
import { Survey } from './surveys.ts';

const CARD_WORTH = 68;

/** What one seat's last searches found. */
export class Surveys {
  /** By piece. */
  readonly lines: readonly Survey<Line>[] = [new Survey(), new Survey()];
  readonly extension: Survey<Extension> = new Survey();
}

export class Prospects {
  /** By piece, up to the city. */
  readonly prices: readonly Counts[];
  /** How much points from hints and awards matter: more when buildings alone cannot reach the target. */
  readonly hunger: number;
  /** About the most that a site is worth. */
  readonly hopeForSite: number;
  private knownVoyage: Project | undefined | null = null;

  constructor(
    readonly table: Table,
    readonly seat: number,
    readonly economy: Economy,
    readonly lures: Lures,
    readonly paths: Paths,
    private readonly surveys: Surveys,
  ) {
    this.prices = [economy.priceOf(ROAD), economy.priceOf(SHIP), economy.priceOf(SETTLEMENT), economy.priceOf(CITY)];
    const byBuilding = stockOf(table, seat, SETTLEMENT) + 2 * stockOf(table, seat, CITY);
    const shortfall = table.rules.settings.victoryPoints - economy.points - byBuilding;
    this.hunger = shortfall > 0 ? 1.8 : shortfall > -2 ? 1.3 : 1;
    this.hopeForSite = POINT + economy.richYield + this.hunger * lures.mostForSettlement;
  }

  project(move: number, price: Counts, total: Counts, gain: number): Project {
    return { move, price, total, gain, rate: gain / this.economy.effortOf(total) };
  }

  siteWorth(corner: number): number {
    const { economy } = this;
    return (
      POINT + economy.yieldWorth(corner) + economy.harborWorth(corner) + this.hunger * this.lures.settlement[corner]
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

  /** Where the piece could be bought for, if the seat had the cards. */
  places(piece: number): number[] {
    return placementsOf(this.table, this.seat, piece, VIA_PURCHASE).toArray();
  }

  /** The best line of ships from those that could be built now. It serves for moving one too, so it is kept. */
  get voyage(): Project | undefined {
    if (this.knownVoyage === null) this.knownVoyage = this.line(SHIP, this.places(SHIP));
    return this.knownVoyage;
  }

  private line(piece: number, edges: readonly number[]): Project | undefined {
    if (edges.length === 0) return undefined;
    const holds = (line: Line): boolean => isStillOpen(this, line);
    return this.surveys.lines[piece].of(this.table, this.seat, edges, holds, () => bestLine(this, piece, edges))
      ?.project;
  }

  extension(openings: Openings): Extension | undefined {
    const { table, seat } = this;
    const grounds = [table.routeLength[seat], ...openings[ROAD], ...openings[SHIP]];
    return this.surveys.extension.of(
      table,
      seat,
      grounds,
      () => true,
      () => bestExtension(table, seat, openings),
    );
  }

  /** Those of the standard game that gain anything. */
  projects(): Project[] {
    const openings: Openings = [this.places(ROAD), this.places(SHIP)];
    return [
      this.building(SETTLEMENT),
      this.building(CITY),
      this.line(ROAD, openings[ROAD]),
      this.knownVoyage === null ? this.line(SHIP, openings[SHIP]) : this.knownVoyage,
      routeAward(this, openings),
      this.developmentCard(),
    ].filter(isGainful);
  }

  private building(piece: number): Project | undefined {
    let best = NONE;
    let bestWorth = 0;
    for (const corner of this.places(piece)) {
      const worth = this.buildingWorth(piece, corner);
      if (worth <= bestWorth) continue;
      best = corner;
      bestWorth = worth;
    }
    const price = this.prices[piece];
    return best === NONE ? undefined : this.project(moveOf(BUILD, best, piece), price, price, bestWorth);
  }

  private developmentCard(): Project | undefined {
    const { table, seat } = this;
    if (table.deckSize === 0 || table.rules.forbid.buyCard?.(table, seat)) return undefined;
    const { enabled, points, minimum } = table.rules.settings.largestArmy;
    const needed =
      Math.max(minimum, bestOfRivals(table.army, seat) + 1) - table.army[seat] - cardsHeld(table, seat, KNIGHT);
    const forArmy = enabled && needed > 0 && table.holder[LARGEST_ARMY] !== seat ? (0.35 * points * POINT) / needed : 0;
    const price = this.economy.priceOf(DEVELOPMENT_CARD);
    return this.project(moveOf(BUY_CARD), price, price, CARD_WORTH + forArmy);
  }
}

export function isGainful(project: Project | undefined): project is Project {
  return project !== undefined && project.gain > 0;
}
