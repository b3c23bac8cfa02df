/** An overlay as a file of its own: the overlay itself, or a list of those that it builds on with the overlay last. */
import { FORMAT_VERSION } from '../../../scenario-schema/format/limits.ts';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Problem } from '../../../scenario-schema/problems/finding.ts';
import { isObject } from '../../../scenario-schema/read/json-value.ts';
import { locateInParsed, sortProblems } from '../../../scenario-schema/read/locate.ts';
import { parseJson } from '../../../scenario-schema/read/parse-json.ts';
import { findRefusals } from '../../../scenario-schema/read/refusals.ts';
import { findShapeFaults } from '../../../scenario-schema/read/shape.ts';
import { fileText } from '../edits/file-text.ts';
import type { Bundle } from '../edits/overlay-transfer.ts';

export function overlayFileText({ overlay, needed }: Bundle): string {
  return fileText(needed.length > 0 ? [...needed, overlay] : overlay);
}

export type OverlaySource = { readonly bundle: Bundle } | { readonly scenario: Scenario } | { readonly fault: Problem };

const FRAME = { format: FORMAT_VERSION, id: 'file', title: '', layouts: [{ players: [3], hexes: {} }] };

/** Reads an overlay's file, or a scenario to take overlays from. What the rules mean is checked once they are added. */
export function readOverlaySource(text: string): OverlaySource {
  const parsed = parseJson(text);
  const { value, problems } = parsed;
  if (problems.length > 0) return { fault: problems[0] };
  const isScenario = isObject(value) && ('layouts' in value || 'overlays' in value);
  const isList = Array.isArray(value) && value.length > 0;
  const overlays = (isList ? value : [value]) as Overlay[];
  const whole = isScenario ? value : { ...FRAME, overlays };
  const refusals = findRefusals(whole);
  const faults = refusals.length > 0 ? refusals : findShapeFaults(whole);
  if (faults.length > 0) {
    const depth = isScenario ? 0 : isList ? 1 : 2;
    const inFile = faults.slice(0, 100).map((fault) => ({ ...fault, path: fault.path.slice(depth) }));
    return { fault: sortProblems(locateInParsed(parsed, inFile))[0] };
  }
  if (isScenario) return { scenario: value as Scenario };
  return { bundle: { overlay: overlays[overlays.length - 1], needed: overlays.slice(0, -1) } };
}
