/** Sevens, the robber and theft. */
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { RESOURCES } from '../../../scenario-schema/format/names.ts';
import { NONE } from '../../board/grid.ts';
import { RESOURCE_COUNT, ROBBABLE, VIA_SEVEN } from '../../core/ids.ts';
import type { Bandit } from '../../core/modules.ts';
import { MOVE_PIRATE, MOVE_ROBBER, moveOf, PASS, STEAL, targetOf, typeOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { type Step, step, type Wait, wait } from '../../core/tasks.ts';
import { DISCARD_CARDS, handLimitOf, held, passCards } from './bank.ts';

export const ROBBER: Bandit = {
  figure: 'robber',
  moveType: MOVE_ROBBER,
  refuse(table, seat, hex, via) {
    if (!(table.hexTraits[hex] & ROBBABLE)) return 'needsLand';
    if (hex === table.robber) return 'mustMove';
    return table.rules.forbid.moveRobber?.(table, seat, hex, via) ?? null;
  },
  exposed(table, hex): number {
    let seats = 0;
    for (let slot = hex * 6; slot < hex * 6 + 6; slot++) {
      const owner = table.cornerOwner[table.grid.hexCorners[slot]];
      if (owner !== NONE) seats |= 1 << owner;
    }
    return seats;
  },
};

/** `seat` is `NONE` when a rule moves the figure, and `hex` for off the board. */
export function putBandit(table: Table, figure: Bandit['figure'], hex: number, seat: number): void {
  table[figure] = hex;
  table.log?.push({ type: `${figure}Moved`, seat: seat === NONE ? null : seat, to: table.grid.names.hex[hex] ?? null });
}

/** Those of the seats in `exposed` that may be robbed; none if not one of them holds a card. */
export function victimsAmong(table: Table, seat: number, exposed: number): number {
  let victims = 0;
  let cards = 0;
  for (let victim = 0; victim < table.seats; victim++) {
    if (victim === seat || !(exposed & (1 << victim)) || table.rules.forbid.steal?.(table, seat, victim)) continue;
    victims |= 1 << victim;
    cards += table.handSize[victim];
  }
  return cards > 0 ? victims : 0;
}

const MAY_PASS = 1 << LIMITS.maxPlayers;

/** `a`: one bit for each seat that may be robbed. `b`: those that were exposed, and `MAY_PASS`. */
export const STEAL_CARD: Wait = wait({
  name: 'steal',
  pending: (_table, task) => task.a !== 0,
  list(table, task, _seat, moves): void {
    for (let victim = 0; victim < table.seats; victim++) if (task.a & (1 << victim)) moves.push(moveOf(STEAL, victim));
    if (task.b & MAY_PASS) moves.push(moveOf(PASS));
  },
  refuse(table, task, seat, move) {
    if (typeOf(move) === PASS) return task.b & MAY_PASS ? null : 'mustChoose';
    if (typeOf(move) !== STEAL) return 'otherDecision';
    const victim = targetOf(move);
    if (victim === seat || !(task.b & (1 << victim))) return 'notAVictim';
    if (!(task.a & (1 << victim))) return table.rules.forbid.steal?.(table, seat, victim) ?? 'notAVictim';
    return table.operand && held(table, victim, table.operand[0]) === 0 ? 'impossibleOutcome' : null;
  },
  play(table, task, seat, move): void {
    const victim = targetOf(move);
    const size = table.handSize[victim];
    task.a = 0;
    if (typeOf(move) === PASS) return;
    if (size === 0) {
      table.log?.push({ type: 'stole', seat, victim, empty: true });
      return;
    }
    const resource = table.operand?.[0] ?? table.chance.weighted(table.hands, victim * RESOURCE_COUNT, size);
    passCards(table, victim, seat, resource, 1);
    table.log?.push({ type: 'stole', seat, victim, empty: false, resource: RESOURCES[resource] });
  },
  describe: () => ({ kind: 'steal' }),
});

export function oweTheft(table: Table, seat: number, exposed: number, optional = false): void {
  table.push(STEAL_CARD, seat, victimsAmong(table, seat, exposed), exposed | (optional ? MAY_PASS : 0));
}

function banditOf(table: Table, move: number): Bandit | undefined {
  return table.rules.bandits.find((bandit) => bandit.moveType === typeOf(move));
}

/** Move the robber or the pirate. `a`: 1 until that is done. `b`: the source. */
export const MOVE_BANDIT: Wait = wait({
  name: 'rob',
  pending(table, { seat, a, b: via }): boolean {
    if (a === 0) return false;
    for (const bandit of table.rules.bandits) {
      for (let hex = 0; hex <= table.grid.frame; hex++) if (bandit.refuse(table, seat, hex, via) === null) return true;
    }
    return false;
  },
  list(table, { b: via }, seat, moves): void {
    for (const bandit of table.rules.bandits) {
      for (let hex = 0; hex <= table.grid.frame; hex++) {
        if (bandit.refuse(table, seat, hex, via) === null) moves.push(moveOf(bandit.moveType, hex));
      }
    }
  },
  refuse(table, { b: via }, seat, move) {
    const bandit = banditOf(table, move);
    if (bandit) return bandit.refuse(table, seat, targetOf(move), via);
    return typeOf(move) === MOVE_ROBBER || typeOf(move) === MOVE_PIRATE ? 'notInPlay' : 'otherDecision';
  },
  play(table, task, seat, move): void {
    const bandit = banditOf(table, move) as Bandit;
    const hex = targetOf(move) === table.grid.frame ? NONE : targetOf(move);
    const { robberMoved, pirateMoved } = table.rules.on;
    task.a = 0;
    putBandit(table, bandit.figure, hex, seat);
    (bandit.figure === 'robber' ? robberMoved : pirateMoved)?.(table, seat, hex, task.b);
    if (hex !== NONE) oweTheft(table, seat, bandit.exposed(table, hex));
  },
  describe: () => ({ kind: 'rob' }),
});

export function oweRobbery(table: Table, seat: number, via: number): void {
  table.push(MOVE_BANDIT, seat, 1, via);
}

export const ROB_ON_SEVEN: Step = step('robOnSeven', (table, { seat }) => {
  const replacement = table.rules.replace.robberOnSeven?.(table, seat);
  if (replacement) table.tasks.push(replacement);
  else oweRobbery(table, seat, VIA_SEVEN);
});

export function resolveSeven(table: Table): void {
  table.push(ROB_ON_SEVEN, table.turn);
  const replacement = table.rules.replace.discardsOnSeven?.(table, table.turn);
  if (replacement) {
    table.tasks.push(replacement);
    return;
  }
  for (let seat = 0; seat < table.seats; seat++) {
    if (table.handSize[seat] > handLimitOf(table, seat)) table.discardsOwed[seat] = table.handSize[seat] >> 1;
  }
  table.push(DISCARD_CARDS, table.turn);
}
