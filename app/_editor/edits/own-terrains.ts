/** The terrains that overlays bring, as one table. */
import { KEY, type Row } from '../../../scenario-schema/convert/table.ts';
import type { Overlay, Terrain } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { STANDARD_TERRAINS, type TerrainTraits, terrainsOf } from '../../../scenario-schema/format/terrains.ts';
import { idFrom } from '../../../scenario-schema/write/ids.ts';
import { setOverlayPart } from './overlay-parts.ts';
import { replaceTerrain } from './overlays.ts';
import { prune } from './records.ts';
import { idsOf, lookCells, setLook, textCells, textFrom } from './table-rows.ts';

/** The default of each may depend on those before it. */
export const TRAITS = ['roads', 'ships', 'robber', 'coast', 'takesNumber'] as const;

function traitsOf(terrain: Terrain): TerrainTraits {
  return terrainsOf([{ id: '', title: '', terrains: { terrain } }])[STANDARD_TERRAINS.length];
}

export function overlayWithTerrain({ overlays = [] }: Scenario, id: string): Overlay | undefined {
  return overlays.find(({ terrains = {} }) => Object.hasOwn(terrains, id));
}

export function terrainRows({ overlays = [] }: Scenario, language: string): Row[] {
  const terrains = new Map(overlays.flatMap((overlay) => Object.entries(overlay.terrains ?? {})));
  return [...terrains].map(([id, terrain]) => {
    const traits = traitsOf(terrain);
    return {
      [KEY]: id,
      ...textCells('title', terrain.title, language),
      ...lookCells(terrain),
      produces: traits.produces,
      numbers: terrain.numbers?.join(' ') || null,
      ...Object.fromEntries(TRAITS.map((trait) => [trait, traits[trait]])),
    };
  });
}

/** The file lists only the traits that differ from their defaults. */
function setTraits(terrain: Terrain, row: Row): void {
  const { produces, numbers } = row;
  if (produces !== undefined && produces !== traitsOf(terrain).produces) {
    terrain.produces = produces === null || produces === 'nothing' ? undefined : (produces as Terrain['produces']);
  }
  if (numbers !== undefined) terrain.numbers = numbers ? String(numbers).split(' ').map(Number) : undefined;
  for (const trait of TRAITS) {
    const wanted = row[trait];
    if (wanted === undefined || wanted === traitsOf(terrain)[trait]) continue;
    terrain[trait] = undefined;
    if (typeof wanted === 'boolean' && wanted !== traitsOf(terrain)[trait]) terrain[trait] = wanted;
  }
}

/** Changes the terrains that the rows stand for. The rest are added to the overlay that `home` gives. */
export function setTerrainRows(scenario: Scenario, rows: readonly Row[], language: string, home: () => Overlay): void {
  const standard = STANDARD_TERRAINS.map(({ id }) => id);
  const own = rows.map((row) => (standard.includes(String(row[KEY])) ? { ...row, [KEY]: null } : row));
  const invent = (title: string, taken: readonly string[]): string => idFrom(title, [...standard, ...taken], 'terrain');
  for (const [index, id] of idsOf(own, terrainRows(scenario, language), 'title', invent).entries()) {
    const holder = overlayWithTerrain(scenario, id);
    const terrain = holder?.terrains?.[id] ?? {};
    if (!holder) setOverlayPart(home(), 'terrains', { ...home().terrains, [id]: terrain });
    terrain.title = textFrom(own[index], 'title', terrain.title, language);
    setLook(terrain, own[index]);
    setTraits(terrain, own[index]);
  }
}

/** Its hexes and its entries in tables become a standard terrain. */
export function removeTerrain(scenario: Scenario, id: string): void {
  const overlay = overlayWithTerrain(scenario, id);
  if (!overlay) return;
  replaceTerrain(scenario, id);
  delete overlay.terrains?.[id];
  prune(overlay, 'terrains');
}
