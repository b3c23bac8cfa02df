/** A bot that plays to win. It knows the rule modules but no scenario, and thinks only on an imagined copy of the game. */

import type { Random } from '../../board/random.ts';
import { STEP_BUDGET } from '../../core/fault.ts';
import { type IntList, OFFER_TRADE, PASS, targetOf, typeOf } from '../../core/moves.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { Table } from '../../core/table.ts';
import type { Wait } from '../../core/tasks.ts';
import type { Decision, Question } from '../../game/view-types.ts';
import type { Bot } from '../bot.ts';
import { imagine } from '../imagine.ts';
import { heldByRivals } from './economy.ts';
import { LureCache } from './lures.ts';
import { placeFreePiece } from './placing.ts';
import { answerChoice } from './progress.ts';
import { banditWorth, theftWorth, threatsTo } from './robbing.ts';
import { Situation } from './situation.ts';
import { bestBy } from './spending.ts';
import { answerOffer, Trader } from './trading.ts';
import { Trials } from './trials.ts';
import { takeTurn } from './turn.ts';

const DECIDE: Readonly<Record<Decision['kind'], (situation: Situation, question?: Question) => number>> = {
  roll: takeTurn,
  main: takeTurn,
  specialBuilding: takeTurn,
  pairedPlayers: takeTurn,
  found: placeFreePiece,
  buildFree: placeFreePiece,
  discard: (situation) => bestBy(situation.legal, (move) => -situation.worthOfGood(targetOf(move), 0)),
  pick: (situation) =>
    bestBy(situation.legal, (move) => (typeOf(move) === PASS ? -1 : situation.worthOfGood(targetOf(move), 1))),
  rob({ table, seat, legal }): number {
    const threats = threatsTo(table, seat);
    return bestBy(legal, (move) => banditWorth(table, move, threats));
  },
  steal: ({ table, seat, legal }) =>
    bestBy(legal, (move) => (typeOf(move) === PASS ? 0 : theftWorth(table, targetOf(move), threatsTo(table, seat)))),
  monopolize: ({ table, seat, legal, economy }) =>
    bestBy(legal, (move) => heldByRivals(table, seat, targetOf(move)) * (10 + economy.waits[targetOf(move)])),
  trade: answerOffer,
  choose: answerChoice,
};

interface Workspace {
  readonly imagined: Table;
  readonly trials: Trials;
}

/** Scratch tables are filled anew for each decision, so all planners of a ruleset share them. */
const workspaces = new WeakMap<Ruleset, Workspace>();

function workspaceFor(rules: Ruleset): Workspace {
  const workspace = workspaces.get(rules) ?? { imagined: new Table(rules), trials: new Trials(rules) };
  workspaces.set(rules, workspace);
  return workspace;
}

export function planner(random: Random): Bot {
  const lures = new LureCache();
  const trader = new Trader();
  return {
    makesOffers: true,
    choose(table: Table, seat: number, moves: IntList): number {
      const { imagined, trials } = workspaceFor(table.rules);
      const legal = moves.toArray();
      imagine(table, seat, random, imagined);
      imagined.stepsLeft = STEP_BUDGET;
      const { kind, question } = (imagined.top.rule as Wait).describe(imagined, imagined.top);
      const move = DECIDE[kind](new Situation(imagined, seat, legal, trials, lures, trader), question);
      if (typeOf(move) === OFFER_TRADE) {
        table.operand = trader.cards;
        return move;
      }
      return legal.includes(move) ? move : legal[0];
    },
  };
}
