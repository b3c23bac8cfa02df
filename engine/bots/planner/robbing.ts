/** Where to send the robber or the pirate, and whom to rob. */
import { NONE } from '../../board/grid.ts';
import { CITY } from '../../core/ids.ts';
import { MOVE_ROBBER, PASS, targetOf, typeOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { pipsAt } from '../../rules/base/hexes.ts';
import { ROBBER } from '../../rules/base/robber.ts';
import { pointsOf } from '../../rules/base/scoring.ts';
import { PIRATE } from '../../rules/seafarers/pirate.ts';
import type { Situation } from './situation.ts';
import { bestBy } from './spending.ts';

const THEFT_WORTH = 6;
const SELF_HARM = 3;

/** By seat: how much its losses please the robbing seat. Leaders count most. */
function threatsTo(table: Table, seat: number): number[] {
  const threats: number[] = [];
  for (let other = 0; other < table.seats; other++) {
    const progress = pointsOf(table, other, seat) / table.rules.settings.victoryPoints;
    threats.push(other === seat ? -SELF_HARM : 0.5 + 2 * progress * progress);
  }
  return threats;
}

/** What the robber's standing on a hex is worth. */
function blockWorth(table: Table, hex: number, threats: readonly number[]): number {
  let worth = 0;
  for (let slot = hex * 6; hex !== NONE && slot < hex * 6 + 6; slot++) {
    const corner = table.grid.hexCorners[slot];
    if (table.cornerOwner[corner] !== NONE)
      worth += threats[table.cornerOwner[corner]] * (table.cornerPiece[corner] === CITY ? 2 : 1);
  }
  return worth === 0 ? 0 : worth * pipsAt(table, hex);
}

function theftWorth(table: Table, victim: number, threats: readonly number[]): number {
  return table.handSize[victim] === 0 || threats[victim] < 0
    ? 0
    : THEFT_WORTH + threats[victim] + table.handSize[victim] / 100;
}

/** `leaving`: what the robber is worth where it stands. */
function banditWorth(table: Table, move: number, threats: readonly number[], leaving: number): number {
  const hex = targetOf(move);
  if (hex === table.grid.frame) return 0;
  const byLand = typeOf(move) === MOVE_ROBBER;
  const exposed = (byLand ? ROBBER : PIRATE).exposed(table, hex);
  let theft = 0;
  let hindrance = 0;
  for (let victim = 0; victim < table.seats; victim++) {
    if (!(exposed & (1 << victim))) continue;
    theft = Math.max(theft, theftWorth(table, victim, threats));
    hindrance += threats[victim];
  }
  return theft + (byLand ? blockWorth(table, hex, threats) - leaving : hindrance);
}

/** Whether the robber hurts the seat more than its rivals. */
export function isRobbed(table: Table, seat: number): boolean {
  return blockWorth(table, table.robber, threatsTo(table, seat)) < 0;
}

export function moveBandit({ table, seat, legal }: Situation): number {
  const threats = threatsTo(table, seat);
  const leaving = blockWorth(table, table.robber, threats);
  return bestBy(legal, (move) => banditWorth(table, move, threats, leaving));
}

export function chooseVictim({ table, seat, legal }: Situation): number {
  const threats = threatsTo(table, seat);
  return bestBy(legal, (move) => (typeOf(move) === PASS ? 0 : theftWorth(table, targetOf(move), threats)));
}
