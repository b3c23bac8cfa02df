/** An exported overlay: the overlay itself, or a list of those that it builds on with the overlay last. */
import { checkApart, holderOf } from '../check/apart.ts';
import { neededBy } from '../format/library.ts';
import type { Overlay } from '../format/overlay.ts';
import type { Finding, Problem } from '../problems/finding.ts';
import { isObject } from './json-value.ts';
import { locateInParsed, sortProblems } from './locate.ts';
import { type ParsedFile, parseAuthored, spellingRemarks } from './parse-authored.ts';
import { findFormFaults } from './shape-of.ts';

/** With no board in sight, any of these makes a file an overlay. */
const OVERLAY_KEYS = ['rules', 'tokens', 'terrains', 'counters', 'piles', 'hints', 'needs', 'settings'];

/** What the value of such a file holds. Their shape is yet to be checked. */
export function overlaysIn(value: unknown): Overlay[] {
  return (Array.isArray(value) && value.length > 0 ? value : [value]) as Overlay[];
}

/** Findings about a scenario that holds the file's overlays, at their places in the file. */
export function locateInOverlayFile(parsed: ParsedFile, findings: readonly Finding[]): Problem[] {
  const depth = overlaysIn(parsed.value) === parsed.value ? 1 : 2;
  const inFile = findings.map((finding) => ({ ...finding, path: finding.path.slice(depth) }));
  return sortProblems(locateInParsed(parsed, inFile));
}

function isOverlay(value: unknown): boolean {
  if (!isObject(value) || ['format', 'layouts', 'overlays', 'demo'].some((key) => key in value)) return false;
  return 'id' in value && OVERLAY_KEYS.some((key) => key in value);
}

/** Its problems, but for those that depend on a board. Undefined for any other text. */
export function checkOverlayFile(text: string, library: () => readonly Overlay[]): Problem[] | undefined {
  const parsed = parseAuthored(text);
  const overlays = overlaysIn(parsed.value);
  if (!isOverlay(overlays.at(-1))) return undefined;
  if (parsed.problems.length > 0) return [...parsed.problems];
  const faults = findFormFaults(holderOf(overlays));
  if (faults.length > 0) return locateInOverlayFile(parsed, faults);
  const offered = library().filter(({ id }) => !overlays.some((own) => own.id === id));
  const needed = new Set(overlays.flatMap((overlay) => neededBy(overlay, offered)));
  const findings = checkApart([...overlays, ...needed]).filter(({ path }) => Number(path[1]) < overlays.length);
  return sortProblems([...spellingRemarks(parsed), ...locateInOverlayFile(parsed, findings)]);
}
