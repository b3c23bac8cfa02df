/** What a seat earns, and what cards and land are worth to it. A victory point is worth 100. */
import { NONE } from '../../board/grid.ts';
import { ANY_RESOURCE, GENERIC_HARBOR, RESOURCE_COUNT, SETTLEMENT, UNEXPLORED } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';
import { costOf, held } from '../../rules/base/bank.ts';
import { tradeRateOf } from '../../rules/base/bank-trade.ts';
import { pipsAt, productOf } from '../../rules/base/hexes.ts';
import { commodityOf, yieldOf } from '../../rules/base/production.ts';
import { pointsOf } from '../../rules/base/scoring.ts';
import { Purse } from './purse.ts';

export const POINT = 100;

/** What a pip of each good, and of gold, is worth at the start: grain and ore stay useful longest. */
const PIP_WORTH = [13, 13, 11, 15, 15, 16, 13, 13, 21];
/** The pips expected of a hex whose number is not known yet. */
const UNKNOWN_PIPS = 2.6;
const RICH_PIPS = 13;
/** Copying this is quicker than filling a new list, and its halves make V8 keep fractions unboxed from the start. */
const NO_INCOME = PIP_WORTH.map(() => 0.5).fill(0);

/** Cards per 36 rolls, by product. */
export function incomeOf(table: Table, seat: number, viewer: number): number[] {
  const income = NO_INCOME.slice();
  for (let index = seat * table.rules.sizes.buildings, end = index + table.buildingCount[seat]; index < end; index++) {
    const corner = table.buildings[index];
    for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
      const hex = table.grid.cornerHexes[slot];
      const product = productOf(table, hex);
      const pips = product === NONE ? 0 : pipsAt(table, hex);
      if (pips === 0) continue;
      const cards = pips * Math.max(0, yieldOf(table, corner, hex, viewer)) * (hex === table.robber ? 0.6 : 1);
      const commodity = commodityOf(table, corner, product);
      income[product] += commodity === NONE ? cards : cards / 2;
      if (commodity !== NONE) income[commodity] += cards / 2;
    }
  }
  return income;
}

/** How many cards of a good the other seats hold between them. The bank's count gives it away. */
export function heldByRivals(table: Table, seat: number, good: number): number {
  let count = 0;
  for (let other = 0; other < table.seats; other++) if (other !== seat) count += held(table, other, good);
  return count;
}

/** The highest of the other seats' figures. */
export function bestOfRivals(bySeat: Int32Array, seat: number): number {
  let best = 0;
  for (let other = 0; other < bySeat.length; other++) if (other !== seat) best = Math.max(best, bySeat[other]);
  return best;
}

/** Income is worth less the sooner the game may end. */
export function patienceOf(table: Table, seat: number, points: number = pointsOf(table, seat, seat)): number {
  return Math.min(1.2, Math.max(0, table.rules.settings.victoryPoints - points - 1) / 7);
}

export class Economy extends Purse {
  readonly points: number;
  /** What the yield of a rich site would be worth. */
  readonly richYield: number;
  private readonly income: number[];
  private readonly pipWorth = NO_INCOME.slice();

  constructor(
    private readonly table: Table,
    private readonly seat: number,
  ) {
    super();
    const income = incomeOf(table, seat, seat);
    this.income = income;
    this.points = pointsOf(table, seat, seat);
    const patience = patienceOf(table, seat, this.points);
    this.richYield = RICH_PIPS * PIP_WORTH[0] * patience;
    for (let product = 0; product <= ANY_RESOURCE; product++) {
      const scarcity = product === ANY_RESOURCE ? 1 : 0.6 + 3 / (3 + income[product]);
      this.pipWorth[product] = PIP_WORTH[product] * patience * scarcity;
    }
    let tradable = 0;
    for (let good = 0; good < table.goods; good++) {
      this.hand.push(held(table, seat, good));
      this.rates.push(tradeRateOf(table, seat, good));
      tradable += income[good] / this.rates[good];
    }
    for (let good = 0; good < table.goods; good++) {
      const traded = 0.6 * (tradable - income[good] / this.rates[good]);
      this.waits.push(36 / (income[good] + (good < RESOURCE_COUNT ? income[ANY_RESOURCE] : 0) + traded + 0.3));
    }
  }

  priceOf(item: number): number[] {
    const price = this.hand.slice();
    for (let good = 0; good < price.length; good++) price[good] = costOf(this.table, this.seat, item, good);
    return price;
  }

  /** What one more card on each roll of the corner's hexes would be worth: a settlement's, or the `second` of a city. */
  yieldWorth(corner: number, second = false): number {
    const { table, seat } = this;
    let worth = 0;
    let kinds = 0;
    for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
      const hex = table.grid.cornerHexes[slot];
      const product = productOf(table, hex);
      if (table.hexTraits[hex] & UNEXPLORED) worth += UNKNOWN_PIPS * this.pipWorth[0];
      if (product === NONE) continue;
      const pips = pipsAt(table, hex) || (this.mayGetNumber(hex) ? UNKNOWN_PIPS : 0);
      const cards = table.rules.adjust.production?.(table, seat, 1, seat, hex, corner, SETTLEMENT) ?? 1;
      const commodity = (second ? table.rules.extension?.commodities[product] : undefined) ?? NONE;
      worth +=
        pips *
        Math.max(0, cards) *
        this.pipWorth[commodity === NONE ? product : commodity] *
        (kinds & (1 << product) ? 0.8 : 1) *
        (hex === table.robber ? 0.8 : 1);
      kinds |= 1 << product;
    }
    return worth;
  }

  /** What the harbors at a corner would add to the seat's income, through better rates. */
  harborWorth(corner: number): number {
    const { table } = this;
    const { generic, special } = table.rules.settings.tradeRates;
    let pips = 0;
    for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
      const edge = table.grid.cornerEdges[slot];
      const harbor = edge === NONE ? NONE : table.harbor[edge];
      for (let resource = 0; harbor !== NONE && resource < RESOURCE_COUNT; resource++) {
        const rate = harbor === GENERIC_HARBOR ? generic : harbor === resource ? special : this.rates[resource];
        pips += this.income[resource] * Math.max(0, 1 / rate - 1 / this.rates[resource]);
      }
    }
    return pips * this.pipWorth[0];
  }

  private mayGetNumber(hex: number): boolean {
    const { plan } = this.table.rules;
    const region = plan.regionOf[hex];
    return this.table.hidden[hex] !== 0 || (region !== NONE && plan.regions[region].numbering === 'pile');
  }
}
