import { NONE } from '../../board/grid.ts';
import { SHIP, WATER } from '../../core/ids.ts';
import type { Bandit } from '../../core/modules.ts';
import { MOVE_PIRATE } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';

export function isBesidePirate(table: Table, edge: number): boolean {
  const { edgeHexes } = table.grid;
  return edgeHexes[edge * 2] === table.pirate || edgeHexes[edge * 2 + 1] === table.pirate;
}

/** On the frame the pirate is off the map: it blocks and robs nobody. */
export const PIRATE: Bandit = {
  name: 'pirate',
  moveType: MOVE_PIRATE,
  refuse(table, seat, target, via) {
    const hex = target === table.grid.frame ? NONE : target;
    if (!(table.hexTraits[target] & WATER)) return 'needsWater';
    if (hex === NONE && !table.rules.settings.pirateOnFrame) return 'offBoard';
    if (hex === table.pirate) return 'mustMove';
    return table.rules.forbid.movePirate?.(table, seat, hex, via) ?? null;
  },
  exposed(table, hex): number {
    let seats = 0;
    for (let slot = hex * 6; slot < hex * 6 + 6; slot++) {
      const edge = table.grid.hexEdges[slot];
      if (table.edgePiece[edge] === SHIP) seats |= 1 << table.edgeOwner[edge];
    }
    return seats;
  },
};
