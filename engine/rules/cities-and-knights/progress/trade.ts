import { GOODS, type PROGRESS_DECKS } from '../../../../scenario-schema/format/names.ts';
import { type Asker, question } from '../../../core/choices.ts';
import { ANY_RESOURCE, GOOD_COUNT, LAND, RESOURCE_COUNT } from '../../../core/ids.ts';
import type { TurnMove } from '../../../core/modules.ts';
import { detailOf, EXCHANGE, moveOf, targetOf } from '../../../core/moves.ts';
import type { Refusal } from '../../../core/reasons.ts';
import type { Table } from '../../../core/table.ts';
import { handOf, held } from '../../base/bank.ts';
import { monopolize } from '../../base/cards.ts';
import { productOf } from '../../base/hexes.ts';
import { hexesBeside, refreshRates } from '../../base/pieces.ts';
import { MASTER_MERCHANT_CARDS, RESOURCE_MONOPOLY_CARDS, TRADE_MONOPOLY_CARDS } from '../../fixed-figures.ts';
import { asking, type CardRule, goodsHeld, handOver, leadersFor, mayTarget, rivalsFor } from './card.ts';

const EVERY_GOOD = [...GOODS.keys()];

/** The partner picks the commodity. `a`: who made the offer. `b`: the resource offered. */
const COMMODITY_IN_RETURN = question({
  name: 'commodityInReturn',
  type: 'resource',
  candidates: (table, { seat }) => goodsHeld(table, seat).filter((good) => good >= RESOURCE_COUNT),
  answer(table, { seat, a: player, b: resource }, commodity): void {
    handOver(table, player, seat, resource);
    handOver(table, seat, player, commodity);
  },
  otherwise(table, { seat, a: player }): void {
    table.log?.push({ type: 'exchangeFailed', seat: player, partner: seat });
  },
});

function refuseExchange(table: Table, seat: number, partner: number, resource: number): Refusal {
  if (!table.exchanges[partner]) return 'noExchangeLeft';
  return held(table, seat, resource) > 0 ? null : 'cannotPay';
}

/** An offer that a Commercial Harbor allows, at any time in the turn. */
export const OFFER_EXCHANGE: TurnMove = {
  type: EXCHANGE,
  phase: 'main',
  list(table, seat, moves): void {
    for (let partner = 0; partner < table.seats; partner++) {
      for (let resource = 0; resource < RESOURCE_COUNT; resource++) {
        if (refuseExchange(table, seat, partner, resource) === null) moves.push(moveOf(EXCHANGE, partner, resource));
      }
    }
  },
  refuse: (table, seat, move) => refuseExchange(table, seat, targetOf(move), detailOf(move)),
  play(table, seat, move): void {
    table.exchanges[targetOf(move)] -= 1;
    COMMODITY_IN_RETURN.ask(table, targetOf(move), seat, detailOf(move));
  },
};

/** `a`: the victim. */
const MASTER_MERCHANT = question({
  name: 'masterMerchant',
  type: 'resource',
  candidates: (table, { a: victim }) => goodsHeld(table, victim),
  shows: (table, { a: victim }) => ({ seat: victim, hand: handOf(table.hands, victim * GOOD_COUNT) }),
  answer: (table, { seat, a: victim }, good) => handOver(table, victim, seat, good),
});

const MASTER_MERCHANT_VICTIM = question({
  name: 'masterMerchantVictim',
  type: 'seat',
  candidates: (table, { seat }) => leadersFor(table, seat, 'masterMerchant', 1),
  answer(table, { seat }, victim): void {
    for (let card = 0; card < MASTER_MERCHANT_CARDS; card++) MASTER_MERCHANT.ask(table, seat, victim);
  },
});

export function putMerchant(table: Table, seat: number, hex: number): void {
  table.merchant = hex;
  table.merchantOwner = seat;
  for (let each = 0; each < table.seats; each++) refreshRates(table, each);
}

const MERCHANT = question({
  name: 'merchant',
  type: 'hex',
  candidates: (table, { seat }) =>
    hexesBeside(table, seat).filter(
      (hex) =>
        table.hexTraits[hex] & LAND &&
        productOf(table, hex) !== ANY_RESOURCE &&
        mayTarget(table, seat, 'merchant', { hex }),
    ),
  answer(table, { seat }, hex): void {
    putMerchant(table, seat, hex);
    table.log?.push({ type: 'merchantPlaced', seat, at: table.grid.names.hex[hex] });
  },
});

const MERCHANT_FLEET = question({
  name: 'merchantFleet',
  type: 'resource',
  candidates: () => EVERY_GOOD,
  answer(table, { seat }, good): void {
    table.fleet |= 1 << good;
    refreshRates(table, seat);
    table.log?.push({ type: 'fleetNamed', seat, resource: GOODS[good] });
  },
});

function monopoly(name: 'resourceMonopoly' | 'tradeMonopoly', goods: readonly number[], most: number): Asker {
  return question({
    name,
    type: 'resource',
    candidates: (table, { seat }) =>
      rivalsFor(table, seat, name).some((victim) => table.handSize[victim] > 0) ? goods : [],
    answer: (table, { seat }, good) => monopolize(table, seat, good, most, rivalsFor(table, seat, name)),
  });
}

export const TRADE_CARDS: Readonly<Record<keyof typeof PROGRESS_DECKS.trade, CardRule>> = {
  commercialHarbor: {
    useful: (table, seat) => rivalsFor(table, seat, 'commercialHarbor').some((partner) => table.handSize[partner] > 0),
    play(table, seat): void {
      for (const partner of rivalsFor(table, seat, 'commercialHarbor')) table.exchanges[partner] += 1;
    },
    asks: [COMMODITY_IN_RETURN],
  },
  masterMerchant: asking(MASTER_MERCHANT_VICTIM, MASTER_MERCHANT),
  merchant: asking(MERCHANT),
  merchantFleet: asking(MERCHANT_FLEET),
  resourceMonopoly: asking(monopoly('resourceMonopoly', EVERY_GOOD.slice(0, RESOURCE_COUNT), RESOURCE_MONOPOLY_CARDS)),
  tradeMonopoly: asking(monopoly('tradeMonopoly', EVERY_GOOD.slice(RESOURCE_COUNT), TRADE_MONOPOLY_CARDS)),
};
