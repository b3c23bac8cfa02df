/** Turning a hand into the next move of a project. */
import { NONE } from '../../board/grid.ts';
import { BANK_TRADE, givenIn, typeOf, wantedIn } from '../../core/moves.ts';
import type { Economy } from './economy.ts';
import type { Project } from './projects.ts';

/** A lesser project may go ahead of the best one with cards that the best one needs, if it is nearly as good. */
const NEARLY_AS_GOOD = 0.8;

export function bestBy(moves: readonly number[], worth: (move: number) => number): number {
  let best = NONE;
  let bestWorth = Number.NEGATIVE_INFINITY;
  for (const move of moves) {
    const each = worth(move);
    if (best === NONE || each > bestWorth) [best, bestWorth] = [move, each];
  }
  return best;
}

export function lackOf(hand: readonly number[], price: readonly number[]): number {
  return price.reduce((sum, count, resource) => sum + Math.max(0, count - hand[resource]), 0);
}

/** What having `count` cards of a resource, rather than one fewer, is worth to the projects. */
export function marginalWorth(economy: Economy, projects: readonly Project[], resource: number, count: number): number {
  const [best, second] = projects;
  const needs = [best?.price, best?.total, second?.price];
  const urgency = needs.findIndex((price) => price && price[resource] >= count);
  return (urgency === NONE ? 1 / count : 4 ** (needs.length - urgency)) * (1 + economy.waits[resource] / 20);
}

/** A trade that brings a card of `price` nearer and gives away none that `keep` lists. */
function tradeTowards(
  { hand, rates, waits }: Economy,
  price: readonly number[],
  keep: readonly number[],
  legal: readonly number[],
): number {
  const useful = legal.filter(
    (move) =>
      typeOf(move) === BANK_TRADE &&
      hand[wantedIn(move)] < price[wantedIn(move)] &&
      hand[givenIn(move)] - rates[givenIn(move)] >= keep[givenIn(move)],
  );
  return bestBy(useful, (move) => waits[wantedIn(move)] - waits[givenIn(move)] * rates[givenIn(move)]);
}

/** The project's next move, or a trade after which trades alone can pay for it. `saved` cards are left alone. */
function advance(
  economy: Economy,
  { move, price }: Project,
  saved: readonly number[],
  legal: readonly number[],
): number {
  const { hand, rates } = economy;
  const keep = price.map((count, resource) => count + Math.min(saved[resource], hand[resource]));
  const needed = keep.map((count, resource) => (price[resource] > 0 ? count : 0));
  const lack = lackOf(hand, needed);
  if (lack === 0) return legal.includes(move) ? move : NONE;
  const tradable = hand.reduce(
    (sum, count, resource) => sum + Math.floor(Math.max(0, count - keep[resource]) / rates[resource]),
    0,
  );
  return tradable >= lack ? tradeTowards(economy, needed, keep, legal) : NONE;
}

/** `NONE` when it is better to save. `exposed`: the hand is over the limit, so cards are better spent than kept. */
export function spendOn(
  economy: Economy,
  projects: readonly Project[],
  legal: readonly number[],
  exposed: boolean,
): number {
  const [best] = projects;
  if (!best) return NONE;
  const nothing = best.price.map(() => 0);
  for (const project of projects) {
    const move = advance(economy, project, project.rate >= NEARLY_AS_GOOD * best.rate ? nothing : best.total, legal);
    if (move !== NONE) return move;
  }
  if (!exposed) return NONE;
  const trade = tradeTowards(economy, best.price, best.price, legal);
  if (trade !== NONE) return trade;
  return projects.map((project) => advance(economy, project, nothing, legal)).find((move) => move !== NONE) ?? NONE;
}
