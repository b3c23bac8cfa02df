/** How well a seat stands, as one number: what trials compare. */
import { GOOD_COUNT, VICTORY_POINT } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';
import { held } from '../../rules/base/bank.ts';
import { cardCountOf, cardsHeld } from '../../rules/base/cards.ts';
import { handLimitOf } from '../../rules/base/discards.ts';
import { pointsOf } from '../../rules/base/scoring.ts';
import { armyWorth, Garrison } from './defense.ts';
import { incomeOf, POINT } from './economy.ts';

export const CARD_WORTH = 15;
export const DEVELOPMENT_CARD_WORTH = 40;
const ROUTE_PIECE_WORTH = 20;
const PIP_WORTH = 13;
export const RIVALRY = 0.4;
/** More than any hint can come to. */
const WIN = 1e12;

/** What anyone can see of a seat's worth. */
function openWorth(table: Table, seat: number, viewer: number, income: readonly number[], patience: number): number {
  let pips = 0;
  for (let product = 0; product < income.length; product++) pips += income[product];
  const pieces = ROUTE_PIECE_WORTH * table.routeCount[seat] + armyWorth(table, seat);
  return (
    POINT * pointsOf(table, seat, viewer) + PIP_WORTH * patience * pips + CARD_WORTH * table.handSize[seat] + pieces
  );
}

function ownWorth(table: Table, seat: number, patience: number): number {
  const income = incomeOf(table, seat, seat);
  let worth = openWorth(table, seat, seat, income, patience) + 4 * Math.min(12, handLimitOf(table, seat, seat));
  worth += DEVELOPMENT_CARD_WORTH * (cardCountOf(table, seat) - cardsHeld(table, seat, VICTORY_POINT));
  for (let good = 0; good < table.goods; good++) {
    worth += (PIP_WORTH * patience * income[good]) / table.rates[seat * GOOD_COUNT + good];
    // The first card of a kind is worth the most.
    worth += held(table, seat, good) > 0 ? 2 : 0;
  }
  worth += table.rules.overlays.hints.standing(table, seat);
  return table.rules.sizes.knightly ? worth + new Garrison(table, seat).worthWith(0) : worth;
}

/** `NaN` after a rule has failed: that must come to light, so the move that sets it off is not shunned. */
export function standingOf(table: Table, seat: number, patience: number): number {
  const { outcome } = table;
  if (outcome?.kind === 'finished') return outcome.winner === seat ? WIN : -WIN;
  if (outcome) return Number.NaN;
  let rivals = 0;
  for (let other = 0; other < table.seats; other++) {
    if (other !== seat) rivals += openWorth(table, other, seat, incomeOf(table, other, seat), patience);
  }
  return ownWorth(table, seat, patience) - (RIVALRY * rivals) / (table.seats - 1);
}
