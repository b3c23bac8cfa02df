/** Trades with other players: which offers to make, and which to accept. */
import { NONE } from '../../board/grid.ts';
import { refusalOf } from '../../core/flow.ts';
import { GOOD_COUNT } from '../../core/ids.ts';
import { ACCEPT_TRADE, DECLINE_TRADE, moveOf, OFFER_TRADE } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import type { List } from '../../core/tasks.ts';
import { pointsOf } from '../../rules/base/scoring.ts';
import { heldByRivals, incomeOf } from './economy.ts';
import type { Plan } from './plan.ts';
import type { Situation } from './situation.ts';
import { bestBy, NEVER } from './spending.ts';

const OFFERS_PER_TURN = 2;
/** The rounds that pass before an offer is made again. */
const ROUNDS_OF_REST = 3;
/** The most cards that it gives for one. */
const MOST_FOR_ONE = 2;
/** One turn can bring this many points, with an award or a hidden card. */
const WITHIN_REACH = 2;
/** A trade helps the other side too, so it must gain this much, and more for each point that they are ahead. */
const LEAST_GAIN = 0.5;

const EVERY_GOOD = [...Array(GOOD_COUNT).keys()];
const NO_OFFER = [...EVERY_GOOD, ...EVERY_GOOD].fill(0);

function isAboutToWin(table: Table, rival: number, viewer: number): boolean {
  return pointsOf(table, rival, viewer) + WITHIN_REACH >= table.rules.settings.victoryPoints;
}

/** `offer`: the counts that its maker gives, then those that it wants. */
export function answerOffer(situation: Situation, maker: number, offer: List): number {
  const { plan, seat } = situation;
  let gain = 0;
  let cardsLeft = 0;
  for (let good = 0; good < situation.open.goods; good++) {
    for (let more = 1; more <= offer[good]; more++) gain += plan.worthOfGood(good, more);
    for (let fewer = 0; fewer < offer[GOOD_COUNT + good]; fewer++) gain -= plan.worthOfGood(good, -fewer);
    cardsLeft += MOST_FOR_ONE * offer[good] - offer[GOOD_COUNT + good];
  }
  if (cardsLeft < 0 || gain < LEAST_GAIN) return moveOf(DECLINE_TRADE);
  const { table } = situation;
  const lead = pointsOf(table, maker, seat) - pointsOf(table, seat, seat);
  return moveOf(isAboutToWin(table, maker, seat) || gain < LEAST_GAIN * (1 + lead) ? DECLINE_TRADE : ACCEPT_TRADE);
}

/** One bit for each seat to ask. An offer goes to all or to one, so with a rival to shun it goes to the likeliest other. */
function partnersFor(table: Table, seat: number, wanted: number): number {
  const welcome: number[] = [];
  for (let other = 0; other < table.seats; other++)
    if (other !== seat && !isAboutToWin(table, other, seat)) welcome.push(other);
  if (welcome.length === table.seats - 1) return (1 << table.seats) - 1;
  const partner = bestBy(welcome, (other) =>
    table.handSize[other] === 0 ? NEVER : table.handSize[other] * (1 + incomeOf(table, other, seat)[wanted]),
  );
  return partner === NONE ? 0 : 1 << partner;
}

/** The good of which `count` cards are missed least, if the best project can spare them and the bank would ask more. */
function spareGood(plan: Plan, count: number): number {
  const { hand, rates } = plan.purse;
  const { total } = plan.projects[0];
  return bestBy(EVERY_GOOD, (good) =>
    good < hand.length && hand[good] - count >= total[good] && count < rates[good]
      ? -plan.worthOfGood(good, 1 - count)
      : NEVER,
  );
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
    const { open, seat } = situation;
    if (this.turn !== open.turnNumber) this.offersLeft = OFFERS_PER_TURN;
    this.turn = open.turnNumber;
    if (this.offersLeft === 0 || !open.rules.settings.playerTrades) return NONE;
    const { plan } = situation;
    const { projects, purse } = plan;
    if (projects.length === 0 || purse.lackOf(projects[0].price) !== 1) return NONE;
    const wanted = projects[0].price.findIndex((count, good) => count > purse.hand[good]);
    for (let count = 1; count <= MOST_FOR_ONE; count++) {
      const given = spareGood(plan, count);
      const key = (count * GOOD_COUNT + given) * GOOD_COUNT + wanted;
      if (given === NONE || this.isResting(key, open.seats)) continue;
      const { table } = situation;
      if (heldByRivals(table, seat, wanted) === 0) return NONE;
      const move = moveOf(OFFER_TRADE, partnersFor(table, seat, wanted));
      const cards = NO_OFFER.slice();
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

  private isResting(key: number, seats: number): boolean {
    const turn = this.turnOfOffer.get(key);
    return turn !== undefined && turn <= this.turn && this.turn - turn < ROUNDS_OF_REST * seats;
  }
}
