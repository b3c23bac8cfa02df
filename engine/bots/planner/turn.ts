/** The planner's own turn, when nothing is owed. */

import { NONE } from '../../board/grid.ts';
import { isRoutePiece, KNIGHT, RESOURCE_COUNT, ROAD_BUILDING, YEAR_OF_PLENTY } from '../../core/ids.ts';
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
import type { Table } from '../../core/table.ts';
import { handLimitOf } from '../../rules/base/bank.ts';
import { replacerOf } from '../../rules/base/cards.ts';
import { heldByRivals } from './economy.ts';
import { overlaysUseKnights } from './knightly-projects.ts';
import { moveIdleShip } from './placing.ts';
import { errand, isProgressWorthPlaying } from './progress.ts';
import { blockWorth, threatsTo } from './robbing.ts';
import type { Situation } from './situation.ts';
import { lackOf, spendOn } from './spending.ts';
import { DEVELOPMENT_CARD_WORTH } from './standing.ts';

const MONOPOLY_HAUL = 4;
const LEAST_GAIN = 3;
/** The planner ends a turn that has gone on this long, whatever a rule still seems to offer. */
const MOST_MOVES = 200;

function isWorthPlaying(situation: Situation, move: number): boolean {
  const { table, seat, trials } = situation;
  if (table.rules.sizes.knightly) return isProgressWorthPlaying(situation, move);
  const card = targetOf(move);
  // A card that an overlay has changed is played as soon as it does any good, since holding it earns nothing.
  if (replacerOf(table, card)) {
    return trials.gainOf(table, seat, move) + DEVELOPMENT_CARD_WORTH >= LEAST_GAIN;
  }
  if (card === KNIGHT) return table.rolled || blockWorth(table, table.robber, threatsTo(table, seat)) < 0;
  if (!table.rolled) return false;
  const { projects, economy } = situation;
  if (card === ROAD_BUILDING)
    return projects.some((project) => typeOf(project.move) === BUILD && isRoutePiece(detailOf(project.move)));
  if (card === YEAR_OF_PLENTY) return projects.length > 0 && lackOf(economy.hand, projects[0].total) > 0;
  for (let resource = 0; resource < RESOURCE_COUNT; resource++)
    if (heldByRivals(table, seat, resource) >= MONOPOLY_HAUL) return true;
  return false;
}

/** Whether a knight's move is worth a trial: it may follow a hint, displace a rival, or clear a site. */
function isPromising(table: Table, move: number): boolean {
  const from = table.knightCorner[detailOf(move)];
  return (
    overlaysUseKnights(table) ||
    table.knightAt[targetOf(move)] !== NONE ||
    (table.crowding[from] === 0 && table.crowding[targetOf(move)] > 0)
  );
}

/** Moves that cost no cards are made when they gain anything; the others compete as projects. */
function freeAction({ table, seat, legal, trials }: Situation): number {
  const free = legal.filter((move) =>
    typeOf(move) === ACT
      ? !table.rules.overlays.actions[targetOf(move)].cardPrice(table, seat).some(Boolean)
      : typeOf(move) === MOVE_KNIGHT && isPromising(table, move),
  );
  const gains = trials.gainsOf(table, seat, free);
  const best = Math.max(LEAST_GAIN, ...gains);
  return free[gains.indexOf(best)] ?? NONE;
}

export function takeTurn(situation: Situation): number {
  const { table, seat, legal } = situation;
  const finish = moveOf(table.rolled ? END_TURN : ROLL);
  if (table.movesThisTurn > MOST_MOVES) return finish;
  let move =
    legal.find((each) => typeOf(each) === PLAY_CARD && isWorthPlaying(situation, each)) ?? freeAction(situation);
  if (move === NONE && table.rolled && table.rules.sizes.knightly) move = errand(situation);
  if (move === NONE && table.rolled) move = moveIdleShip(situation);
  if (move === NONE && table.rolled) move = situation.trader.offer(situation);
  if (move === NONE && table.rolled) {
    move = spendOn(situation.economy, situation.projects, legal, table.handSize[seat] > handLimitOf(table, seat, seat));
  }
  return move === NONE ? finish : move;
}
