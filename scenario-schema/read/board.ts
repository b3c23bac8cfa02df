/** One layout, as the board checks look at it. */
import type { HexSpec, Layout } from '../format/layout.ts';
import type { Scenario } from '../format/scenario.ts';
import { type TerrainTraits, terrainsOf } from '../format/terrains.ts';
import { hexesAt } from '../geometry/neighbors.ts';
import { canonicalPlace, placeOf } from '../geometry/places.ts';
import type { Finding, Path } from '../problems/finding.ts';
import { nearest } from '../problems/nearest.ts';
import { regionOf } from './region-totals.ts';

export class Board {
  readonly layout: Layout;
  /** By canonical name. */
  readonly hexes: ReadonlyMap<string, HexSpec>;
  readonly terrains: ReadonlyMap<string, TerrainTraits>;
  readonly findings: Finding[] = [];

  constructor(
    readonly scenario: Scenario,
    private readonly index: number,
  ) {
    this.layout = scenario.layouts[index];
    this.hexes = new Map(Object.entries(this.layout.hexes).map(([name, hex]) => [canonicalPlace(name), hex]));
    this.terrains = new Map(terrainsOf(scenario.overlays).map((terrain) => [terrain.id, terrain]));
  }

  /** The finding's path starts inside the layout. */
  report(finding: Finding): void {
    this.findings.push({ ...finding, path: ['layouts', this.index, ...finding.path] });
  }

  has(place: string): boolean {
    return hexesAt(place).some((hex) => this.hexes.has(hex));
  }

  /** The terrains that a hex can have after the deal. None, where a fault leaves that unclear. */
  possibleTerrains(hex: HexSpec): TerrainTraits[] {
    const table =
      hex.terrain === undefined ? (regionOf(this.layout, hex.region)?.terrains ?? {}) : { [hex.terrain]: 1 };
    const possible = Object.keys(table).flatMap((id) => (table[id] > 0 ? [this.terrains.get(id)] : []));
    return possible.every((terrain) => terrain !== undefined) ? possible : [];
  }

  /** Reports an unknown terrain, and says whether it is known. */
  checkTerrain(name: string, path: Path, inKey = false): boolean {
    if (this.terrains.has(name)) return true;
    const suggestion = nearest(name, this.terrains.keys());
    this.report({ code: 'unknownName', path, inKey, values: { type: 'terrain', name }, suggestion });
    return false;
  }

  /** Reports the keys of a table that spell a place which an earlier key has named. */
  checkSpellings(table: 'hexes' | 'harbors' | 'tokens'): void {
    const spellings = new Map<string, string>();
    for (const name of Object.keys(this.layout[table] ?? {})) {
      const { kind, name: canonical } = placeOf(name);
      const first = spellings.get(canonical);
      if (first === undefined) spellings.set(canonical, name);
      else this.report({ code: 'placeTwice', path: [table, name], inKey: true, values: { name, first, kind } });
    }
  }
}
