/** What the progress cards have in common. */
import { ALL_CARDS, GOODS, type ProgressCard } from '../../../../scenario-schema/format/names.ts';
import { NONE } from '../../../board/grid.ts';
import type { Asker } from '../../../core/choices.ts';
import { ONLOOKER } from '../../../core/ids.ts';
import type { Table } from '../../../core/table.ts';
import { held, passCards } from '../../base/bank.ts';
import { pointsOf } from '../../base/scoring.ts';

export interface CardRule {
  /** False when all can see that it would do nothing. */
  useful(table: Table, seat: number): boolean;
  play(table: Table, seat: number): void;
  /** The questions that it may lead to. */
  readonly asks?: readonly Asker[];
}

/** A card that starts with a question, and is useless without a candidate for it. */
export function asking(first: Asker, ...later: Asker[]): CardRule {
  return {
    useful: (table, seat) => first.hasCandidate(table, seat),
    play: (table, seat) => first.ask(table, seat),
    asks: [first, ...later],
  };
}

interface Target {
  readonly victim?: number;
  readonly hex?: number;
  readonly edge?: number;
  readonly knight?: number;
}

export function mayTarget(table: Table, seat: number, card: ProgressCard, target: Target): boolean {
  const { victim = NONE, hex = NONE, edge = NONE, knight = NONE } = target;
  return !table.rules.forbid.target?.(table, seat, ALL_CARDS.indexOf(card), victim, hex, edge, knight);
}

/** The other seats that the card may be aimed at, in turn order. */
export function rivalsFor(table: Table, seat: number, card: ProgressCard): number[] {
  return table.seatsFrom(seat).filter((victim) => victim !== seat && mayTarget(table, seat, card, { victim }));
}

/** Those of them that hold cards, and lead the seat by at least this many points. */
export function leadersFor(table: Table, seat: number, card: ProgressCard, lead: number): number[] {
  const least = pointsOf(table, seat, ONLOOKER) + lead;
  return rivalsFor(table, seat, card).filter(
    (victim) => table.handSize[victim] > 0 && pointsOf(table, victim, ONLOOKER) >= least,
  );
}

export function goodsHeld(table: Table, seat: number): number[] {
  return [...GOODS.keys()].filter((good) => held(table, seat, good) > 0);
}

export function handOver(table: Table, from: number, to: number, good: number): void {
  passCards(table, from, to, good, 1);
  table.log?.push({ type: 'cardPassed', seat: from, to, resource: GOODS[good] });
}
