/** Examples of the standard rules. Each box has an ordinary scenario file, with a small board to play them on. */
import type { Example } from '../../../scenario-schema/format/example.ts';
import { EXPANSIONS, type Expansion } from '../../../scenario-schema/format/names.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import base from './base.json' with { type: 'json' };
import knights from './cities-and-knights.json' with { type: 'json' };
import seafarers from './seafarers.json' with { type: 'json' };

export interface StandardExample {
  /** Its `rule` is the anchor of a section. */
  readonly example: Example;
  readonly scenario: Scenario;
  /** The expansion that it needs. */
  readonly box?: Expansion;
}

export const STANDARD_EXAMPLES: readonly StandardExample[] = ([base, seafarers, knights] as Scenario[]).flatMap(
  (scenario) => {
    const box = EXPANSIONS.find((expansion) => scenario.expansions?.[expansion]);
    return (scenario.examples ?? []).map((example) => ({ example, scenario, box }));
  },
);

/** Those that some table of the scenario may show. They are numbered in this order, after its own. */
export function standardExamplesFor({ expansions = {} }: Scenario): StandardExample[] {
  return STANDARD_EXAMPLES.filter(({ box }) => !box || expansions[box]);
}
