import { areasOf, type Layout, numberCountsOf, type Region } from '../../../scenario-schema/format/layout.ts';
import { NUMBERS } from '../../../scenario-schema/format/names.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import { setTag, setTagTitle, tagsOf } from './areas.ts';
import { setRegion } from './hexes.ts';
import { optionKeyOf } from './overlays.ts';
import { keepingPlacements } from './placements.ts';
import { prune, setCount } from './records.ts';
import { addNumber, removeNumber } from './region-tables.ts';

export type Numbering = NonNullable<Region['numbering']>;

function forgetArea(scenario: Scenario, area: string): void {
  const founding = scenario.settings?.founding;
  if (founding?.areas) founding.areas = founding.areas.filter((other) => other !== area);
  const values = scenario.options ?? {};
  for (const overlay of scenario.overlays ?? []) {
    for (const [name, { type }] of Object.entries(overlay.options ?? {})) {
      const key = optionKeyOf(scenario, overlay, name);
      const value = values[key];
      if (type === 'areas' && Array.isArray(value)) values[key] = value.filter((other) => other !== area);
      if (type === 'area' && value === area) delete values[key];
    }
  }
}

/** A word that only looks like the name costs no more than a spare tag. */
function isNamed({ settings, options, overlays, examples }: Scenario, area: string): boolean {
  return new RegExp(`["']${area}\\\\?["']`).test(JSON.stringify([settings, options, overlays, examples]));
}

/** Its hexes stay, each fixed with an entry of its tables. Where rules or settings name it, it lives on as a tag. */
export function removeRegion(scenario: Scenario, layout: Layout, id: string): void {
  const tagged = isNamed(scenario, id);
  for (const [key, hex] of Object.entries(layout.hexes)) {
    if (hex.region !== id) continue;
    setRegion(scenario, layout, canonicalPlace(key), undefined);
    if (tagged) setTag(layout, canonicalPlace(key), id, true);
  }
  const title = layout.regions?.[id]?.title;
  if (title && tagsOf(scenario).includes(id)) setTagTitle(scenario, id, scenario.tagTitles?.[id] ?? title);
  delete layout.regions?.[id];
  prune(layout, 'regions');
  if (!scenario.layouts.some((each) => areasOf(each).includes(id))) forgetArea(scenario, id);
}

export function setRegionFaceDown(scenario: Scenario, layout: Layout, region: Region, faceDown: boolean): void {
  keepingPlacements(scenario, layout, () => {
    region.faceDown = faceDown || undefined;
  });
}

export function isLaidInOrder({ numbering }: Pick<Region, 'numbering'>): boolean {
  return numbering === 'spiral' || numbering === 'order';
}

/** One of each number in turn, with the 6 and the 8 far apart. */
function orderFrom(counts: ReadonlyMap<number, number>): number[] {
  const round = [5, 2, 6, 3, 10, 9, 12, 8, 11, 4];
  const rounds = Array.from({ length: Math.max(0, ...counts.values()) }, (_, index) => index);
  return rounds.flatMap((index) => round.filter((number) => (counts.get(number) ?? 0) > index));
}

/** The numbers stay the same: they move between the count table and `order`. */
export function setNumbering(region: Region, numbering: Numbering): void {
  const counts = numberCountsOf(region);
  region.numbering = numbering === 'random' ? undefined : numbering;
  if (isLaidInOrder(region)) Object.assign(region, { order: region.order ?? orderFrom(counts), numbers: undefined });
  else if (region.order) Object.assign(region, { numbers: Object.fromEntries(counts), order: undefined });
}

export function setTerrainCount(region: Region, terrain: string, count: number): void {
  region.terrains ??= {};
  setCount(region.terrains, terrain, count);
  prune(region, 'terrains');
}

export function setNumberCount(region: Region, number: number, count: number): void {
  const listed = numberCountsOf(region).get(number) ?? 0;
  for (let now = listed; now < count; now++) addNumber(region, number);
  for (let now = listed; now > count; now--) removeNumber(region, number);
}

/** Undefined unless every word is a number that a token can have. */
export function parseOrder(typed: string): number[] | undefined {
  const numbers = typed
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);
  return numbers.every((number) => (NUMBERS as readonly number[]).includes(number)) ? numbers : undefined;
}
