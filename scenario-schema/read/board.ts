/** One layout, as the board checks look at it. */
import type { HexSpec, Layout } from '../format/layout.ts';
import type { Scenario } from '../format/scenario.ts';
import { type TerrainTraits, terrainsOf } from '../format/terrains.ts';
import { hexesAt } from '../geometry/neighbors.ts';
import { canonicalPlace, placeOf } from '../geometry/places.ts';
import type { Finding, Path } from '../problems/finding.ts';
import { type nearest, suggester } from '../problems/nearest.ts';
import { regionOf } from './region-totals.ts';

export class Board {
  readonly layout: Layout;
  /** By canonical name. */
  readonly hexes: ReadonlyMap<string, HexSpec>;
  readonly terrains: ReadonlyMap<string, TerrainTraits>;
  readonly regionIds: readonly string[];
  readonly findings: Finding[] = [];
  readonly suggest: typeof nearest = suggester();
  private readonly dealtTerrains = new Map<string | undefined, readonly TerrainTraits[]>();

  constructor(
    readonly scenario: Scenario,
    private readonly index: number,
  ) {
    this.layout = scenario.layouts[index];
    this.hexes = new Map(Object.entries(this.layout.hexes).map(([name, hex]) => [canonicalPlace(name), hex]));
    this.regionIds = Object.keys(this.layout.regions ?? {});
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
  possibleTerrains({ terrain, region }: HexSpec): readonly TerrainTraits[] {
    if (terrain !== undefined) return this.traitsOf([terrain]);
    const table = regionOf(this.layout, region)?.terrains ?? {};
    const dealt = this.dealtTerrains.get(region) ?? this.traitsOf(Object.keys(table).filter((id) => table[id] > 0));
    this.dealtTerrains.set(region, dealt);
    return dealt;
  }

  private traitsOf(ids: readonly string[]): TerrainTraits[] {
    const traits = ids.map((id) => this.terrains.get(id));
    return traits.every((each) => each !== undefined) ? traits : [];
  }

  /** Reports an unknown terrain, and says whether it is known. */
  checkTerrain(name: string, path: Path, inKey = false): boolean {
    if (this.terrains.has(name)) return true;
    const suggestion = this.suggest(name, this.terrains.keys());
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
