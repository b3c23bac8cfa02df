/** Overlays on their way to and from files. */
import { holderOf } from '../../../scenario-schema/check/apart.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Problem } from '../../../scenario-schema/problems/finding.ts';
import { isObject } from '../../../scenario-schema/read/json-value.ts';
import { locateInParsed, sortProblems } from '../../../scenario-schema/read/locate.ts';
import { locateInOverlayFile, overlaysIn } from '../../../scenario-schema/read/overlay-file.ts';
import { parseAuthored } from '../../../scenario-schema/read/parse-authored.ts';
import { findFormFaults } from '../../../scenario-schema/read/shape-of.ts';
import { fileText } from '../../../scenario-schema/write/json-print.ts';
import type { Bundle } from '../edits/overlay-transfer.ts';

export function overlayFileText({ overlay, needed }: Bundle): string {
  return fileText(needed.length > 0 ? [...needed, overlay] : overlay);
}

export type OverlaySource = { readonly bundle: Bundle } | { readonly scenario: Scenario } | { readonly fault: Problem };

/** Reads an overlay's file, or a scenario to take overlays from. What the rules mean is checked once they are added. */
export function readOverlaySource(text: string): OverlaySource {
  const parsed = parseAuthored(text);
  const { value, problems } = parsed;
  if (problems.length > 0) return { fault: problems[0] };
  const isScenario = isObject(value) && ('layouts' in value || 'overlays' in value);
  const overlays = overlaysIn(value);
  const faults = findFormFaults(isScenario ? value : holderOf(overlays)).slice(0, 100);
  if (faults.length > 0) {
    const [fault] = isScenario ? sortProblems(locateInParsed(parsed, faults)) : locateInOverlayFile(parsed, faults);
    return { fault };
  }
  if (isScenario) return { scenario: value as Scenario };
  return { bundle: { overlay: overlays[overlays.length - 1], needed: overlays.slice(0, -1) } };
}
