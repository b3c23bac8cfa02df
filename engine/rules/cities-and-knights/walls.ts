/** City walls. */
import { CITY, PIECE_COUNT, WALL } from '../../core/ids.ts';
import type { PieceRule } from '../../core/modules.ts';
import type { Table } from '../../core/table.ts';
import { ownBuildings } from '../base/sites.ts';

export function setWall(table: Table, corner: number, walled: number): void {
  table.placed[table.cornerOwner[corner] * PIECE_COUNT + WALL] += walled - table.walled[corner];
  table.walled[corner] = walled;
}

export const WALL_RULE: PieceRule = {
  piece: WALL,
  candidates: ownBuildings,
  refuse(table, seat, corner) {
    if (table.cornerOwner[corner] !== seat || table.cornerPiece[corner] !== CITY) return 'needsCity';
    return table.walled[corner] ? 'occupied' : null;
  },
  put: (table, _seat, corner) => setWall(table, corner, 1),
};
