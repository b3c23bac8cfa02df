import type { Ruleset } from '../../core/ruleset.ts';
import type { Table } from '../../core/table.ts';
import { Powers } from './powers.ts';
import { type Prospects, prospectsOf } from './prospects.ts';
import { Reach } from './reach.ts';

/** What the checks of one table share. */
export interface Survey {
  readonly rules: Ruleset;
  readonly powers: Powers;
  readonly prospects: Prospects;
  readonly reach: Reach;
}

/** `table` must be freshly dealt. */
export function surveyOf(table: Table): Survey {
  const powers = new Powers(table.rules);
  const prospects = prospectsOf(table.rules, powers);
  return { rules: table.rules, powers, prospects, reach: new Reach(table, prospects, powers) };
}
