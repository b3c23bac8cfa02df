/** Reasons not to look into a value at all: it is something else, it is newer, or it is past a limit. */

import { FORMAT_VERSION, LIMITS } from '../format/limits.ts';
import { parsePlace } from '../geometry/places.ts';
import type { Finding, Path } from '../problems/finding.ts';
import { sumOf } from '../sum.ts';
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
  if (has('hexwrightPack')) return [{ code: 'packNotScenario', path: [] }];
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

function entriesAt(value: unknown, key: string): unknown[] {
  return Array.from(childrenOf(valueAt(value, [key])), ([, child]) => child);
}

function countNamedValues(value: unknown): number {
  let count = 0;
  for (const [step, child] of childrenOf(value)) {
    if (step === 'let' || step === 'as') count += isObject(child) ? Object.keys(child).length : 1;
    else if (typeof child === 'object') count += countNamedValues(child);
  }
  return count;
}

function countAreas(layout: unknown): number {
  const tags = entriesAt(layout, 'hexes').flatMap((hex) => entriesAt(hex, 'tags'));
  return new Set([...keysAt(layout, ['regions']), ...tags]).size;
}

function refuseTotals(scenario: unknown): Finding[] {
  const overlays = itemsAt(scenario, ['overlays']);
  const all = (key: string): unknown[] => overlays.flatMap((overlay) => entriesAt(overlay, key));
  const over = (
    code: Finding['code'],
    count: number,
    limit: number,
    sort = '',
    path: Path = ['overlays'],
  ): Finding[] => (count > limit ? [{ code, path, values: { count, limit, sort } }] : []);
  const names = (sort: string, count: number, path?: Path): Finding[] =>
    over('tooManyNames', count, LIMITS.names, sort, path);

  const faces = all('tokens').flatMap((table) => entriesAt(table, 'faces'));
  // A count that is an expression is judged once it is worked out for a table.
  const tokens = sumOf(faces.map((face) => valueAt(face, ['count'])).filter((count) => typeof count === 'number'));
  return [
    ...over('tooManyRules', all('rules').length, LIMITS.rules),
    ...over('tooManyTokens', tokens, LIMITS.tokens),
    ...names('overlays', overlays.length),
    ...names('faces', faces.length),
    ...['options', 'terrains', 'tokens', 'piles', 'counters'].flatMap((sort) => names(sort, all(sort).length)),
    ...[...all('rules'), ...faces].flatMap((each) => names('values', countNamedValues(each))),
    ...itemsAt(scenario, ['layouts']).flatMap((layout, index) =>
      names('areas', countAreas(layout), ['layouts', index]),
    ),
  ];
}

export function findRefusals(value: unknown): Finding[] {
  const [reason] = [...refuseOtherFile(value), ...refuseNewer(value, 'format', FORMAT_VERSION), ...refuseDepth(value)];
  if (reason) return [reason];
  return [...itemsAt(value, ['layouts']).flatMap(refuseBoard), ...refuseTotals(value)];
}
