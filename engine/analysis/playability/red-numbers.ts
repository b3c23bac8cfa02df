/** Red numbers side by side, which a shuffle cannot part: they are fixed, or laid in a given order. */
import { isRedNumber } from '../../../scenario-schema/format/names.ts';
import { labelHexes } from '../../../scenario-schema/geometry/labels.ts';
import type { Finding } from '../../../scenario-schema/problems/finding.ts';
import type { RegionPlan } from '../../board/deal-plan.ts';
import type { Table } from '../../core/table.ts';
import { entriesOf } from '../../overlay/graph.ts';
import { hexPathsOf } from './hex-paths.ts';

/** `table` must be freshly dealt. A region that lets red numbers touch is left alone. */
export function findRedNumbersTogether(table: Table): Finding[] {
  const { grid, plan, figures } = table.rules;
  const regionAt = (hex: number): RegionPlan | undefined => plan.regions[plan.regionOf[hex]];
  const isFixed = (hex: number): boolean => plan.number[hex] !== 0;
  const isInOrder = (hex: number): boolean => ['order', 'spiral'].includes(regionAt(hex)?.numbering ?? '');
  const isRed = (hex: number): boolean =>
    regionAt(hex)?.redApart !== false &&
    (isFixed(hex) ? isRedNumber(plan.number[hex]) : isInOrder(hex) && isRedNumber(table.number[hex]));
  const pairs = [...grid.names.hex.keys()].filter(isRed).flatMap((hex) => {
    const other = entriesOf(grid.hexNeighbors, hex, 6).find((each) => each < hex && isRed(each));
    return other === undefined ? [] : [[other, hex]];
  });
  if (pairs.length === 0) return [];

  const paths = hexPathsOf(table.rules);
  const labels = [...labelHexes(grid.names.hex).values()];
  return pairs.map((pair): Finding => {
    const values = { first: labels[pair[0]], second: labels[pair[1]] };
    const dealt = pair.find((hex) => !isFixed(hex));
    const region = dealt === undefined ? undefined : regionAt(dealt)?.id;
    if (region === undefined) {
      return { code: 'redTogether', severity: 'warning', path: [...paths[pair[1]], 'number'], values };
    }
    const path = ['layouts', figures.layoutIndex, 'regions', region, 'order'];
    return { code: 'redTogetherInOrder', severity: 'warning', path, values: { ...values, region } };
  });
}
