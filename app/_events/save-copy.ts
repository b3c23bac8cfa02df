import { textWithin } from '../../scenario-schema/events/write-pack.ts';
import { LIMITS } from '../../scenario-schema/format/limits.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { startDraft } from '../_drafts/drafts.ts';

/** Gives the id of the new draft. */
export function saveCopy(scenario: Scenario): Promise<string> {
  return startDraft(textWithin(scenario, LIMITS.bytes));
}
