/** Reasons not to look into a value at all: it is something else, it is newer, or it is past a limit. */
import { FORMAT_VERSION, LIMITS } from '../format/limits.ts';
import { parsePlace } from '../geometry/places.ts';
import type { Finding, Path } from '../problems/finding.ts';
import { childrenOf, isObject, itemsAt, keysAt, valueAt } from './json-value.ts';

export function refuseNewer(value: unknown, key: string, known: number): Finding[] {
  const found = valueAt(value, [key]);
  const isNewer = typeof found === 'number' && Number.isInteger(found) && found > known;
  return isNewer ? [{ code: 'newerFormat', path: [key], values: { found, known } }] : [];
}

function refuseOtherFile(value: unknown): Finding[] {
  if (!isObject(value)) return [{ code: 'notScenario', path: [] }];
  const has = (key: string): boolean => Object.hasOwn(value, key);
  if (has('format') || has('layouts')) return [];
  if (has('record') && has('moves')) return [{ code: 'recordNotScenario', path: [] }];
  if (has('id') && ['rules', 'tokens', 'terrains'].some(has)) return [{ code: 'overlayAlone', path: [] }];
  return has('id') && has('title') ? [] : [{ code: 'notScenario', path: [] }];
}

function pathPastDepth(value: unknown, depthLeft: number): Path | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (depthLeft === 0) return [];
  for (const [step, child] of childrenOf(value)) {
    const rest = pathPastDepth(child, depthLeft - 1);
    if (rest) return [step, ...rest];
  }
  return undefined;
}

function refuseDepth(value: unknown): Finding[] {
  const path = pathPastDepth(value, LIMITS.nesting);
  return path ? [{ code: 'tooDeep', path, values: { limit: LIMITS.nesting } }] : [];
}

function refuseBoard(layout: unknown, index: number): Finding[] {
  const path = ['layouts', index, 'hexes'];
  const hexes = keysAt(layout, ['hexes']);
  if (hexes.length > LIMITS.hexes) {
    return [{ code: 'tooManyHexes', path, values: { count: hexes.length, limit: LIMITS.hexes } }];
  }
  return hexes.flatMap((name): Finding[] => {
    const { q = 0, r = 0 } = parsePlace(name) ?? {};
    if (Math.max(Math.abs(q), Math.abs(r)) <= LIMITS.coordinate) return [];
    return [{ code: 'tooFarOut', path: [...path, name], inKey: true, values: { name, limit: LIMITS.coordinate } }];
  });
}

/** Counts that are expressions are judged once they are worked out for a table. */
function countTokens(overlay: unknown): number {
  const counts = keysAt(overlay, ['tokens']).flatMap((kind) =>
    keysAt(overlay, ['tokens', kind, 'faces']).map((id) => valueAt(overlay, ['tokens', kind, 'faces', id, 'count'])),
  );
  return counts.reduce<number>((sum, count) => sum + (typeof count === 'number' ? count : 0), 0);
}

function refuseOverlays(overlays: readonly unknown[]): Finding[] {
  const totals = [
    { code: 'tooManyRules', limit: LIMITS.rules, of: (overlay: unknown) => itemsAt(overlay, ['rules']).length },
    { code: 'tooManyTokens', limit: LIMITS.tokens, of: countTokens },
  ] as const;
  return totals.flatMap(({ code, limit, of }): Finding[] => {
    const count = overlays.reduce<number>((sum, overlay) => sum + of(overlay), 0);
    return count > limit ? [{ code, path: ['overlays'], values: { count, limit } }] : [];
  });
}

export function findRefusals(value: unknown): Finding[] {
  const [reason] = [...refuseOtherFile(value), ...refuseNewer(value, 'format', FORMAT_VERSION), ...refuseDepth(value)];
  if (reason) return [reason];
  return [...itemsAt(value, ['layouts']).flatMap(refuseBoard), ...refuseOverlays(itemsAt(value, ['overlays']))];
}
