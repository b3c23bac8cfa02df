/** The planner's own turn, when nothing is owed. */

import { NONE } from '../../board/grid.ts';
import { isRoutePiece, KNIGHT, RESOURCE_COUNT, ROAD_BUILDING, SHIP, YEAR_OF_PLENTY } from '../../core/ids.ts';
import {
  ACT,
  BUILD,
  detailOf,
  END_TURN,
  MOVE_KNIGHT,
  moveOf,
  PLAY_CARD,
  ROLL,
  targetOf,
  typeOf,
} from '../../core/moves.ts';
import { replacerOf } from '../../rules/base/cards.ts';
import { isReady, knightsOf } from '../../rules/cities-and-knights/knights.ts';
import { heldByRivals } from './economy.ts';
import { overlaysUseKnights } from './knightly-projects.ts';
import { moveIdleShip } from './placing.ts';
import { errand, isProgressWorthPlaying } from './progress.ts';
import { isRobbed } from './robbing.ts';
import { marchesToTry } from './shortlists.ts';
import type { Situation } from './situation.ts';
import { spendOn } from './spending.ts';
import { DEVELOPMENT_CARD_WORTH } from './standing.ts';

const MONOPOLY_HAUL = 4;
const MARCHES_TRIED = 6;
const LEAST_GAIN = 3;
/** For how many rounds a knight's move that gained nothing is left alone. */
const ROUNDS_OF_REST = 2;
/** The planner ends a turn that has gone on this long, whatever a rule still seems to offer. */
const MOST_MOVES = 200;

function isWorthPlaying(situation: Situation, move: number): boolean {
  if (situation.open.rules.sizes.knightly) return isProgressWorthPlaying(situation, move);
  const { table, seat } = situation;
  const card = targetOf(move);
  // A card that an overlay has changed is played as soon as it does any good, since holding it earns nothing.
  if (replacerOf(table, card)) {
    return situation.trials.gainOf(table, seat, move) + DEVELOPMENT_CARD_WORTH >= LEAST_GAIN;
  }
  if (card === KNIGHT) return table.rolled || isRobbed(table, seat);
  if (!table.rolled) return false;
  if (card === ROAD_BUILDING)
    return situation.plan.projects.some(
      (project) => typeOf(project.move) === BUILD && isRoutePiece(detailOf(project.move)),
    );
  if (card === YEAR_OF_PLENTY) {
    const { projects, purse } = situation.plan;
    return projects.length > 0 && purse.lackOf(projects[0].total) > 0;
  }
  for (let resource = 0; resource < RESOURCE_COUNT; resource++)
    if (heldByRivals(table, seat, resource) >= MONOPOLY_HAUL) return true;
  return false;
}

/** The moves of knights that are worth a trial: they may displace a rival, clear a site, or do what an overlay wants. */
function promisingMarches(situation: Situation): number[] {
  const { table, seat, legal } = situation;
  const promising: number[] = [];
  for (const knight of knightsOf(table, seat)) {
    if (!isReady(table, knight)) continue;
    const marches = legal.filter((move) => typeOf(move) === MOVE_KNIGHT && detailOf(move) === knight);
    const hinted = overlaysUseKnights(table) ? marchesToTry(table, situation.pulls, marches, MARCHES_TRIED) : [];
    const isOnSite = table.crowding[table.knightCorner[knight]] === 0;
    const offSite = isOnSite ? marches.find((move) => table.crowding[targetOf(move)] > 0) : NONE;
    for (const move of marches)
      if (move === offSite || hinted.includes(move) || table.knightAt[targetOf(move)] !== NONE) promising.push(move);
  }
  return promising;
}

/** Moves that cost no cards are made when they gain anything; the others compete as projects. */
function freeAction(situation: Situation): number {
  const { open, seat, legal } = situation;
  if (!legal.some((move) => typeOf(move) === ACT)) return NONE;
  const isFree = (move: number): boolean =>
    !open.rules.overlays.actions[targetOf(move)].cardPrice(situation.table, seat).some(Boolean);
  const free = legal.filter((move) => typeOf(move) === ACT && situation.mayGain(move, LEAST_GAIN, 0) && isFree(move));
  return situation.bestByTrial(free, LEAST_GAIN, 0);
}

/** Once no march was worth making, they are looked at again in that turn only when there are more of them. */
function march(situation: Situation): number {
  const { open, legal, memory } = situation;
  let count = 0;
  for (const move of legal) if (typeOf(move) === MOVE_KNIGHT) count += 1;
  if (count <= (memory.marchesSeenIn === open.turnNumber ? memory.marchesSeen : 0)) return NONE;
  const move = situation.bestByTrial(promisingMarches(situation), LEAST_GAIN, ROUNDS_OF_REST);
  memory.marchesSeenIn = open.turnNumber;
  memory.marchesSeen = move === NONE ? count : 0;
  return move;
}

function freeMove(situation: Situation): number {
  const { open, legal, memory } = situation;
  let move =
    legal.find((each) => typeOf(each) === PLAY_CARD && isWorthPlaying(situation, each)) ?? freeAction(situation);
  if (move === NONE && open.rules.sizes.knightly) move = march(situation);
  if (move === NONE && open.rolled && open.rules.sizes.knightly) move = errand(situation);
  if (move !== NONE || !open.rolled || !open.rules.pieces[SHIP] || memory.shipsSeenIn === open.turnNumber) return move;
  memory.shipsSeenIn = open.turnNumber;
  return moveIdleShip(situation);
}

export function takeTurn(situation: Situation): number {
  const { open, seat, legal, memory } = situation;
  const finish = moveOf(open.rolled ? END_TURN : ROLL);
  if (open.movesThisTurn > MOST_MOVES) return finish;
  if (open.rolled) memory.review(legal, open.turnNumber);
  let move = legal.length === 1 || memory.tradingIn === open.turnNumber ? NONE : freeMove(situation);
  if (move === NONE && open.rolled && open.handSize[seat] > 1) move = memory.trader.offer(situation);
  if (move === NONE && open.rolled && legal.length > 1) move = spendOn(situation.plan, open.handSize[seat], legal);
  return move === NONE ? finish : move;
}
