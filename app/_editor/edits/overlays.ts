import type { OptionValue } from '../../../scenario-schema/format/basics.ts';
import { neededBy } from '../../../scenario-schema/format/library.ts';
import type { Option, Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import { setTerrain } from './hexes.ts';
import { kindOf, removeTokens } from './placements.ts';
import { addCount, prune } from './records.ts';
import { takesNumber } from './region-tables.ts';
import { droppingRulings } from './rulings.ts';
import { setScenarioPart } from './settings.ts';

/** The key of an option in the scenario's "options", where a file may use the bare name. */
export function optionKeyOf({ options = {} }: Scenario, overlay: Overlay, name: string): string {
  const full = `${overlay.id}.${name}`;
  return !Object.hasOwn(options, full) && Object.hasOwn(options, name) ? name : full;
}

/** What the file says, which may be an expression. */
export function optionValueOf(scenario: Scenario, overlay: Overlay, name: string): OptionValue | undefined {
  return scenario.options?.[optionKeyOf(scenario, overlay, name)] ?? overlay.options?.[name]?.default;
}

/** No `value` goes back to the default. */
export function setOption(scenario: Scenario, overlay: Overlay, name: string, value: OptionValue | undefined): void {
  const options = scenario.options ?? {};
  const key = optionKeyOf(scenario, overlay, name);
  if (value === undefined) delete options[key];
  else options[key] = value;
  setScenarioPart(scenario, 'options', options);
  prune(scenario, 'options');
}

export function mixOf(scenario: Scenario, overlay: Overlay, name: string): Record<string, number> {
  const value = optionValueOf(scenario, overlay, name);
  return typeof value === 'object' && !Array.isArray(value) ? value : {};
}

export interface Face {
  readonly kind: string;
  readonly face: string;
}

/** The option that decides a face's count, if its table does not: a mix that names it, or the count's own name. */
function countingOption(scenario: Scenario, overlay: Overlay, { kind, face }: Face): [string, Option] | undefined {
  const options = Object.entries(overlay.options ?? {});
  const mix = options.findLast(
    ([name, { type, token }]) =>
      type === 'mix' && token === kind && Object.hasOwn(mixOf(scenario, overlay, name), face),
  );
  const count = overlay.tokens?.[kind].faces[face].count;
  return mix ?? options.find(([name, { type }]) => type === 'number' && name === count);
}

/** As the file has it, which may be an expression. */
export function faceCountOf(scenario: Scenario, overlay: Overlay, { kind, face }: Face): number | string {
  const [name, option] = countingOption(scenario, overlay, { kind, face }) ?? [];
  if (name === undefined) return overlay.tokens?.[kind].faces[face].count ?? 0;
  const value = option?.type === 'mix' ? mixOf(scenario, overlay, name)[face] : optionValueOf(scenario, overlay, name);
  return typeof value === 'number' ? value : String(value ?? '');
}

/** Changes the count where it is decided. */
export function setFaceCount(scenario: Scenario, overlay: Overlay, { kind, face }: Face, count: number | string): void {
  const [name, option] = countingOption(scenario, overlay, { kind, face }) ?? [];
  if (name === undefined) Object.assign(overlay.tokens?.[kind].faces[face] ?? {}, { count });
  else if (option?.type !== 'mix') setOption(scenario, overlay, name, count);
  else setOption(scenario, overlay, name, { ...mixOf(scenario, overlay, name), [face]: Number(count) });
}

/** The scenario's overlays that build on this one, directly or not. */
export function dependentsOf({ overlays = [] }: Scenario, overlay: Overlay): Overlay[] {
  return overlays.filter((other) => neededBy(other, overlays).includes(overlay));
}

/** As a new overlay is: a name, and no more. */
export function holdsNothing({ id: _id, title: _title, ...parts }: Overlay): boolean {
  return Object.values(parts).every((part) => Object.keys(part ?? {}).length === 0);
}

/** The stand-in takes a number just when the terrain did, so that no table falls out of step. */
export function replaceTerrain(scenario: Scenario, terrain: string): void {
  const standIn = takesNumber(scenario, terrain) ? 'fields' : 'desert';
  for (const layout of scenario.layouts) {
    for (const [key, hex] of Object.entries(layout.hexes)) {
      if (hex.terrain === terrain) setTerrain(scenario, layout, canonicalPlace(key), standIn);
    }
    for (const { terrains = {}, constraints } of Object.values(layout.regions ?? {})) {
      addCount(terrains, standIn, terrains[terrain] ?? 0);
      delete terrains[terrain];
      if (constraints?.noRedOn) constraints.noRedOn = constraints.noRedOn.filter((other) => other !== terrain);
    }
  }
}

/** Clears away the option values, placed tokens and terrains of an overlay, but for those that its successor has too. */
export function clearUses(scenario: Scenario, overlay: Overlay, successor?: Overlay): void {
  const lost = (table: 'tokens' | 'terrains'): string[] =>
    Object.keys(overlay[table] ?? {}).filter((id) => !successor?.[table]?.[id]);
  for (const [name, { type }] of Object.entries(overlay.options ?? {})) {
    if (successor?.options?.[name]?.type !== type) setOption(scenario, overlay, name, undefined);
  }
  const kinds = lost('tokens');
  for (const layout of scenario.layouts) removeTokens(layout, (token) => kinds.includes(kindOf(token)));
  for (const terrain of lost('terrains')) replaceTerrain(scenario, terrain);
}

function removeOne(scenario: Scenario, overlay: Overlay): void {
  clearUses(scenario, overlay);
  scenario.overlays = scenario.overlays?.filter((other) => other !== overlay);
}

/** Its option values, placed tokens and terrains go with it, and so do the overlays that build on it. */
export function removeOverlay(scenario: Scenario, overlay: Overlay): void {
  droppingRulings(scenario, () => {
    for (const each of [...dependentsOf(scenario, overlay), overlay]) removeOne(scenario, each);
  });
}
