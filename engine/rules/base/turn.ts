/** The order of a turn: roll, resolve the roll, trade and build, any phase between turns, pass the dice. */

import { BETWEEN_TURNS } from '../../../scenario-schema/format/settings.ts';
import { NONE } from '../../board/grid.ts';
import { OWN_TURN, PAIRED_PLAYER, SPECIAL_BUILDING } from '../../core/ids.ts';
import type { Lister, TurnMove } from '../../core/modules.ts';
import { END_TURN, type IntList, MOVE_SHIP, moveOf, OFFER_TRADE, PASS, ROLL, typeOf } from '../../core/moves.ts';
import type { Listener } from '../../core/ruleset.ts';
import type { Table } from '../../core/table.ts';
import { type Step, step, type Task, type Wait, wait } from '../../core/tasks.ts';
import type { PhaseBetweenTurns } from '../../game/view-types.ts';
import { pairedDistance } from '../fixed-figures.ts';
import { canRoll, throwDice } from './dice.ts';
import { PAY_ROLL } from './production.ts';
import { checkVictory } from './scoring.ts';
import { resolveSeven } from './seven.ts';

/** Tells the overlays of an event of the turn, then goes on. With nobody listening the stack is skipped. */
function announce(table: Table, listener: Listener | undefined, next: Step): void {
  if (listener !== undefined) {
    table.push(next, table.turn);
    listener(table, table.turn);
  } else {
    next.run(table, table.tasks[0]);
  }
}

/** Whatever is allowed once a turn is allowed afresh in each phase. */
function putInPlay(table: Table, seat: number, phase: number): void {
  table.turn = seat;
  table.tasks[0].seat = seat;
  table.phase = phase;
  table.movesThisTurn = 0;
  table.lastRule = '';
  table.rolled = phase !== OWN_TURN;
  table.cardPlayed = false;
  table.shipMoved = false;
  table.hasBuilt = false;
  if (table.cardDrawn) table.newCards.fill(0);
  table.cardDrawn = false;
  for (let action = 0; action < table.actionUses.length; action++) table.actionUses[action] = 0;
  table.rules.extension?.beginPhase(table);
}

/** Makes it the seat's turn, with nothing done yet. */
export function handOverDice(table: Table, seat: number, turnNumber: number): void {
  table.roller = seat;
  table.turnNumber = turnNumber;
  putInPlay(table, seat, OWN_TURN);
}

export function startTurn(table: Table, seat: number): void {
  handOverDice(table, seat, table.turnNumber + 1);
  table.log?.push({ type: 'turnStarted', seat, turnNumber: table.turnNumber });
  table.rules.on.turnStarted?.(table, seat);
}

/** Call only between turns. */
export function phaseName(table: Table): PhaseBetweenTurns {
  return BETWEEN_TURNS[table.phase] as PhaseBetweenTurns;
}

/** Who is in play next without rolling, or `NONE`. A seat that can do nothing is asked too: to skip it would show its hand. */
function nextBetweenTurns(table: Table): number {
  const { phaseAfterTurn } = table.rules;
  if (phaseAfterTurn === PAIRED_PLAYER && table.phase === OWN_TURN)
    return table.seatAfter(table.roller, pairedDistance(table.seats));
  const next = table.seatAfter(table.turn);
  return phaseAfterTurn === SPECIAL_BUILDING && next !== table.roller ? next : NONE;
}

function passOn(table: Table): void {
  const seat = nextBetweenTurns(table);
  if (seat === NONE) {
    startTurn(table, table.seatAfter(table.roller));
  } else {
    putInPlay(table, seat, table.rules.phaseAfterTurn);
    table.log?.push({ type: 'phaseStarted', seat, phase: phaseName(table) });
  }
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
  // The turn's last rules may have given its player the winning point, or a position may have.
  checkVictory(table);
  if (table.outcome === null) passOn(table);
});

/** Call once the dice show. */
export function noteRoll(table: Table): void {
  table.rolled = true;
  for (let other = 0; other < table.seats; other++) table.collected[other] = 0;
}

export const ROLL_DICE: TurnMove = {
  type: ROLL,
  phase: 'roll',
  list: (_table, _seat, moves) => moves.push(moveOf(ROLL)),
  // The operand names the roll, and then the face of an event die.
  refuse: (table) => {
    const [roll = NONE, event = NONE] = table.operand ?? [];
    return event !== NONE ? 'notInPlay' : roll !== NONE && !canRoll(table, roll) ? 'impossibleOutcome' : null;
  },
  play(table, seat): void {
    throwDice(table, table.operand?.[0] ?? NONE);
    noteRoll(table);
    table.log?.push({ type: 'rolled', seat, dice: [table.firstDie, table.secondDie] });
    announce(table, table.rules.on.rolled, RESOLVE_ROLL);
  },
};

export const FINISH_TURN: TurnMove = {
  type: END_TURN,
  phase: 'main',
  inSpecialBuilding: true,
  list: (_table, _seat, moves) => moves.push(moveOf(END_TURN)),
  refuse: () => null,
  play: (table) => (table.phase === OWN_TURN ? announce(table, table.rules.on.turnEnded, PASS_DICE) : passOn(table)),
};

function listFrom(listers: readonly Lister[], first: number, table: Table, seat: number, moves: IntList): void {
  for (let index = first; index < listers.length; index++) listers[index](table, seat, moves);
}

/** Every game has these first few listers. V8 inlines a call that always goes to one function, so each has its own. */
function listTurnMoves(table: Table, _task: Task, seat: number, moves: IntList): void {
  const { listersBeforeRoll: before, listersAfterRoll: after, listersInSpecialBuilding } = table.rules;
  if (table.phase === SPECIAL_BUILDING) {
    listFrom(listersInSpecialBuilding, 0, table, seat, moves);
  } else if (table.rolled) {
    after[0](table, seat, moves);
    after[1](table, seat, moves);
    after[2](table, seat, moves);
    after[3](table, seat, moves);
    for (let index = 4; index < after.length; index++)
      if (table.unlisted === 0 || (table.unlisted & (1 << table.rules.typesAfterRoll[index])) === 0)
        after[index](table, seat, moves);
  } else {
    before[0](table, seat, moves);
    before[1](table, seat, moves);
    listFrom(before, 2, table, seat, moves);
  }
}

/** The bottom of the stack, all game long: the player in play makes any move that the modules have registered. */
export const TAKE_TURN: Wait = wait({
  name: 'turn',
  pending: () => true,
  admits: (_table, _task, _seat, move) => typeOf(move) === OFFER_TRADE,
  list: listTurnMoves,
  refuse(table, _task, seat, move) {
    const kind = table.rules.turnMoves[typeOf(move)];
    if (!kind) return typeOf(move) === MOVE_SHIP || typeOf(move) > PASS ? 'notInPlay' : 'notAsked';
    if (table.phase === SPECIAL_BUILDING && !kind.inSpecialBuilding) return 'onlyBuilding';
    if (kind.phase === 'main' && !table.rolled) return 'rollFirst';
    if (kind.phase === 'roll' && table.rolled) return 'alreadyRolled';
    return kind.refuse(table, seat, move);
  },
  play: (table, _task, seat, move) => (table.rules.turnMoves[typeOf(move)] as TurnMove).play(table, seat, move),
  describe: (table) => ({ kind: table.phase !== OWN_TURN ? phaseName(table) : table.rolled ? 'main' : 'roll' }),
});
