/** Many games between bots. Game `i` depends on the seed and `i` alone, so the work can be split in any way. */
import type { GameRecord } from '../../scenario-schema/format/record.ts';
import { NONE } from '../board/grid.ts';
import { type Bot, chooseMove } from '../bots/bot.ts';
import { createBot } from '../bots/bots.ts';
import { playMove } from '../core/flow.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { Table } from '../core/table.ts';
import { deal } from '../game/game.ts';
import { startGame } from '../setup/start.ts';
import { GameCounter } from './counter.ts';
import { botAt, type Plan } from './plan.ts';
import type { Tally } from './tally.ts';

export { emptyTally } from './counter.ts';
export { DEFAULT_MAX_TURNS, type Plan } from './plan.ts';
export { reportOf } from './report.ts';
export { addTallies } from './tally.ts';

function seedOfGame({ seed }: Plan, index: number): string {
  return `${seed}/${index}`;
}

function botsOfGame(ruleset: Ruleset, plan: Plan, index: number): Bot[] {
  return Array.from({ length: ruleset.players }, (_, seat) =>
    createBot(botAt(plan, seat), `${seedOfGame(plan, index)}/${seat}`),
  );
}

/** Returns how many moves were made. */
function playOut(table: Table, bots: readonly Bot[], maxTurns: number, counter: GameCounter): number {
  let moves = 0;
  while (table.outcome === null && table.turnNumber <= maxTurns) {
    if (table.turnNumber >= counter.nextLook) counter.lookAtRound(table);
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
  const counter = new GameCounter(ruleset, plan);
  const untouched = new Table(ruleset);
  const table = new Table(ruleset);
  for (let index = from; index < to; index++) {
    table.copyFrom(untouched);
    counter.begin(table);
    startGame(table, seedOfGame(plan, index));
    const moves = playOut(table, botsOfGame(ruleset, plan, index), plan.maxTurns, counter);
    counter.end(table, index, moves);
  }
  return counter.tally;
}

/** Plays one game of a plan again, this time keeping its moves. */
export function recordGame(ruleset: Ruleset, plan: Plan, index: number): GameRecord {
  const game = deal(ruleset, seedOfGame(plan, index));
  const bots = botsOfGame(ruleset, plan, index);
  while (game.decider !== null && game.inspect((table) => table.turnNumber) <= plan.maxTurns)
    game.playBot(bots[game.decider]);
  return game.record();
}
