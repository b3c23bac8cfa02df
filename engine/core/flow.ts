/** The loop that drives a game: who decides, what they may do, and what follows from it. */
import { NONE } from '../board/grid.ts';
import { checkVictory } from '../rules/base/scoring.ts';
import { MOVES_PER_TURN, RuleFault, STEP_BUDGET } from './fault.ts';
import { DECLINE_TRADE, type IntList, OFFER_TRADE, typeOf } from './moves.ts';
import type { Refusal } from './reasons.ts';
import type { Table } from './table.ts';
import type { Wait } from './tasks.ts';

const LOG_KEPT_OF_RUNAWAY = 100;

/** Ends the game if the error is a rule's fault, and throws it on if not. */
export function stopOnFault(table: Table, error: unknown): void {
  if (!(error instanceof RuleFault)) throw error;
  table.log?.keep(LOG_KEPT_OF_RUNAWAY);
  table.tasks.length = Math.min(table.tasks.length, 1);
  table.end({ kind: 'ruleError', rule: error.rule, cause: error.cause });
}

function runTasks(table: Table): void {
  const { tasks } = table;
  const { afterEffect } = table.rules.overlays;
  while (table.outcome === null) {
    if (afterEffect) afterEffect(table);
    // The turn itself is always pending.
    if (tasks.length === 1) break;
    const task = tasks[tasks.length - 1];
    const { rule } = task;
    if (rule.waits && rule.pending(table, task)) break;
    tasks.pop();
    if (!rule.waits) rule.run(table, task);
  }
}

/** Runs whatever happens by itself, until a player must decide. */
export function settle(table: Table): void {
  table.stepsLeft = STEP_BUDGET;
  try {
    runTasks(table);
  } catch (error) {
    stopOnFault(table, error);
  }
}

/** `NONE` once the game is over. */
export function deciderOf(table: Table): number {
  return table.outcome ? NONE : table.top.seat;
}

/** Fills `moves` with what the seat may do now. Offers to other players are never listed. */
export function listMoves(table: Table, seat: number, moves: IntList): void {
  moves.length = 0;
  if (table.outcome !== null) return;
  const task = table.top;
  const rule = task.rule as Wait;
  if (seat !== task.seat && !rule.admits?.(table, task, seat, NONE)) return;
  table.stepsLeft = STEP_BUDGET;
  try {
    rule.list(table, task, seat, moves);
  } catch (error) {
    moves.length = 0;
    stopOnFault(table, error);
  }
}

/** Changes nothing. Throws a `RuleFault` when a rule that judges the move cannot be worked out. */
export function refusalOf(table: Table, seat: number, move: number): Refusal {
  if (table.outcome) return 'gameOver';
  const task = table.top;
  const rule = task.rule as Wait;
  if (seat !== task.seat && !rule.admits?.(table, task, seat, move)) return 'notYourDecision';
  table.stepsLeft = STEP_BUDGET;
  return rule.refuse(table, task, seat, move);
}

/** Players may haggle for as long as they like: only a trade that is made counts toward the turn's limit. */
function countMove(table: Table, move: number): void {
  const type = typeOf(move);
  if (type === OFFER_TRADE || type === DECLINE_TRADE) return;
  if (++table.movesThisTurn > MOVES_PER_TURN) throw new RuleFault(table.lastRule || 'movesPerTurn', 'steps');
}

/** Plays a move that is known to be legal. */
export function playMove(table: Table, seat: number, move: number): void {
  const task = table.top;
  table.stepsLeft = STEP_BUDGET;
  try {
    countMove(table, move);
    (task.rule as Wait).play(table, task, seat, move);
    runTasks(table);
    const { moveEnded } = table.rules.on;
    if (moveEnded !== undefined && table.tasks.length === 1) {
      moveEnded(table, table.turn);
      runTasks(table);
    }
    checkVictory(table);
  } catch (error) {
    stopOnFault(table, error);
  }
  table.operand = null;
}
