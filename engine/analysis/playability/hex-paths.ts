import type { Path } from '../../../scenario-schema/problems/finding.ts';
import type { Ruleset } from '../../core/ruleset.ts';

/** By hex, where the file has it, under the file's own spelling. */
export function hexPathsOf({ grid, figures }: Ruleset): Path[] {
  const paths: Path[] = [];
  for (const key of Object.keys(figures.layout.hexes)) {
    paths[grid.idOf('hex', key)] = ['layouts', figures.layoutIndex, 'hexes', key];
  }
  return paths;
}
