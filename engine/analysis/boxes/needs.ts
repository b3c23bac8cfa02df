import { textIn } from '../../../scenario-schema/format/text.ts';
import type { Figures } from '../../setup/figures.ts';
import type { BoxCatalog } from './box.ts';
import { hexPartsOf, otherPartsOf, type Part, type PartGroup } from './parts.ts';
import { seaRingOf } from './sea-ring.ts';

export interface Need extends Part {
  /** What a box calls it. */
  readonly key: string;
}

/** Every part of one table, under the names that boxes use. Parts of one name are one need. */
export function needsOf(figures: Figures, { boxes, standIns }: BoxCatalog): Need[] {
  const { layout, scenario, faces } = figures;
  const tables = new Map(scenario.overlays?.flatMap(({ tokens = {} }) => Object.entries(tokens)));
  const named = (part: Part): Need[] => {
    const name = part.group === 'token' ? (textIn(tables.get(part.id)?.title, 'en') || part.id).toLowerCase() : part.id;
    const key = `${part.group}.${name}`;
    const own = faces.filter(({ kind, count }) => kind === part.id && count > 0);
    const group = standIns[key] as PartGroup | undefined;
    if (!group || !own.every(({ id }) => boxes.some(({ contents }) => `${group}.${id}` in contents)))
      return [{ ...part, key }];
    return own.map(({ id, count }) => ({ group, id, count, key: `${group}.${id}` }));
  };
  const ring = new Set(seaRingOf(layout));
  const laid = Object.entries(layout.hexes).flatMap(([name, hex]) => (ring.has(name) ? [] : hex));
  const hexParts = hexPartsOf(figures, Object.values(layout.regions ?? {}), laid);
  const needs = new Map<string, Need>();
  for (const need of [...hexParts, ...otherPartsOf(figures)].flatMap(named)) {
    needs.set(need.key, { ...need, count: need.count + (needs.get(need.key)?.count ?? 0) });
  }
  return [...needs.values()];
}
