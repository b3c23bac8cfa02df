/** Land and tokens that nobody can get to. */
import { placeOf } from '../../../scenario-schema/geometry/places.ts';
import type { Expr } from '../../../scenario-schema/language/checked.ts';
import type { Finding } from '../../../scenario-schema/problems/finding.ts';
import type { Grid } from '../../board/grid.ts';
import { entriesOf } from '../../overlay/graph.ts';
import { hexPathsOf } from './hex-paths.ts';
import type { Powers } from './powers.ts';
import type { Survey } from './survey.ts';

/** One warning for each stretch of producing land. Barren land may be scenery, or a home for tokens. */
export function findUnreachableLand({ rules, prospects, reach }: Survey): Finding[] {
  const { grid } = rules;
  const cornersOf = (hex: number): number[] => entriesOf(grid.hexCorners, hex, 6);
  const lost = new Set(
    [...grid.names.hex.keys()].filter((hex) => prospects.dealtProducts[hex] && reach.obstacleTo(cornersOf(hex))),
  );
  const paths = lost.size > 0 ? hexPathsOf(rules) : [];
  const findings: Finding[] = [];
  for (const first of lost) {
    const stretch = [first];
    lost.delete(first);
    for (const hex of stretch) stretch.push(...entriesOf(grid.hexNeighbors, hex, 6).filter((n) => lost.delete(n)));
    const values = { count: stretch.length, obstacle: reach.obstacleTo(stretch.flatMap(cornersOf)) ?? 'cutOff' };
    findings.push({ code: 'landOutOfReach', severity: 'warning', path: paths[first], inKey: true, values });
  }
  return findings;
}

function cornersAt(grid: Grid, place: string): number[] {
  const { kind } = placeOf(place);
  const id = grid.idOf(kind, place);
  if (kind === 'corner') return [id];
  return kind === 'hex' ? entriesOf(grid.hexCorners, id, 6) : entriesOf(grid.edgeCorners, id, 2);
}

/** Whether a rule may fetch a token of this kind from where it lies, or a knight be sent to it. */
function mayTravel(powers: Powers, kind: string): boolean {
  const isPlace = ({ type }: Expr): boolean => type === 'hex' || type === 'corner' || type === 'edge';
  return (
    powers.has('moveKnight') ||
    powers.named('put').some(({ args }) => isPlace(args.on)) ||
    powers.named('move').some(({ args }) => args.move.op === 'name' && args.move.name === kind && isPlace(args.from))
  );
}

export function findUnreachableTokens({ rules: { grid, figures }, powers, reach }: Survey): Finding[] {
  const staying = new Set(figures.names.lists.kind.filter((kind) => !mayTravel(powers, kind)));
  return Object.entries(figures.layout.tokens ?? {}).flatMap(([place, tokens]): Finding[] => {
    const token = tokens.map((each) => (typeof each === 'string' ? each : each.kind)).find((kind) => staying.has(kind));
    const obstacle = reach.obstacleTo(cornersAt(grid, place));
    if (!token || !obstacle) return [];
    const path = ['layouts', figures.layoutIndex, 'tokens', place];
    return [{ code: 'tokenOutOfReach', severity: 'warning', path, inKey: true, values: { token, obstacle } }];
  });
}
