/** The figures of the standard rules that no setting changes. Apart from the modules, so that a rule book can quote them. */
import type { Hand } from '../../scenario-schema/format/basics.ts';

export const SETTLEMENT_POINTS = 1;
export const CITY_POINTS = 2;

/** How far to the roller's left the paired player sits. */
export function pairedDistance(players: number): number {
  return Math.min(3, players - 1);
}

export const ABILITY_LEVEL = 3;
export const METROPOLIS_LEVEL = 4;
export const TOP_LEVEL = 5;
export const METROPOLIS_POINTS = 2;
export const CARDS_PER_WALL = 2;
/** With the Merchant Guild, the merchant or a Merchant Fleet. */
export const FAVORED_RATE = 2;

/** For each hex, by Irrigation or Mining. */
export const HARVEST_CARDS = 2;
export const MEDICINE_COST: Hand = { grain: 1, ore: 2 };
export const MASTER_MERCHANT_CARDS = 2;
export const RESOURCE_MONOPOLY_CARDS = 2;
export const TRADE_MONOPOLY_CARDS = 1;
export const WEDDING_GIFTS = 2;
