/** Trades with the bank, and through harbors. */
import { GENERIC_HARBOR, GOOD_COUNT } from '../../core/ids.ts';
import type { TurnMove } from '../../core/modules.ts';
import { BANK_TRADE, detailOf, givenIn, moveOf, tradeTarget, wantedIn } from '../../core/moves.ts';
import type { Refusal } from '../../core/reasons.ts';
import type { Table } from '../../core/table.ts';
import { cardsOf, held, returnToBank, takeFromBank } from './bank.ts';
import { harborsOf } from './pieces.ts';

/** The seat's best rate for giving a resource. */
export function tradeRateOf(table: Table, seat: number, resource: number, viewer: number = seat): number {
  const rate = table.rates[seat * GOOD_COUNT + resource];
  const { tradeRate } = table.rules.adjust;
  return tradeRate ? Math.max(1, tradeRate(table, viewer, rate, seat, resource)) : rate;
}

/** A seat with a better rate may still use a worse one that it has. */
function hasRate(table: Table, seat: number, resource: number, rate: number): boolean {
  const best = tradeRateOf(table, seat, resource);
  if (rate <= best) return rate === best;
  const { bank, generic } = table.rules.settings.tradeRates;
  return rate === bank || (rate === generic && (harborsOf(table, seat) & (1 << GENERIC_HARBOR)) !== 0);
}

/** Holds for trades between players too. */
export function isTradingClosed(table: Table): boolean {
  return table.hasBuilt && !table.rules.settings.tradeAfterBuilding;
}

function refuseGoods(table: Table, seat: number, give: number, get: number): Refusal {
  if (give === get) return 'sameResource';
  if (table.bank[get] === 0) return 'bankLacks';
  return table.rules.forbid.bankTrade?.(table, seat, give, get) ?? null;
}

export function rateOfTrade(table: Table, seat: number, move: number): number {
  return detailOf(move) || tradeRateOf(table, seat, givenIn(move));
}

export const TRADE_WITH_BANK: TurnMove = {
  type: BANK_TRADE,
  phase: 'main',
  list(table, seat, moves): void {
    if (table.handSize[seat] === 0 || isTradingClosed(table)) return;
    const { hands, rates, goods } = table;
    const adjusted = table.rules.adjust.tradeRate !== undefined;
    for (let give = 0, row = seat * GOOD_COUNT; give < goods; give++) {
      if (adjusted && hands[row + give] === 0) continue;
      if (hands[row + give] < (adjusted ? tradeRateOf(table, seat, give) : rates[row + give])) continue;
      for (let get = 0; get < table.goods; get++) {
        if (refuseGoods(table, seat, give, get) === null) moves.push(moveOf(BANK_TRADE, tradeTarget(give, get)));
      }
    }
  },
  refuse(table, seat, move) {
    if (isTradingClosed(table)) return 'tradingClosed';
    const rate = rateOfTrade(table, seat, move);
    if (!hasRate(table, seat, givenIn(move), rate)) return 'wrongRate';
    return (
      refuseGoods(table, seat, givenIn(move), wantedIn(move)) ??
      (held(table, seat, givenIn(move)) < rate ? 'cannotPay' : null)
    );
  },
  play(table, seat, move): void {
    const rate = rateOfTrade(table, seat, move);
    returnToBank(table, seat, givenIn(move), rate);
    takeFromBank(table, seat, wantedIn(move), 1);
    table.log?.push({ type: 'bankTraded', seat, give: cardsOf(givenIn(move), rate), get: cardsOf(wantedIn(move), 1) });
  },
};
