/** When the planner plays a progress card, and how it answers the questions of Cities & Knights. */
import { ALL_CARDS, type AnyCard } from '../../../scenario-schema/format/names.ts';
import { NONE } from '../../board/grid.ts';
import { GOOD_COUNT, LONGEST_ROUTE, RESOURCE_COUNT, TRACK_COUNT } from '../../core/ids.ts';
import { CHASE, detailOf, EXCHANGE, PASS, targetOf, typeOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import type { Question } from '../../game/view-types.ts';
import { held } from '../../rules/base/bank.ts';
import { cardCountOf } from '../../rules/base/cards.ts';
import { pipsAt, productOf } from '../../rules/base/hexes.ts';
import { yieldOf } from '../../rules/base/production.ts';
import { pointsOf } from '../../rules/base/scoring.ts';
import { commodityFor, improvementCost, refuseImprovement } from '../../rules/cities-and-knights/improvements.ts';
import { knightsOf } from '../../rules/cities-and-knights/knights.ts';
import { bestOfRivals, heldByRivals, incomeOf, POINT } from './economy.ts';
import { isRobbed } from './robbing.ts';
import type { Situation } from './situation.ts';
import { bestBy } from './spending.ts';
import { DEVELOPMENT_CARD_WORTH, RIVALRY } from './standing.ts';

/** A card that gains less than this is kept for a better moment, while there is room for it. */
const WORTHWHILE = 12;
/** For the cards that turn on the board alone, and take many trials. */
const ROUNDS_OF_REST = 3;
const FLEET_HAND = 4;
const CHASE_STEPS = 3;

/** The cards most worth having, best first. */
const FAVORITES: readonly AnyCard[] = [
  'merchant',
  'alchemist',
  'resourceMonopoly',
  'masterMerchant',
  'mining',
  'irrigation',
  'medicine',
  'roadBuilding',
  'deserter',
  'smith',
  'inventor',
  'wedding',
  'spy',
  'tradeMonopoly',
  'warlord',
  'crane',
  'bishop',
];

function cardRank(card: number): number {
  return FAVORITES.includes(ALL_CARDS[card]) ? FAVORITES.length - FAVORITES.indexOf(ALL_CARDS[card]) : 0;
}

function fleetWorth({ economy }: Situation, good: number): number {
  return economy.rates[good] > 2 ? economy.hand[good] : 0;
}

function rivalsHoldAny({ table, seat }: Situation, firstGood: number, end: number): boolean {
  for (let good = firstGood; good < end; good++) if (heldByRivals(table, seat, good) > 0) return true;
  return false;
}

function wouldCraneHelp({ table, seat }: Situation): boolean {
  for (let track = 0; track < TRACK_COUNT && table.cranes === 0; track++) {
    if (refuseImprovement(table, seat, track)) continue;
    if (held(table, seat, commodityFor(track)) >= improvementCost(table, seat, track) - 1) return true;
  }
  return false;
}

/** Whether one road more, or one fewer for a rival, could bring the seat the longest route. */
function isOneRoadFromAward({ open, seat }: Situation): boolean {
  return open.holder[LONGEST_ROUTE] !== seat && open.routeLength[seat] >= bestOfRivals(open.routeLength, seat);
}

function gainsEnough(situation: Situation, move: number, roundsOfRest: number): boolean {
  return situation.bestByTrial([move], WORTHWHILE - DEVELOPMENT_CARD_WORTH, roundsOfRest) !== NONE;
}

export function isProgressWorthPlaying(situation: Situation, move: number): boolean {
  const { open, seat } = situation;
  const card = ALL_CARDS[targetOf(move)];
  if (situation.cardCount >= open.rules.settings.citiesAndKnights.progressLimit) return true;
  switch (card) {
    case 'alchemist':
    case 'bishop':
    case 'commercialHarbor':
    case 'deserter':
    case 'engineer':
    case 'inventor':
    case 'irrigation':
    case 'masterMerchant':
    case 'medicine':
    case 'mining':
    case 'roadBuilding':
    case 'saboteur':
    case 'smith':
    case 'spy':
    case 'wedding':
      return true;
    case 'merchant':
      return open.merchantOwner !== seat;
    case 'resourceMonopoly':
      return rivalsHoldAny(situation, 0, RESOURCE_COUNT);
    case 'tradeMonopoly':
      return rivalsHoldAny(situation, RESOURCE_COUNT, GOOD_COUNT);
    case 'diplomat':
      return isOneRoadFromAward(situation) && gainsEnough(situation, move, ROUNDS_OF_REST);
    case 'intrigue':
      return gainsEnough(situation, move, ROUNDS_OF_REST);
    case 'crane':
      return wouldCraneHelp(situation);
    case 'merchantFleet':
      return situation.economy.hand.some((_, good) => fleetWorth(situation, good) >= FLEET_HAND);
    default:
      return gainsEnough(situation, move, 0);
  }
}

/** An offer through a Commercial Harbor, or a knight's chase of a robber that hurts while the barbarians are far. */
export function errand(situation: Situation): number {
  const { seat, legal } = situation;
  if (!legal.some((move) => typeOf(move) === EXCHANGE || typeOf(move) === CHASE)) return NONE;
  const { table } = situation;
  const offers = legal.filter(
    (move) =>
      typeOf(move) === EXCHANGE &&
      (situation.plan.projects[0]?.total[detailOf(move)] ?? 0) < held(table, seat, detailOf(move)),
  );
  if (offers.length > 0) return bestBy(offers, (move) => held(table, seat, detailOf(move)));
  const chase = legal.find((move) => typeOf(move) === CHASE);
  const far = table.rules.settings.citiesAndKnights.barbarianSteps - table.barbarians >= CHASE_STEPS;
  return chase !== undefined && far && isRobbed(table, seat) ? chase : NONE;
}

/** The cards that a roll would pay the seat. */
function takingsOf(table: Table, seat: number, roll: number): number {
  let cards = roll === 7 ? -1 : 0;
  for (let slot = table.firstPaying[roll]; slot !== NONE; slot = table.nextPaying[slot]) {
    const corner = Math.floor(slot / 3);
    if (table.cornerOwner[corner] === seat && table.grid.cornerHexes[slot] !== table.robber)
      cards += table.cornerPiece[corner] - 1;
  }
  return cards;
}

/** What each pip on a hex is worth to the seat, less what it is worth to its rivals. */
function stakeIn(table: Table, seat: number, hex: number): number {
  let stake = 0;
  for (let slot = hex * 6; slot < hex * 6 + 6; slot++) {
    const corner = table.grid.hexCorners[slot];
    const owner = table.cornerOwner[corner];
    if (owner !== NONE)
      stake += yieldOf(table, corner, hex, seat) * (owner === seat ? 1 : -RIVALRY / (table.seats - 1));
  }
  return stake;
}

/** The first hex of the pair whose numbers are best exchanged. A trial of every pair would take too long. */
function firstNumber({ table, seat, legal, candidates: hexes }: Situation): number {
  const stakes = hexes.map((hex) => stakeIn(table, seat, hex));
  const pips = hexes.map((hex) => pipsAt(table, hex));
  return bestBy(legal, (move) => {
    const first = targetOf(move);
    let best = 0;
    for (let second = 0; second < hexes.length; second++)
      best = Math.max(best, (stakes[first] - stakes[second]) * (pips[second] - pips[first]));
    return best;
  });
}

type Judge = (situation: Situation, candidate: number) => number;

const giveAway: Judge = (situation, good) => -situation.plan.worthOfGood(good, 0);
const monopoly: Judge = ({ table, seat, economy }, good) =>
  Math.min(heldByRivals(table, seat, good), 2 * table.seats) * (10 + economy.waits[good]);

/** The questions that need no trial, or that none can answer: they turn on cards, or on a roll that is still to come. */
const JUDGES: Readonly<Partial<Record<Question, Judge>>> = {
  // A low red die draws more cards.
  redDie: ({ table, seat }, red) =>
    Math.max(...[1, 2, 3, 4, 5, 6].map((yellow) => takingsOf(table, seat, red + yellow))) - red / 10,
  yellowDie: ({ table, seat }, yellow) => takingsOf(table, seat, table.top.a + yellow),
  progressDeck: (_situation, track) => -Math.abs(track - 0.9),
  discardProgress: (_situation, card) => -cardRank(card),
  spy: (_situation, card) => cardRank(card),
  wedding: giveAway,
  commodityInReturn: giveAway,
  masterMerchant: (situation, good) => situation.plan.worthOfGood(good, 1),
  merchantFleet: fleetWorth,
  resourceMonopoly: monopoly,
  tradeMonopoly: monopoly,
  secondNumber({ table, seat }, hex): number {
    const first = table.top.a;
    return (stakeIn(table, seat, first) - stakeIn(table, seat, hex)) * (pipsAt(table, hex) - pipsAt(table, first));
  },
  merchant({ table, seat, economy }, hex): number {
    const product = productOf(table, hex);
    return product === NONE
      ? 0
      : (incomeOf(table, seat, seat)[product] + economy.hand[product]) * (economy.rates[product] - 2);
  },
  masterMerchantVictim: ({ table }, victim) => table.handSize[victim],
  spyVictim: ({ table }, victim) => cardCountOf(table, victim),
  // The victim gives up its weakest knight.
  deserterVictim: ({ table, seat }, victim) =>
    Math.min(...knightsOf(table, victim).map((knight) => table.knightStrength[knight])) +
    pointsOf(table, victim, seat) / POINT,
  // With no award at stake, it takes a piece from the rival whose line is longest.
  diplomat: ({ table, seat }, edge) => (table.edgeOwner[edge] === seat ? -1 : table.routeLength[table.edgeOwner[edge]]),
  // All are woken, in whatever order.
  warlord: () => 0,
};

export function answerChoice(situation: Situation): number {
  const { seat, legal, question, candidates } = situation;
  if (question === 'firstNumber') return firstNumber(situation);
  const judge = question && JUDGES[question];
  if (!judge || (question === 'diplomat' && isOneRoadFromAward(situation)))
    return situation.trials.best(situation.table, seat, legal);
  return bestBy(
    legal.filter((move) => typeOf(move) !== PASS),
    (move) => judge(situation, candidates[targetOf(move)]),
  );
}
