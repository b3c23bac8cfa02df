/** Where to send the robber or the pirate, and whom to rob. */
import { NONE } from '../../board/grid.ts';
import { CITY } from '../../core/ids.ts';
import { MOVE_ROBBER, targetOf, typeOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { pipsAt } from '../../rules/base/hexes.ts';
import { ROBBER } from '../../rules/base/robber.ts';
import { pointsOf } from '../../rules/base/scoring.ts';
import { PIRATE } from '../../rules/seafarers/pirate.ts';

const THEFT_WORTH = 6;
const SELF_HARM = 3;

/** By seat: how much its losses please the robbing seat. Leaders count most. */
export function threatsTo(table: Table, seat: number): number[] {
  const target = table.rules.settings.victoryPoints;
  return Array.from({ length: table.seats }, (_, other) =>
    other === seat ? -SELF_HARM : 0.5 + 2 * (pointsOf(table, other, seat) / target) ** 2,
  );
}

/** What the robber's standing on a hex is worth. */
export function blockWorth(table: Table, hex: number, threats: readonly number[]): number {
  let worth = 0;
  for (let slot = hex * 6; hex !== NONE && slot < hex * 6 + 6; slot++) {
    const corner = table.grid.hexCorners[slot];
    if (table.cornerOwner[corner] !== NONE)
      worth += threats[table.cornerOwner[corner]] * (table.cornerPiece[corner] === CITY ? 2 : 1);
  }
  return worth === 0 ? 0 : worth * pipsAt(table, hex);
}

export function theftWorth(table: Table, victim: number, threats: readonly number[]): number {
  return table.handSize[victim] === 0 || threats[victim] < 0
    ? 0
    : THEFT_WORTH + threats[victim] + table.handSize[victim] / 10;
}

export function banditWorth(table: Table, move: number, threats: readonly number[]): number {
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
  return theft + (byLand ? blockWorth(table, hex, threats) - blockWorth(table, table.robber, threats) : hindrance);
}
