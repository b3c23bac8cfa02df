import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { writeLink } from '../../scenario-schema/share/link.ts';
import type { Source } from '../_ui/source.ts';

const sources = new WeakMap<Scenario, Source>();

/** As a link, a pack's own version reaches every page without being stored anywhere. It is packed once for all its tables. */
export function sourceFor(scenario: Scenario): Source {
  const source = sources.get(scenario) ?? { link: writeLink(scenario) };
  sources.set(scenario, source);
  return source;
}
