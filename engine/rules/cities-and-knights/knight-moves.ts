/** What a player does with knights: build, activate, promote, move, displace and chase. */
import { NONE } from '../../board/grid.ts';
import { type Asker, question } from '../../core/choices.ts';
import {
  ACTIVATION,
  KNIGHT_PIECE,
  LAND,
  LONGEST_ROUTE,
  PROMOTION,
  VIA_KNIGHT,
  VIA_MOVE,
  VIA_PURCHASE,
  VIA_RETREAT,
} from '../../core/ids.ts';
import type { PieceRule, TurnMove } from '../../core/modules.ts';
import { ACTIVATE, CHASE, detailOf, MOVE_KNIGHT, moveOf, PROMOTE, targetOf } from '../../core/moves.ts';
import type { Refusal } from '../../core/reasons.ts';
import type { Table } from '../../core/table.ts';
import { reassignAward } from '../base/awards.ts';
import { canPay, pay } from '../base/bank.ts';
import { BANDIT_BITS, canMoveBandit, oweRobbery } from '../base/robber.ts';
import { cornersAlongRoutes, routeEndsAt } from '../base/routes.ts';
import { cornersOnRoutes } from '../base/sites.ts';
import { hasAbility, POLITICS } from './improvements.ts';
import {
  ACTIVE,
  activateKnight,
  BASIC,
  cornerNameOf,
  deactivateKnight,
  hasReadyKnight,
  isActive,
  isReady,
  JUST_PROMOTED,
  knightsInStock,
  knightsOf,
  liftKnight,
  MIGHTY,
  ownerOf,
  promoteKnight,
  recruitKnight,
  relocateKnights,
  removeKnight,
} from './knights.ts';

export const KNIGHT_RULE: PieceRule = {
  piece: KNIGHT_PIECE,
  candidates: cornersOnRoutes,
  refuse(table, seat, corner) {
    if (table.occupant[corner] !== NONE) return 'occupied';
    if (!(table.cornerTraits[corner] & LAND)) return 'needsLand';
    return routeEndsAt(table, seat, corner, NONE) ? null : 'notConnected';
  },
  put: (table, seat, corner) => recruitKnight(table, seat, corner, BASIC, false),
};

/** Everything but the price. */
export function refuseActivation(table: Table, seat: number, knight: number, via: number): Refusal {
  if (isActive(table, knight)) return 'alreadyActive';
  return table.rules.forbid.activate?.(table, seat, knight, table.knightCorner[knight], via) ?? null;
}

export function refusePromotion(table: Table, seat: number, knight: number, via: number): Refusal {
  const next = table.knightStrength[knight] + 1;
  if (table.knightState[knight] & JUST_PROMOTED) return 'alreadyPromoted';
  if (next === MIGHTY && !hasAbility(table, seat, POLITICS)) return 'needsFortress';
  if (next > MIGHTY || knightsInStock(table, seat, next) === 0) return 'noPieceLeft';
  return table.rules.forbid.promote?.(table, seat, knight, table.knightCorner[knight], via) ?? null;
}

interface KnightMove {
  readonly type: number;
  /** What it costs. One that is free takes a knight that is ready. */
  readonly item?: number;
  refuse(table: Table, seat: number, knight: number, via: number): Refusal;
  play(table: Table, knight: number): void;
}

/** A move that names one of the seat's knights by its corner. Only those that are paid for count as building. */
function knightMove({ type, item, refuse, play }: KnightMove): TurnMove {
  const affords = (table: Table, seat: number): boolean => item === undefined || canPay(table, seat, item);
  return {
    type,
    phase: 'main',
    inSpecialBuilding: item !== undefined,
    list(table, seat, moves): void {
      if (item === undefined ? !hasReadyKnight(table, seat) : !canPay(table, seat, item)) return;
      for (const knight of knightsOf(table, seat)) {
        if (refuse(table, seat, knight, VIA_PURCHASE) === null) moves.push(moveOf(type, table.knightCorner[knight]));
      }
    },
    refuse(table, seat, move) {
      const knight = table.knightAt[targetOf(move)];
      if (knight === NONE || ownerOf(table, knight) !== seat) return 'notYourKnight';
      return refuse(table, seat, knight, VIA_PURCHASE) ?? (affords(table, seat) ? null : 'cannotPay');
    },
    play(table, seat, move): void {
      if (item !== undefined) pay(table, seat, item);
      play(table, table.knightAt[targetOf(move)]);
    },
  };
}

export const BUY_ACTIVATION: TurnMove = knightMove({
  type: ACTIVATE,
  item: ACTIVATION,
  refuse: refuseActivation,
  play: activateKnight,
});
export const BUY_PROMOTION: TurnMove = knightMove({
  type: PROMOTE,
  item: PROMOTION,
  refuse: refusePromotion,
  play: promoteKnight,
});

function banditsBeside(table: Table, knight: number): number {
  let bandits = 0;
  for (let slot = table.knightCorner[knight] * 3, end = slot + 3; slot < end; slot++) {
    if (table.grid.cornerHexes[slot] === table.robber) bandits |= BANDIT_BITS.robber;
    if (table.grid.cornerHexes[slot] === table.pirate) bandits |= BANDIT_BITS.pirate;
  }
  return bandits;
}

export const CHASE_BANDIT: TurnMove = knightMove({
  type: CHASE,
  refuse(table, seat, knight) {
    if (!isReady(table, knight)) return 'knightNotReady';
    if (table.banditsWait) return 'beforeFirstAttack';
    return canMoveBandit(table, seat, banditsBeside(table, knight), VIA_KNIGHT) ? null : 'nothingToChase';
  },
  play(table, knight): void {
    const seat = ownerOf(table, knight);
    table.log?.push({ type: 'knightChased', seat, at: cornerNameOf(table, knight) });
    oweRobbery(table, seat, VIA_KNIGHT, banditsBeside(table, knight));
    deactivateKnight(table, knight);
  },
});

/** A displaced knight, in `a`, looks for an empty corner along its owner's lines from where it stood, in `b`. */
export const RETREAT: Asker = question({
  name: 'retreat',
  type: 'corner',
  candidates: (table, { seat, a: knight, b: from }) =>
    cornersAlongRoutes(table, seat, from).filter(
      (corner) =>
        table.occupant[corner] === NONE && !table.rules.forbid.moveKnight?.(table, seat, knight, corner, VIA_RETREAT),
    ),
  answer(table, { a: knight }, corner): void {
    relocateKnights(table, [[knight, corner]]);
    // A line that the displacement has mended is judged only now, since the knight might have cut it again.
    reassignAward(table, LONGEST_ROUTE);
  },
  otherwise(table, { a: knight, b: from }): void {
    removeKnight(table, knight, from);
    reassignAward(table, LONGEST_ROUTE);
  },
});

/** Lifts the knight, and leaves its retreat owed. The caller measures the lines at its corner. */
export function displaceKnight(table: Table, knight: number, by: number): void {
  const seat = ownerOf(table, knight);
  table.log?.push({ type: 'knightDisplaced', seat, by, at: cornerNameOf(table, knight) });
  RETREAT.ask(table, seat, knight, liftKnight(table, knight));
}

/** Judges a corner that the knight's lines lead to. */
function refuseArrival(table: Table, seat: number, knight: number, corner: number): Refusal {
  const other = table.knightAt[corner];
  if (table.occupant[corner] === seat || table.cornerOwner[corner] !== NONE) return 'occupied';
  if (other !== NONE && table.knightStrength[other] >= table.knightStrength[knight]) return 'tooStrong';
  return table.rules.forbid.moveKnight?.(table, seat, knight, corner, VIA_MOVE) ?? null;
}

export const MARCH: TurnMove = {
  type: MOVE_KNIGHT,
  phase: 'main',
  list(table, seat, moves): void {
    if (!hasReadyKnight(table, seat)) return;
    for (const knight of knightsOf(table, seat)) {
      if (!isReady(table, knight)) continue;
      for (const corner of cornersAlongRoutes(table, seat, table.knightCorner[knight])) {
        if (refuseArrival(table, seat, knight, corner) === null) moves.push(moveOf(MOVE_KNIGHT, corner, knight));
      }
    }
  },
  refuse(table, seat, move) {
    const knight = detailOf(move);
    const from = table.knightCorner[knight];
    if (from === NONE || ownerOf(table, knight) !== seat) return 'notYourKnight';
    if (!isReady(table, knight)) return 'knightNotReady';
    if (targetOf(move) === from) return 'mustMove';
    return cornersAlongRoutes(table, seat, from).includes(targetOf(move))
      ? refuseArrival(table, seat, knight, targetOf(move))
      : 'notConnected';
  },
  play(table, seat, move): void {
    const other = table.knightAt[targetOf(move)];
    if (other !== NONE) displaceKnight(table, other, seat);
    table.knightState[detailOf(move)] &= ~ACTIVE;
    relocateKnights(table, [[detailOf(move), targetOf(move)]]);
  },
};
