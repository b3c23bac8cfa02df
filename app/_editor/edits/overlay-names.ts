/**
 * Which names an overlay uses, and renaming them. One word may be a token, a face and an area at once, so the checker
 * is asked: with a declaration gone, it points at just the places that mean it.
 */

import { checkApart, holderOf } from '../../../scenario-schema/check/apart.ts';
import { knownNamesOf, type ListedType } from '../../../scenario-schema/check/known-names.ts';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Finding } from '../../../scenario-schema/problems/finding.ts';
import { type JsonObject, valueAt } from '../../../scenario-schema/read/json-value.ts';

/** The tables whose names all overlays of a scenario share, with the type of those names. */
export const SHARED_TABLES = { terrains: 'terrain', tokens: 'kind', piles: 'pile', counters: 'counter' } as const;
export type SharedTable = keyof typeof SHARED_TABLES;

function missedName({ code, values }: Finding): { type: ListedType; name: string } | undefined {
  if (code !== 'unknownName' && code !== 'unknownCost') return undefined;
  return { type: (values?.type ?? 'kind') as ListedType, name: String(values?.name) };
}

/** Those among `others` that the overlay cannot do without, whether or not it says so. */
export function reliedOnBy(overlay: Overlay, others: readonly Overlay[]): Overlay[] {
  const found = [overlay];
  function take(other: Overlay | undefined): boolean {
    if (!other || found.includes(other)) return false;
    found.push(other);
    for (const id of other.needs ?? []) take(others.find((each) => each.id === id));
    return true;
  }
  for (const id of overlay.needs ?? []) take(others.find((each) => each.id === id));
  const lists = others.map((other) => knownNamesOf(holderOf([other])).lists);
  checkApart(found, (finding) => {
    const missed = missedName(finding);
    return take(missed && others.find((_, index) => lists[index][missed.type]?.includes(missed.name)));
  });
  return others.filter((other) => other !== overlay && found.includes(other));
}

function renameKey(table: JsonObject, from: string, to: string): void {
  for (const [key, value] of Object.entries(table)) {
    delete table[key];
    table[key === from ? to : key] = value;
  }
}

export interface Renaming {
  readonly overlay: Overlay;
  readonly table: SharedTable;
  readonly from: string;
  readonly to: string;
}

/** Renames declarations and every use of them. The overlays must include all that they rely on. */
export function renameShared(overlays: readonly Overlay[], renamings: readonly Renaming[]): void {
  if (renamings.length === 0) return;
  for (const { overlay, table, from, to } of renamings) renameKey(overlay[table] ?? {}, from, to);
  checkApart(overlays, (finding) => {
    const { path, inKey } = finding;
    const missed = missedName(finding);
    const owner = valueAt({ overlays }, path.slice(0, -1)) as JsonObject;
    const key = String(path.at(-1));
    const source = inKey ? key : owner?.[key];
    if (typeof source !== 'string') return false;
    const { start, end } = finding.span ?? { start: 0, end: source.length };
    const faulty = source.slice(start, end);
    // A name whose type had to be guessed is not reported as unknown, but makes the words round it faulty.
    const renaming = renamings.find(({ table, from }) =>
      missed?.name === from ? missed.type === SHARED_TABLES[table] : !missed && quoted(from).test(faulty),
    );
    if (!renaming) return false;
    const { from, to } = renaming;
    const mended = source === from ? to : source.slice(0, start) + faulty.replace(quoted(from), to) + source.slice(end);
    if (inKey) renameKey(owner, from, to);
    else owner[key] = mended;
    return mended !== source;
  });
}

/** An id has nothing in it that a pattern would misread. */
function quoted(id: string): RegExp {
  return new RegExp(`(?<=['"])${id}(?=['"])`);
}
