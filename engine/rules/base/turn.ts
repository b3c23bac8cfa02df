/** The order of a turn: roll, resolve the roll, trade and build, pass the dice. */
import { NONE } from '../../board/grid.ts';
import type { TurnMove } from '../../core/modules.ts';
import { END_TURN, MOVE_SHIP, moveOf, OFFER_TRADE, ROLL, typeOf } from '../../core/moves.ts';
import type { Listener } from '../../core/ruleset.ts';
import type { Table } from '../../core/table.ts';
import { type Step, step, type Wait, wait } from '../../core/tasks.ts';
import { canRoll, throwDice } from './dice.ts';
import { PAY_ROLL } from './production.ts';
import { resolveSeven } from './robber.ts';
import { checkVictory } from './scoring.ts';

/** Tells the overlays of an event of the turn, then goes on. With nobody listening the stack is skipped. */
function announce(table: Table, listener: Listener | undefined, next: Step): void {
  if (listener) {
    table.push(next, table.turn);
    listener(table, table.turn);
  } else {
    next.run(table, table.tasks[0]);
  }
}

/** Makes it the seat's turn, with nothing done yet. */
export function handOverDice(table: Table, seat: number, turnNumber: number): void {
  table.turn = seat;
  table.tasks[0].seat = seat;
  table.turnNumber = turnNumber;
  table.movesThisTurn = 0;
  table.lastRule = '';
  table.rolled = false;
  table.cardPlayed = false;
  table.shipMoved = false;
  table.hasBuilt = false;
  if (table.cardDrawn) table.newCards.fill(0);
  table.cardDrawn = false;
  if (table.actionUses.length > 0) table.actionUses.fill(0);
}

export function startTurn(table: Table, seat: number): void {
  handOverDice(table, seat, table.turnNumber + 1);
  table.log?.push({ type: 'turnStarted', seat, turnNumber: table.turnNumber });
  table.rules.on.turnStarted?.(table, seat);
}

export const RESOLVE_ROLL: Step = step('resolveRoll', (table) => {
  if (table.firstDie + table.secondDie === 7) {
    resolveSeven(table);
  } else {
    table.producing = true;
    announce(table, table.rules.on.producing, PAY_ROLL);
  }
});

export const PASS_DICE: Step = step('passDice', (table) => {
  // The turn's last rules may have given its player the winning point.
  if (table.rules.on.turnEnded) checkVictory(table);
  if (!table.outcome) startTurn(table, table.seatAfter(table.turn));
});

export const ROLL_DICE: TurnMove = {
  type: ROLL,
  phase: 'roll',
  list: (_table, _seat, moves) => moves.push(moveOf(ROLL)),
  refuse: (table) => (table.operand && !canRoll(table, table.operand[0]) ? 'impossibleOutcome' : null),
  play(table, seat): void {
    throwDice(table, table.operand?.[0] ?? NONE);
    table.rolled = true;
    for (let other = 0; other < table.seats; other++) table.collected[other] = 0;
    table.log?.push({ type: 'rolled', seat, dice: [table.firstDie, table.secondDie] });
    announce(table, table.rules.on.rolled, RESOLVE_ROLL);
  },
};

export const FINISH_TURN: TurnMove = {
  type: END_TURN,
  phase: 'main',
  list: (_table, _seat, moves) => moves.push(moveOf(END_TURN)),
  refuse: () => null,
  play: (table) => announce(table, table.rules.on.turnEnded, PASS_DICE),
};

/** The bottom of the stack, all game long: the player on turn makes any move that the modules have registered. */
export const TAKE_TURN: Wait = wait({
  name: 'turn',
  pending: () => true,
  admits: (_table, _task, _seat, move) => typeOf(move) === OFFER_TRADE,
  list(table, _task, seat, moves): void {
    const kinds = table.rolled ? table.rules.movesAfterRoll : table.rules.movesBeforeRoll;
    for (let index = 0; index < kinds.length; index++) kinds[index].list(table, seat, moves);
  },
  refuse(table, _task, seat, move) {
    const kind = table.rules.turnMoves[typeOf(move)];
    if (!kind) return typeOf(move) === MOVE_SHIP ? 'notInPlay' : 'notAsked';
    if (kind.phase === 'main' && !table.rolled) return 'rollFirst';
    if (kind.phase === 'roll' && table.rolled) return 'alreadyRolled';
    return kind.refuse(table, seat, move);
  },
  play: (table, _task, seat, move) => (table.rules.turnMoves[typeOf(move)] as TurnMove).play(table, seat, move),
  describe: (table) => ({ kind: table.rolled ? 'main' : 'roll' }),
});
