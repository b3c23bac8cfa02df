/**
 * Which names an overlay uses, and renaming them. One word may be a token, a face and an area at once, so the checker
 * is asked: with a declaration gone, it points at just the places that mean it.
 */
import { knownNamesOf, type ListedType } from '../../../scenario-schema/check/known-names.ts';
import { checkLanguage } from '../../../scenario-schema/check/language.ts';
import { FORMAT_VERSION } from '../../../scenario-schema/format/limits.ts';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { hexesAt } from '../../../scenario-schema/geometry/neighbors.ts';
import { parsePlace } from '../../../scenario-schema/geometry/places.ts';
import type { Finding } from '../../../scenario-schema/problems/finding.ts';
import { type JsonObject, valueAt } from '../../../scenario-schema/read/json-value.ts';

/** The tables whose names all overlays of a scenario share, with the type of those names. */
export const SHARED_TABLES = { terrains: 'terrain', tokens: 'kind', piles: 'pile', counters: 'counter' } as const;
export type SharedTable = keyof typeof SHARED_TABLES;

/** The checker stops at an expression's first fault, so one with several such names takes a round for each. */
const MOST_ROUNDS = 40;

function holding(overlays: readonly Overlay[], hexes: Scenario['layouts'][0]['hexes'] = {}): Scenario {
  // A missing need would hide every other finding.
  const bare = overlays.map((overlay) => ({ ...overlay, needs: [] }));
  return { format: FORMAT_VERSION, id: 'probe', title: '', layouts: [{ players: [3], hexes }], overlays: bare };
}

/** Checks the overlays again for as long as `mend` finds something to do, on a board that has whatever they name. */
function mendAll(overlays: readonly Overlay[], mend: (finding: Finding) => boolean): void {
  const tags: string[] = [];
  const hexes: Scenario['layouts'][0]['hexes'] = { '0,0': { tags } };
  function provide({ code, values }: Finding): boolean {
    const name = String(values?.name);
    if (code === 'unknownName' && values?.type === 'area') return tags.push(name) > 0;
    const [hex] = code === 'badPlace' && parsePlace(name) ? hexesAt(name) : [];
    if (!hex || hexes[hex]) return false;
    hexes[hex] = {};
    return true;
  }
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { findings } = checkLanguage(holding(overlays, hexes));
    if (findings.filter((finding) => provide(finding) || mend(finding)).length === 0) return;
  }
}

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
  const lists = others.map((other) => knownNamesOf(holding([other])).lists);
  mendAll(found, (finding) => {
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
  mendAll(overlays, (finding) => {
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
