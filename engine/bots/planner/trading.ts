/** Trades with other players: which offers to make, and which to accept. */
import { NONE } from '../../board/grid.ts';
import { refusalOf } from '../../core/flow.ts';
import { GOOD_COUNT } from '../../core/ids.ts';
import { ACCEPT_TRADE, DECLINE_TRADE, moveOf, OFFER_TRADE } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import type { List } from '../../core/tasks.ts';
import { pointsOf } from '../../rules/base/scoring.ts';
import { offerIn } from '../../rules/base/trade.ts';
import { heldByRivals, incomeOf } from './economy.ts';
import type { Situation } from './situation.ts';
import { bestBy, lackOf } from './spending.ts';

const OFFERS_PER_TURN = 2;
/** The rounds that pass before an offer is made again. */
const ROUNDS_OF_REST = 3;
/** The most cards that it gives for one. */
const MOST_FOR_ONE = 2;
/** One turn can bring this many points, with an award or a hidden card. */
const WITHIN_REACH = 2;
/** A trade helps the other side too, so it must gain this much, and more for each point that they are ahead. */
const LEAST_GAIN = 0.5;

function isAboutToWin(table: Table, rival: number, viewer: number): boolean {
  return pointsOf(table, rival, viewer) + WITHIN_REACH >= table.rules.settings.victoryPoints;
}

export function answerOffer(situation: Situation): number {
  const { table, seat } = situation;
  const maker = table.top.b;
  if (isAboutToWin(table, maker, seat)) return moveOf(DECLINE_TRADE);
  const offer = offerIn(table.top);
  let gain = 0;
  let cardsLeft = 0;
  for (let good = 0; good < table.goods; good++) {
    for (let more = 1; more <= offer[good]; more++) gain += situation.worthOfGood(good, more);
    for (let fewer = 0; fewer < offer[GOOD_COUNT + good]; fewer++) gain -= situation.worthOfGood(good, -fewer);
    cardsLeft += MOST_FOR_ONE * offer[good] - offer[GOOD_COUNT + good];
  }
  const lead = Math.max(0, pointsOf(table, maker, seat) - pointsOf(table, seat, seat));
  return moveOf(cardsLeft >= 0 && gain >= LEAST_GAIN * (1 + lead) ? ACCEPT_TRADE : DECLINE_TRADE);
}

/** One bit for each seat to ask. An offer goes to all or to one, so with a rival to shun it goes to the likeliest other. */
function partnersFor(table: Table, seat: number, wanted: number): number {
  const welcome = table.seatsFrom(seat).filter((other) => other !== seat && !isAboutToWin(table, other, seat));
  if (welcome.length === table.seats - 1) return (1 << table.seats) - 1;
  const partner = bestBy(
    welcome.filter((other) => table.handSize[other] > 0),
    (other) => table.handSize[other] * (1 + incomeOf(table, other, seat)[wanted]),
  );
  return partner === NONE ? 0 : 1 << partner;
}

function isAllowed(table: Table, seat: number, move: number, cards: List): boolean {
  table.operand = cards;
  const refusal = refusalOf(table, seat, move);
  table.operand = null;
  return refusal === null;
}

/** Makes a seat's offers, and remembers them so as not to pester. */
export class Trader {
  /** Those of the last offer: the counts given, then those wanted. */
  cards: List = [];
  private readonly turnOfOffer = new Map<number, number>();
  private turn = NONE;
  private offersLeft = 0;

  /** Spare cards for the last one that the best project's next move lacks: one for one, then two. `NONE` without such an offer. */
  offer(situation: Situation): number {
    const { table, seat, economy } = situation;
    if (this.turn !== table.turnNumber) this.offersLeft = OFFERS_PER_TURN;
    this.turn = table.turnNumber;
    const [best] = situation.projects;
    if (this.offersLeft === 0 || !best || lackOf(economy.hand, best.price) !== 1) return NONE;
    const { hand, rates } = economy;
    const wanted = best.price.findIndex((count, good) => count > hand[good]);
    if (heldByRivals(table, seat, wanted) === 0) return NONE;
    for (let count = 1; count <= MOST_FOR_ONE; count++) {
      const spare = [...hand.keys()].filter((good) => hand[good] - count >= best.total[good] && count < rates[good]);
      const given = bestBy(spare, (good) => -situation.worthOfGood(good, 1 - count));
      const key = (count * GOOD_COUNT + given) * GOOD_COUNT + wanted;
      if (given === NONE || this.isResting(table, key)) continue;
      const move = moveOf(OFFER_TRADE, partnersFor(table, seat, wanted));
      const cards = new Array<number>(2 * GOOD_COUNT).fill(0);
      cards[given] = count;
      cards[GOOD_COUNT + wanted] = 1;
      if (!isAllowed(table, seat, move, cards)) return NONE;
      this.cards = cards;
      this.turnOfOffer.set(key, this.turn);
      this.offersLeft -= 1;
      return move;
    }
    return NONE;
  }

  private isResting(table: Table, key: number): boolean {
    const turn = this.turnOfOffer.get(key);
    return turn !== undefined && turn <= this.turn && this.turn - turn < ROUNDS_OF_REST * table.seats;
  }
}
