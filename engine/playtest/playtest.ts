/** Many games between bots. Game `i` depends on the seed and `i` alone, so the work can be split in any way. */
import type { Seed } from '../../scenario-schema/format/example.ts';
import type { GameRecord } from '../../scenario-schema/format/record.ts';
import { NONE } from '../board/grid.ts';
import { type Bot, chooseMove } from '../bots/bot.ts';
import { type BotName, createBot } from '../bots/bots.ts';
import { playMove } from '../core/flow.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { Table } from '../core/table.ts';
import { deal } from '../game/game.ts';
import { startGame } from '../setup/start.ts';
import { countGame, emptyTally, type Tally } from './tally.ts';

export { addTallies, emptyTally, type Report, reportOf, type Tally } from './tally.ts';

export const DEFAULT_MAX_TURNS = 1000;

export interface Plan {
  /** By seat. One name fills every seat. */
  readonly bots: readonly BotName[];
  readonly seed: Seed;
  /** A turn is one player's. */
  readonly maxTurns: number;
}

function seedOfGame({ seed }: Plan, index: number): string {
  return `${seed}/${index}`;
}

function botsOfGame(ruleset: Ruleset, plan: Plan, index: number): Bot[] {
  return Array.from({ length: ruleset.players }, (_, seat) =>
    createBot(plan.bots[seat % plan.bots.length], `${seedOfGame(plan, index)}/${seat}`),
  );
}

/** Returns how many moves were made. */
function playOut(table: Table, bots: readonly Bot[], maxTurns: number): number {
  let moves = 0;
  while (table.outcome === null && table.turnNumber <= maxTurns) {
    const { seat } = table.top;
    const move = chooseMove(table, seat, bots[seat]);
    if (move === NONE) break;
    playMove(table, seat, move);
    moves += 1;
  }
  return moves;
}

/** Plays the games from `from` up to, but not including, `to`. Throws a `SetupError` if a board cannot be dealt. */
export function playGames(ruleset: Ruleset, plan: Plan, from: number, to: number): Tally {
  const tally = emptyTally(ruleset);
  const untouched = new Table(ruleset);
  const table = new Table(ruleset);
  for (let index = from; index < to; index++) {
    table.copyFrom(untouched);
    table.applied.fill(0);
    startGame(table, seedOfGame(plan, index));
    const moves = playOut(table, botsOfGame(ruleset, plan, index), plan.maxTurns);
    countGame(tally, table, moves, plan.maxTurns);
  }
  return tally;
}

/** Plays one game of a plan again, this time keeping its moves. */
export function recordGame(ruleset: Ruleset, plan: Plan, index: number): GameRecord {
  const game = deal(ruleset, seedOfGame(plan, index));
  const bots = botsOfGame(ruleset, plan, index);
  while (game.decider !== null && game.inspect((table) => table.turnNumber) <= plan.maxTurns)
    game.playBot(bots[game.decider]);
  return game.record();
}
