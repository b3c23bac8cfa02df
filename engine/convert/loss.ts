import type { Finding, Path } from '../../scenario-schema/problems/finding.ts';
import type { Figures } from '../setup/figures.ts';

/** Something of the scenario that the other format cannot hold. */
export function loss(code: Finding['code'], path: Path, values?: Finding['values']): Finding {
  return { code, path, values, severity: 'warning' };
}

export function inLayout({ layoutIndex }: Figures, ...path: Path): Path {
  return ['layouts', layoutIndex, ...path];
}
