/** In Pioneers a harbor belongs to a sea hex, and each has room for one. */
import type { Cell } from '../../scenario-schema/convert/pioneers/game.ts';
import { hexesAt } from '../../scenario-schema/geometry/neighbors.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Deal } from '../game/dealt.ts';
import { inLayout, loss } from './loss.ts';
import type { ExportedLand } from './pioneers-land.ts';

/** The cells with their harbors, and with a sea hex added for each harbor on the frame. */
export function withHarbors(
  { cells, shuffles }: ExportedLand,
  ruleset: Ruleset,
  deal: Deal,
  losses: Finding[],
): Map<string, Cell> {
  const { figures, grid, plan } = ruleset;
  const harbored = new Map(cells);
  const hostsOf = (edge: string): string[] =>
    hexesAt(edge)
      .filter((hex) => (harbored.get(hex)?.terrain ?? 'sea') === 'sea' && !harbored.get(hex)?.harbor)
      .sort((a, b) => Number(cells.has(b)) - Number(cells.has(a)));
  // Those with the least choice go first.
  const edges = Object.keys(deal.harbors).sort((a, b) => hostsOf(a).length - hostsOf(b).length);
  for (const edge of edges) {
    const [host] = hostsOf(edge);
    const kind = deal.harbors[edge];
    if (host === undefined || kind === 'random') {
      losses.push({ ...loss('lostHarbor', inLayout(figures, 'harbors', edge)), place: edge });
      continue;
    }
    const pinned = shuffles ? !plan.randomHarborEdges.includes(grid.idOf('edge', edge)) : cells.get(host)?.pinned;
    harbored.set(host, { terrain: 'sea', harbor: { kind, edge }, pinned });
  }
  const added = harbored.size - cells.size;
  if (added > 0) losses.push(loss('seaAdded', inLayout(figures, 'harbors'), { count: added }));
  return harbored;
}
