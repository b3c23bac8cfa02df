/** The robber, moving it or the pirate, and theft. */

import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { GOODS } from '../../../scenario-schema/format/names.ts';
import { NONE } from '../../board/grid.ts';
import { GOOD_COUNT, ROBBABLE } from '../../core/ids.ts';
import type { Bandit } from '../../core/modules.ts';
import { MOVE_PIRATE, MOVE_ROBBER, moveOf, PASS, STEAL, targetOf, typeOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { type Wait, wait } from '../../core/tasks.ts';
import { held, passCards } from './bank.ts';

export const ROBBER: Bandit = {
  name: 'robber',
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

/** `seat` is `NONE` when a rule moves it, and `hex` for off the board. */
export function putBandit(table: Table, name: Bandit['name'], hex: number, seat: number): void {
  table[name] = hex;
  table.log?.push({ type: `${name}Moved`, seat: seat === NONE ? null : seat, to: table.grid.names.hex[hex] ?? null });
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

/** Takes a random card, unless it is named. */
function stealCard(table: Table, seat: number, victim: number, named?: number): void {
  const size = table.handSize[victim];
  if (size === 0) {
    table.log?.push({ type: 'stole', seat, victim, empty: true });
    return;
  }
  const good = named ?? table.chance.weighted(table.hands, victim * GOOD_COUNT, size);
  passCards(table, victim, seat, good, 1);
  table.log?.push({ type: 'stole', seat, victim, empty: false, resource: GOODS[good] });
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
    task.a = 0;
    if (typeOf(move) !== PASS) stealCard(table, seat, targetOf(move), table.operand?.[0]);
  },
  describe: () => ({ kind: 'steal' }),
});

export function oweTheft(table: Table, seat: number, exposed: number, optional = false): void {
  table.push(STEAL_CARD, seat, victimsAmong(table, seat, exposed), exposed | (optional ? MAY_PASS : 0));
}

/** What a move of the robber or the pirate may be: which of them, and whether it robs everybody there. */
export const BANDIT_BITS = { robber: 1, pirate: 2 } as const;
export const ROBS_ALL = 4;

function banditOf(table: Table, move: number): Bandit | undefined {
  for (const bandit of table.rules.bandits) if (bandit.moveType === typeOf(move)) return bandit;
  return undefined;
}

export function canMoveBandit(table: Table, seat: number, bandits: number, via: number): boolean {
  if (table.banditsWait) return false;
  for (const bandit of table.rules.bandits) {
    if (!(bandits & BANDIT_BITS[bandit.name])) continue;
    for (let hex = 0; hex <= table.grid.frame; hex++) if (bandit.refuse(table, seat, hex, via) === null) return true;
  }
  return false;
}

function robAll(table: Table, seat: number, exposed: number): void {
  const victims = victimsAmong(table, seat, exposed);
  for (let victim = 0; victim < table.seats; victim++) if (victims & (1 << victim)) stealCard(table, seat, victim);
}

/** Move the robber or the pirate. `a`: the bits above, until that is done. `b`: the source. */
export const MOVE_BANDIT: Wait = wait({
  name: 'rob',
  pending: (table, { seat, a, b }) => a !== 0 && canMoveBandit(table, seat, a, b),
  list(table, { a, b: via }, seat, moves): void {
    for (const bandit of table.rules.bandits) {
      if (!(a & BANDIT_BITS[bandit.name])) continue;
      for (let hex = 0; hex <= table.grid.frame; hex++) {
        if (bandit.refuse(table, seat, hex, via) === null) moves.push(moveOf(bandit.moveType, hex));
      }
    }
  },
  refuse(table, { a, b: via }, seat, move) {
    const bandit = banditOf(table, move);
    if (bandit) return a & BANDIT_BITS[bandit.name] ? bandit.refuse(table, seat, targetOf(move), via) : 'otherDecision';
    return typeOf(move) === MOVE_ROBBER || typeOf(move) === MOVE_PIRATE ? 'notInPlay' : 'otherDecision';
  },
  play(table, task, seat, move): void {
    const bandit = banditOf(table, move) as Bandit;
    const hex = targetOf(move) === table.grid.frame ? NONE : targetOf(move);
    const { robberMoved, pirateMoved } = table.rules.on;
    const rob = task.a & ROBS_ALL ? robAll : oweTheft;
    task.a = 0;
    putBandit(table, bandit.name, hex, seat);
    (bandit.name === 'robber' ? robberMoved : pirateMoved)?.(table, seat, hex, task.b);
    if (hex !== NONE) rob(table, seat, bandit.exposed(table, hex));
  },
  describe: () => ({ kind: 'rob' }),
});

export function oweRobbery(
  table: Table,
  seat: number,
  via: number,
  bandits: number = BANDIT_BITS.robber | BANDIT_BITS.pirate,
): void {
  table.push(MOVE_BANDIT, seat, bandits, via);
}
