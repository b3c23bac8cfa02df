/** Whether a dealt board has room for every starting piece. */
import { PIECES } from '../../scenario-schema/format/names.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import type { Grid } from '../board/grid.ts';
import { CITY, SETTLEMENT, VIA_FOUNDING } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import { entriesOf } from '../overlay/graph.ts';
import { stockOf } from '../rules/base/pieces.ts';
import { SETTLEMENT_RULE } from '../rules/base/sites.ts';

/**
 * The most buildings that fit on these corners under the distance rule. Every edge joins a north corner to a south one,
 * so this is their number less the largest set of disjoint neighboring pairs (König's theorem).
 */
export function mostThatFit(grid: Grid, sites: ReadonlySet<number>, enough: number): number {
  if (sites.size >= 2 * enough) return enough;
  const partnerOf = new Map<number, number>();
  const pair = (corner: number, tried: Set<number>): boolean =>
    entriesOf(grid.cornerNeighbors, corner, 3).some((other) => {
      if (!sites.has(other) || tried.has(other)) return false;
      const rival = partnerOf.get(other);
      if (rival !== undefined && !pair(rival, tried.add(other))) return false;
      partnerOf.set(other, corner);
      return true;
    });
  for (const corner of sites) if (grid.names.corner[corner].endsWith('N')) pair(corner, new Set());
  return sites.size - partnerOf.size;
}

/** `table` must be freshly dealt. */
export function findFoundingFaults(table: Table): Finding[] {
  const { players, settings, figures } = table.rules;
  const { rounds, areas } = settings.founding;
  const findings: Finding[] = [];
  for (const piece of [SETTLEMENT, CITY]) {
    const needed = rounds.filter((round) => (round.piece ?? 'settlement') === PIECES[piece]).length;
    const owned = Math.min(...Array.from({ length: players }, (_, seat) => stockOf(table, seat, piece)));
    if (owned < needed)
      findings.push({
        code: 'foundingNeedsPieces',
        path: ['settings', 'pieces', PIECES[piece]],
        values: { piece: PIECES[piece], needed, owned },
      });
  }
  if (rounds.length === 0) {
    const seats = Array.from({ length: players }, (_, seat) => seat);
    if (seats.some((seat) => table.buildingCount[seat] + table.routeCount[seat] === 0))
      findings.push({
        code: 'noStart',
        severity: 'warning',
        path: ['settings', 'founding', 'rounds'],
        values: { players },
      });
  }
  const corners = [...table.grid.names.corner.keys()];
  const sites = new Set(corners.filter((corner) => SETTLEMENT_RULE.refuse(table, 0, corner, VIA_FOUNDING) === null));
  const needed = rounds.length * players;
  const found = mostThatFit(table.grid, sites, needed);
  if (found < needed) {
    const values = { players, needed, found, areas: areas.map((area) => `"${area}"`).join(', ') || 'none' };
    // A board in the making may be short of room and still be worth dealing; one with none at all is not.
    findings.push({
      code: 'noRoomToFound',
      severity: found === 0 ? 'error' : 'warning',
      path: ['layouts', figures.layoutIndex, 'hexes'],
      inKey: true,
      values,
    });
  }
  return findings;
}
