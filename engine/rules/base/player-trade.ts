/** Trades between players: offers, answers and counter-offers. */
import { GOOD_COUNT, PAIRED_PLAYER } from '../../core/ids.ts';
import type { TurnMove } from '../../core/modules.ts';
import { ACCEPT_TRADE, DECLINE_TRADE, moveOf, OFFER_TRADE, targetOf, typeOf } from '../../core/moves.ts';
import type { Refusal } from '../../core/reasons.ts';
import type { Table } from '../../core/table.ts';
import { type List, type Task, type Wait, wait } from '../../core/tasks.ts';
import { handOf, held, passCards } from './bank.ts';
import { isTradingClosed } from './bank-trade.ts';

/** An offer lists the counts that its maker gives, then those that it wants. */
const GIVEN = 0;
const WANTED = GOOD_COUNT;

function holdsSide(table: Table, seat: number, offer: List, side: number): boolean {
  for (let resource = 0; resource < GOOD_COUNT; resource++)
    if (held(table, seat, resource) < offer[side + resource]) return false;
  return true;
}

export function offerIn(task: Task): List {
  return task.values?.[0] as List;
}

/** A counter-offer goes to the maker of the offer alone. */
function counterTo({ b: maker }: Task, move: number): number {
  return moveOf(OFFER_TRADE, targetOf(move) & (1 << maker));
}

/**
 * The seats in `a` answer in turn, until one accepts. `b`: who made the offer. A counter-offer declines it, and is
 * answered before the next seat is asked.
 */
export const ANSWER_OFFER: Wait = wait({
  name: 'trade',
  pending(table, task): boolean {
    for (let places = 1; places < table.seats; places++) {
      task.seat = table.seatAfter(task.b, places);
      if (task.a & (1 << task.seat)) return true;
    }
    return false;
  },
  list(table, task, seat, moves): void {
    if (holdsSide(table, seat, offerIn(task), WANTED)) moves.push(moveOf(ACCEPT_TRADE));
    moves.push(moveOf(DECLINE_TRADE));
  },
  refuse(table, task, seat, move) {
    if (typeOf(move) === ACCEPT_TRADE) return holdsSide(table, seat, offerIn(task), WANTED) ? null : 'cannotPay';
    if (typeOf(move) === OFFER_TRADE) return OFFER.refuse(table, seat, counterTo(task, move));
    return typeOf(move) === DECLINE_TRADE ? null : 'otherDecision';
  },
  play(table, task, seat, move): void {
    if (typeOf(move) !== ACCEPT_TRADE) {
      task.a &= ~(1 << seat);
      table.log?.push({ type: 'tradeDeclined', seat });
      if (typeOf(move) === OFFER_TRADE) OFFER.play(table, seat, counterTo(task, move));
      return;
    }
    const offer = offerIn(task);
    // The offers that led to this one lapse with it, as their makers may no longer have the cards.
    for (const open of table.tasks) if (open.rule === ANSWER_OFFER) open.a = 0;
    for (let resource = 0; resource < table.goods; resource++) {
      passCards(table, task.b, seat, resource, offer[GIVEN + resource]);
      passCards(table, seat, task.b, resource, offer[WANTED + resource]);
    }
    table.log?.push({
      type: 'traded',
      seat: task.b,
      partner: seat,
      give: handOf(offer, GIVEN),
      get: handOf(offer, WANTED),
    });
  },
  describe: (_table, task) => ({
    kind: 'trade',
    offer: { from: task.b, give: handOf(offerIn(task), GIVEN), get: handOf(offerIn(task), WANTED) },
  }),
});

/** Why none of the seats in `asked` may be asked, or else the bits of those that may. */
function partnersAmong(table: Table, seat: number, asked: number): number | NonNullable<Refusal> {
  let partners = 0;
  let refusal: NonNullable<Refusal> = 'wrongPartner';
  for (let partner = 0; partner < table.seats; partner++) {
    if (!(asked & (1 << partner)) || partner === seat || (seat !== table.turn && partner !== table.turn)) continue;
    const veto = table.rules.forbid.offerTrade?.(table, seat, partner);
    if (veto) refusal = veto;
    else partners |= 1 << partner;
  }
  return partners || refusal;
}

/** Any seat may make one, as long as the player on turn is one side of it. There are too many to list. */
export const OFFER: TurnMove = {
  type: OFFER_TRADE,
  phase: 'main',
  list: undefined,
  refuse(table, seat, move) {
    const offer = table.operand;
    if (!offer) return 'malformed';
    if (!table.rules.settings.playerTrades) return 'notInPlay';
    if (offer.some((count, index) => count > 0 && index % GOOD_COUNT >= table.goods)) return 'notInPlay';
    if (table.phase === PAIRED_PLAYER) return 'onlyBankTrades';
    if (isTradingClosed(table)) return 'tradingClosed';
    const given = offer.slice(GIVEN, WANTED);
    if (!given.some(Boolean) || !offer.slice(WANTED).some(Boolean)) return 'gift';
    if (given.some((count, resource) => count > 0 && offer[WANTED + resource] > 0)) return 'sameResource';
    const partners = partnersAmong(table, seat, targetOf(move));
    if (typeof partners === 'string') return partners;
    return holdsSide(table, seat, offer, GIVEN) ? null : 'cannotPay';
  },
  play(table, seat, move): void {
    const offer = table.operand as List;
    table.push(ANSWER_OFFER, seat, partnersAmong(table, seat, targetOf(move)) as number, seat, [offer]);
    table.log?.push({ type: 'tradeOffered', seat, give: handOf(offer, GIVEN), get: handOf(offer, WANTED) });
  },
};
