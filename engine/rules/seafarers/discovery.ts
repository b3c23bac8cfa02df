/** Turning up face-down hexes. What the finder earns is for an overlay to say. */
import { FACE_DOWN } from '../../board/deal-plan.ts';
import { isRoutePiece, UNEXPLORED, VIA_FOUNDING } from '../../core/ids.ts';
import type { RuleModule } from '../../core/modules.ts';
import type { Table } from '../../core/table.ts';
import { type Step, step } from '../../core/tasks.ts';
import { drawNumber, refreshHex, visibleNumber } from '../base/hexes.ts';

export function revealHex(table: Table, seat: number, hex: number): void {
  if (!(table.hidden[hex] & FACE_DOWN)) return;
  table.hidden[hex] &= ~FACE_DOWN;
  drawNumber(table, hex);
  refreshHex(table, hex);
  table.log?.push({
    type: 'revealed',
    seat,
    hex: table.grid.names.hex[hex],
    terrain: table.rules.terrains[table.terrain[hex]].id,
    number: visibleNumber(table, hex) || undefined,
  });
  table.rules.on.revealed?.(table, seat, hex);
}

function firstUnexploredAt(table: Table, corner: number): number {
  for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
    if (table.hidden[table.grid.cornerHexes[slot]] & FACE_DOWN) return table.grid.cornerHexes[slot];
  }
  return table.grid.frame;
}

/** Turns up the hexes at the corners in `a` and `b`, one at a time in board order, each with all that follows from it. */
const EXPLORE: Step = step(
  'explore',
  (table, task) => {
    const hex = Math.min(firstUnexploredAt(table, task.a), firstUnexploredAt(table, task.b));
    if (hex === table.grid.frame) return;
    table.tasks.push(task);
    revealHex(table, task.seat, hex);
  },
  true,
);

export const DISCOVERY: RuleModule = {
  tasks: [EXPLORE],
  afterPlacement(table, seat, piece, place, via): void {
    const onEdge = isRoutePiece(piece);
    if (!onEdge && via !== VIA_FOUNDING) return;
    const first = onEdge ? table.grid.edgeCorners[place * 2] : place;
    const second = onEdge ? table.grid.edgeCorners[place * 2 + 1] : place;
    if ((table.cornerTraits[first] | table.cornerTraits[second]) & UNEXPLORED) table.push(EXPLORE, seat, first, second);
  },
};
