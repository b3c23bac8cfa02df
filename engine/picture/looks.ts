/** What a scenario says about how its own things look. */
import type { Text } from '../../scenario-schema/format/basics.ts';
import type { Counter, Terrain, TokenTable } from '../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';

export interface RegionLook {
  /** Its place among the regions of all layouts, so that it looks the same on each. */
  readonly index: number;
  readonly title?: Text;
}

export interface Looks {
  readonly terrains: ReadonlyMap<string, Terrain>;
  readonly tokens: ReadonlyMap<string, TokenTable>;
  readonly counters: ReadonlyMap<string, Counter>;
  readonly regions: ReadonlyMap<string, RegionLook>;
}

export function looksOf(scenario: Scenario | undefined): Looks {
  const overlays = scenario?.overlays ?? [];
  const regions = new Map<string, RegionLook>();
  for (const [id, { title }] of (scenario?.layouts ?? []).flatMap((layout) => Object.entries(layout.regions ?? {}))) {
    const known = regions.get(id);
    regions.set(id, { index: known?.index ?? regions.size, title: known?.title ?? title });
  }
  return {
    terrains: new Map(overlays.flatMap((overlay) => Object.entries(overlay.terrains ?? {}))),
    tokens: new Map(overlays.flatMap((overlay) => Object.entries(overlay.tokens ?? {}))),
    counters: new Map(overlays.flatMap((overlay) => Object.entries(overlay.counters ?? {}))),
    regions,
  };
}
