import type { ChangeCatalogs } from '../analysis/changes/teller.ts';
import { voiceOf } from '../rulebook/voice.ts';
import { Wording } from '../rulebook/wording.ts';
import type { Figures } from '../setup/figures.ts';

/** In characters. */
const ROOM = 320;

/** A scenario's own rules in their words, or none if a table's card has no room for all of them. */
export function rulesOnCard(figures: Figures, catalogs: ChangeCatalogs): string[] {
  const w = new Wording(voiceOf(catalogs, figures.scenario), figures.scenario, figures);
  const rules = [...w.rules.keys()].flatMap((key) => {
    const text = w.ruleText(key).replace(/\s+/g, ' ').trim();
    return text ? `${w.rule(key)}: ${text}` : [];
  });
  return rules.join(' ').length <= ROOM ? rules : [];
}
