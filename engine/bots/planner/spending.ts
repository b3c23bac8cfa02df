/** Turning a hand into the next move of a project. */
import { NONE } from '../../board/grid.ts';
import { GOOD_COUNT } from '../../core/ids.ts';
import { BANK_TRADE, givenIn, typeOf, wantedIn } from '../../core/moves.ts';
import type { Plan } from './plan.ts';
import type { Counts, Project, Purse } from './purse.ts';

/** A lesser project may go ahead of the best one with cards that the best one needs, if it is nearly as good. */
const NEARLY_AS_GOOD = 0.8;
/** What `bestBy` is told of a candidate that it must not pick. */
export const NEVER: number = Number.NEGATIVE_INFINITY;

const NOTHING: Counts = Array.from({ length: GOOD_COUNT }, () => 0);

/** The first of the best, or `NONE`. */
export function bestBy(candidates: readonly number[], worth: (candidate: number) => number): number {
  let best = NONE;
  let bestWorth = NEVER;
  for (let index = 0; index < candidates.length; index++) {
    const each = worth(candidates[index]);
    if (each > bestWorth) {
      best = candidates[index];
      bestWorth = each;
    }
  }
  return best;
}

/** The `count` best, in order; of equals, the first. */
export function bestOf(candidates: readonly number[], count: number, worth: (candidate: number) => number): number[] {
  const best: number[] = [];
  const worths: number[] = [];
  for (const candidate of candidates) {
    const each = worth(candidate);
    let place = best.length;
    for (; place > 0 && worths[place - 1] < each; place--) {
      if (place === count) continue;
      best[place] = best[place - 1];
      worths[place] = worths[place - 1];
    }
    if (place === count) continue;
    best[place] = candidate;
    worths[place] = each;
  }
  return best;
}

/** The cards of a good beyond a price, once the `saved` ones are put by. Below 0 when the price lacks some. */
function surplusOf({ hand }: Purse, good: number, price: Counts, saved: Counts): number {
  return Math.max(0, hand[good] - saved[good]) - price[good];
}

/** A trade with the bank that brings a price nearer. */
function tradeTowards(purse: Purse, price: Counts, saved: Counts, legal: readonly number[]): number {
  const { rates, waits } = purse;
  return bestBy(legal, (move) => {
    if (typeOf(move) !== BANK_TRADE) return NEVER;
    const given = givenIn(move);
    const wanted = wantedIn(move);
    const helps = surplusOf(purse, wanted, price, saved) < 0 && surplusOf(purse, given, price, saved) >= rates[given];
    return helps ? waits[wanted] - waits[given] * rates[given] : NEVER;
  });
}

/** The project's next move, or a trade after which trades alone can pay for it. `saved` cards are left alone. */
function advance(purse: Purse, { move, price }: Project, saved: Counts, legal: readonly number[]): number {
  let lack = 0;
  let tradable = 0;
  for (let good = 0; good < purse.hand.length; good++) {
    const surplus = surplusOf(purse, good, price, saved);
    if (surplus < 0) lack -= surplus;
    else if (surplus >= purse.rates[good]) tradable += Math.floor(surplus / purse.rates[good]);
  }
  if (lack === 0) return legal.includes(move) ? move : NONE;
  return tradable >= lack ? tradeTowards(purse, price, saved, legal) : NONE;
}

/** `NONE` when it is better to save. Cards over the hand limit are better spent than kept. */
export function spendOn({ purse, projects, handLimit }: Plan, handSize: number, legal: readonly number[]): number {
  if (projects.length === 0) return NONE;
  const best = projects[0];
  for (const project of projects) {
    const move = advance(purse, project, project.rate >= NEARLY_AS_GOOD * best.rate ? NOTHING : best.total, legal);
    if (move !== NONE) return move;
  }
  if (handSize <= handLimit) return NONE;
  let move = tradeTowards(purse, best.price, NOTHING, legal);
  for (let index = 1; move === NONE && index < projects.length; index++)
    move = advance(purse, projects[index], NOTHING, legal);
  return move;
}
