/** A bot that plays to win. It knows the rule modules but no scenario, and nothing that is hidden from its seat. */

import type { Random } from '../../board/random.ts';
import { type IntList, OFFER_TRADE, PASS, targetOf, typeOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import type { Task } from '../../core/tasks.ts';
import { BUILD_FREE } from '../../rules/base/building.ts';
import { NAME_MONOPOLY } from '../../rules/base/cards.ts';
import { DISCARD_CARDS } from '../../rules/base/discards.ts';
import { FOUND_BUILDING, FOUND_ROUTE } from '../../rules/base/founding.ts';
import { PICK_CARDS } from '../../rules/base/picks.ts';
import { ANSWER_OFFER, offerIn } from '../../rules/base/player-trade.ts';
import { MOVE_BANDIT, STEAL_CARD } from '../../rules/base/robber.ts';
import { TAKE_TURN } from '../../rules/base/turn.ts';
import type { Bot } from '../bot.ts';
import { heldByRivals } from './economy.ts';
import { Memory } from './memory.ts';
import { placeFreePiece } from './placing.ts';
import { answerChoice } from './progress.ts';
import { chooseVictim, moveBandit } from './robbing.ts';
import { Situation } from './situation.ts';
import { bestBy } from './spending.ts';
import { answerOffer } from './trading.ts';
import { takeTurn } from './turn.ts';

function discard({ plan, legal }: Situation): number {
  return bestBy(legal, (move) => -plan.worthOfGood(targetOf(move), 0));
}

function pick({ plan, legal }: Situation): number {
  return bestBy(legal, (move) => (typeOf(move) === PASS ? -1 : plan.worthOfGood(targetOf(move), 1)));
}

function monopolize({ table, seat, legal, economy }: Situation): number {
  return bestBy(legal, (move) => heldByRivals(table, seat, targetOf(move)) * (10 + economy.waits[targetOf(move)]));
}

function decide(situation: Situation, task: Task): number {
  switch (task.rule) {
    case TAKE_TURN:
      return takeTurn(situation);
    case ANSWER_OFFER:
      return answerOffer(situation, task.b, offerIn(task));
    case DISCARD_CARDS:
      return discard(situation);
    case PICK_CARDS:
      return pick(situation);
    case MOVE_BANDIT:
      return moveBandit(situation);
    case STEAL_CARD:
      return chooseVictim(situation);
    case FOUND_BUILDING:
    case FOUND_ROUTE:
    case BUILD_FREE:
      return placeFreePiece(situation);
    case NAME_MONOPOLY:
      return monopolize(situation);
    default:
      return answerChoice(situation);
  }
}

export function planner(random: Random): Bot {
  const memory = new Memory();
  return {
    makesOffers: true,
    ignores: (table) => memory.ignoredIn(table.turnNumber),
    choose(table: Table, seat: number, moves: IntList): number {
      const legal = moves.toArray();
      let move = decide(new Situation(table, seat, legal, memory, random), table.top);
      if (typeOf(move) === OFFER_TRADE) table.operand = memory.trader.cards;
      else if (!legal.includes(move)) move = legal[0];
      memory.note(move, table.turnNumber);
      return move;
    },
  };
}
