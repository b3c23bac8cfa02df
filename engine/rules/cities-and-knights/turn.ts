/** What the expansion changes in a turn: the event die before production, the Aqueduct after it, and the card limit at its end. */
import { EVENT_FACES } from '../../../scenario-schema/format/names.ts';
import { NONE } from '../../board/grid.ts';
import { TRACK_COUNT } from '../../core/ids.ts';
import type { TurnMove } from '../../core/modules.ts';
import { BUY_CARD, END_TURN, moveOf } from '../../core/moves.ts';
import { type Step, step } from '../../core/tasks.ts';
import { canRoll, showRoll, throwDice } from '../base/dice.ts';
import { MAY_DECLINE, PICK_CARDS } from '../base/picks.ts';
import { FINISH_TURN, noteRoll, RESOLVE_ROLL, ROLL_DICE } from '../base/turn.ts';
import { advanceBarbarians } from './barbarians.ts';
import { hasAbility, levelOf, SCIENCE } from './improvements.ts';
import { DISCARD_PROGRESS, DRAW_PROGRESS } from './progress/decks.ts';

/** The event die has a gate for each track, and a ship on its other faces. */
const DIE_FACES = 6;
const SHIP_FACE: number = EVENT_FACES.indexOf('ship');

export const RESOLVE_EVENT: Step = step('resolveEvent', (table) => {
  if (table.eventDie === SHIP_FACE) {
    advanceBarbarians(table);
    return;
  }
  for (let places = table.seats - 1; places >= 0; places--) {
    const seat = table.seatAfter(table.turn, places);
    const level = levelOf(table, seat, table.eventDie);
    if (level > 0 && table.firstDie <= level + 1) table.push(DRAW_PROGRESS, seat, table.eventDie);
  }
});

export const AQUEDUCT: Step = step('aqueduct', (table) => {
  if (table.firstDie + table.secondDie === 7) return;
  for (let places = table.seats - 1; places >= 0; places--) {
    const seat = table.seatAfter(table.turn, places);
    if (table.collected[seat] === 0 && hasAbility(table, seat, SCIENCE)) table.push(PICK_CARDS, seat, 1, MAY_DECLINE);
  }
});

export const ROLL_THREE_DICE: TurnMove = {
  ...ROLL_DICE,
  refuse(table) {
    const roll = table.operand?.[0] ?? NONE;
    const possible = roll === NONE || (table.chosenRoll === NONE ? canRoll(table, roll) : roll === table.chosenRoll);
    return possible ? null : 'impossibleOutcome';
  },
  play(table, seat): void {
    const roll = table.operand?.[0] ?? NONE;
    const event = table.operand?.[1] ?? NONE;
    if (table.chosenRoll === NONE) throwDice(table, roll);
    else showRoll(table, table.chosenRoll);
    noteRoll(table);
    table.chosenRoll = NONE;
    table.eventDie = event === NONE ? Math.min(table.dice.below(DIE_FACES), TRACK_COUNT) : event;
    table.log?.push({
      type: 'rolled',
      seat,
      dice: [table.firstDie, table.secondDie],
      event: EVENT_FACES[table.eventDie],
    });
    table.push(AQUEDUCT, seat);
    table.push(RESOLVE_ROLL, seat);
    table.push(RESOLVE_EVENT, seat);
    table.rules.on.rolled?.(table, seat);
  },
};

export const CLOSE_TURN: Step = step('closeTurn', (table, { seat }) => FINISH_TURN.play(table, seat, moveOf(END_TURN)));

export const FINISH_WITHIN_LIMIT: TurnMove = {
  ...FINISH_TURN,
  play(table, seat): void {
    table.push(CLOSE_TURN, seat);
    DISCARD_PROGRESS.ask(table, seat);
  },
};

export const NO_DEVELOPMENT_CARDS: TurnMove = {
  type: BUY_CARD,
  phase: 'any',
  inSpecialBuilding: true,
  list: undefined,
  refuse: () => 'notInPlay',
  play(): void {},
};
