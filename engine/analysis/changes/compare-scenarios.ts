/** What differs between two scenarios, as data. They need only fit the schema. */
import type { TokenReference } from '../../../scenario-schema/format/basics.ts';
import type { HexSpec, Layout, Region } from '../../../scenario-schema/format/layout.ts';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Rule } from '../../../scenario-schema/format/rule.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { canonicalPlace, sortPlaces } from '../../../scenario-schema/geometry/places.ts';
import { type Difference, differences, otherFields, sameValue } from './differences.ts';

const LAYOUT_TABLES = ['hexes', 'harbors', 'tokens', 'regions'] as const;

export type LayoutField = Exclude<keyof Layout, (typeof LAYOUT_TABLES)[number]>;

/** A layout and its counterpart. Places have their canonical names. */
export interface LayoutChanges {
  /** Indexes into each side's layouts. A layout that was added or removed has one of them, and no differences. */
  readonly before?: number;
  readonly after?: number;
  readonly hexes: readonly Difference<HexSpec>[];
  readonly harbors: readonly Difference<string>[];
  readonly tokens: readonly Difference<TokenReference[]>[];
  readonly regions: readonly Difference<Region>[];
  readonly fields: readonly LayoutField[];
}

export interface OverlayChange extends Difference<Overlay> {
  readonly rules: readonly Difference<Rule>[];
}

export interface ScenarioChanges {
  /** Every layout of either side, changed or not. */
  readonly layouts: readonly LayoutChanges[];
  readonly overlays: readonly OverlayChange[];
  /** The overlays that both sides have apply in another order. */
  readonly overlaysReordered: boolean;
}

function byPlace<Value>(table: Readonly<Record<string, Value>> = {}): Record<string, Value> {
  return Object.fromEntries(sortPlaces(Object.keys(table)).map((name) => [canonicalPlace(name), table[name]]));
}

export function byId<Item extends { readonly id: string }>(items: readonly Item[] = []): Record<string, Item> {
  return Object.fromEntries(items.map((item) => [item.id, item]));
}

function compareLayouts(before: Layout, after: Layout): LayoutChanges {
  return {
    hexes: differences(byPlace(before.hexes), byPlace(after.hexes)),
    harbors: differences(byPlace(before.harbors), byPlace(after.harbors)),
    tokens: differences(byPlace(before.tokens), byPlace(after.tokens)),
    regions: differences(before.regions, after.regions),
    fields: otherFields(before, after, LAYOUT_TABLES),
  };
}

/** Layouts that share a player count belong together, and after them those with the same hexes. */
function pairLayouts(before: readonly Layout[], after: readonly Layout[]): LayoutChanges[] {
  const unpaired = new Set(before.keys());
  const partners = new Map<number, number>();
  const likenesses = [
    (a: Layout, b: Layout): boolean => a.players.some((count) => b.players.includes(count)),
    (a: Layout, b: Layout): boolean => sameValue(a.hexes, b.hexes),
  ];
  for (const alike of likenesses) {
    for (const [index, layout] of after.entries()) {
      const partner = partners.get(index) ?? [...unpaired].find((other) => alike(before[other], layout));
      if (partner === undefined) continue;
      partners.set(index, partner);
      unpaired.delete(partner);
    }
  }
  const alone = { hexes: [], harbors: [], tokens: [], regions: [], fields: [] };
  return [
    ...after.map((layout, index) => {
      const partner = partners.get(index);
      return {
        ...(partner === undefined ? alone : compareLayouts(before[partner], layout)),
        before: partner,
        after: index,
      };
    }),
    ...[...unpaired].map((index) => ({ ...alone, before: index })),
  ];
}

type Listed = readonly { readonly id: string }[];

/** The items that both lists have stand in another order. */
export function isReordered(before: Listed = [], after: Listed = []): boolean {
  const shared = (list: Listed, other: Listed): string[] => {
    const ids = new Set(other.map(({ id }) => id));
    return list.map(({ id }) => id).filter((id) => ids.has(id));
  };
  return !sameValue(shared(before, after), shared(after, before));
}

export function compareScenarios(before: Scenario, after: Scenario): ScenarioChanges {
  return {
    layouts: pairLayouts(before.layouts, after.layouts),
    overlays: differences(byId(before.overlays), byId(after.overlays)).map((overlay) => ({
      ...overlay,
      rules: differences(byId(overlay.before?.rules), byId(overlay.after?.rules)),
    })),
    overlaysReordered: isReordered(before.overlays, after.overlays),
  };
}

/** The hexes, corners and edges that differ, to mark on a board. */
export function changedPlaces({ hexes, harbors, tokens }: LayoutChanges): string[] {
  return [...new Set([...hexes, ...harbors, ...tokens].map(({ key }) => key))];
}

export function isLayoutChanged(layout: LayoutChanges): boolean {
  const { before, after, regions, fields } = layout;
  return (
    before === undefined || after === undefined || changedPlaces(layout).length + regions.length + fields.length > 0
  );
}
