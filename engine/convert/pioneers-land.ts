/** A dealt board's hexes as Pioneers' cells and chits. */
import { type Cell, type CellTerrain, TERRAIN_LETTERS } from '../../scenario-schema/convert/pioneers/game.ts';
import { PIN_TAG } from '../../scenario-schema/convert/pioneers/library-words.ts';
import { STANDARD_TERRAINS, type TerrainTraits } from '../../scenario-schema/format/terrains.ts';
import { textIn } from '../../scenario-schema/format/text.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';
import type { RegionPlan } from '../board/deal-plan.ts';
import { NONE } from '../board/grid.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Deal } from '../game/dealt.ts';
import { inLayout, loss } from './loss.ts';

/** All land but deserts must take a chit, and this one never pays. */
const IDLE_CHIT = 7;

export interface ExportedLand {
  readonly cells: Map<string, Cell>;
  readonly chits: number[];
  /** Pioneers can shuffle what the scenario deals. */
  readonly shuffles: boolean;
}

function nearestStandard({ produces, roads }: TerrainTraits): CellTerrain {
  const alike = STANDARD_TERRAINS.find((each) => each.produces === produces && each.roads === roads);
  return Object.values(TERRAIN_LETTERS).find((terrain) => terrain === alike?.id) ?? 'sea';
}

function terrainsOf({ terrains, figures }: Ruleset, deal: Deal, losses: Finding[]): Map<string, CellTerrain> {
  const standIns = new Map(terrains.map((traits) => [traits.id as string | undefined, nearestStandard(traits)]));
  const laid = new Set(Object.values(deal.hexes).map(({ terrain }) => terrain));
  for (const [index, overlay] of (figures.scenario.overlays ?? []).entries()) {
    for (const [id, { title = id }] of Object.entries(overlay.terrains ?? {})) {
      const values = { name: textIn(title, 'en'), used: standIns.get(id) as string };
      if (laid.has(id)) losses.push(loss('lostTerrain', ['overlays', index, 'terrains', id], values));
    }
  }
  return new Map(Object.entries(deal.hexes).map(([hex, { terrain }]) => [hex, standIns.get(terrain) ?? 'sea']));
}

/** Pioneers shuffles one pool of land, and its numbers shift along wherever a desert lands. It has no spares. */
function canShuffle({ plan, grid }: Ruleset, deal: Deal, pools: readonly RegionPlan[]): boolean {
  const [pool, ...others] = pools;
  const { harborPool, randomHarborEdges } = plan;
  if (randomHarborEdges.length > 0 && harborPool.length > randomHarborEdges.length) return false;
  if (!pool) return true;
  const dealt = pool.terrains.map((terrain) => plan.terrains[terrain]);
  const isPlain = dealt.every((traits) => traits.roads && STANDARD_TERRAINS.includes(traits));
  if (others.length > 0 || !isPlain || dealt.length !== pool.openHexes.length) return false;
  if (Object.values(deal.hexes).some(({ faceDown }) => faceDown)) return false;
  const isNumberedElsewhere = (name: string, hex: number): boolean =>
    plan.number[hex] !== 0 || (!pool.hexes.includes(hex) && deal.hexes[name].number !== undefined);
  return dealt.every(({ takesNumber }) => takesNumber) || !grid.names.hex.some(isNumberedElsewhere);
}

/** Of a spiral's possible paths, the one that this deal took. */
function pathOf({ grid }: Ruleset, deal: Deal, pool: RegionPlan): string[] {
  const paths = pool.walks.map((walk) => walk.map((hex) => grid.names.hex[hex]));
  const follows = (path: string[]): boolean =>
    path.flatMap((hex) => deal.hexes[hex].number ?? []).every((number, turn) => number === pool.numbers[turn]);
  return paths.find(follows) ?? paths[0];
}

/** Pioneers starts the robber on the first desert of the path. */
function withRobberFirst(
  path: readonly string[],
  terrains: ReadonlyMap<string, CellTerrain>,
  robber: string | null,
): string[] {
  const first = path.find((hex) => terrains.get(hex) === 'desert');
  if (robber === null || terrains.get(robber) !== 'desert' || first === undefined) return [...path];
  return path.map((hex) => (hex === first ? robber : hex === robber ? first : hex));
}

function noteDealing(ruleset: Ruleset, pools: readonly RegionPlan[], shuffles: boolean, losses: Finding[]): void {
  const { plan, figures } = ruleset;
  const at = inLayout(figures, 'regions');
  if (!shuffles) losses.push(loss('lostDealing', at));
  else if (plan.regions.some(({ numbering, numbers }) => numbering !== 'order' && numbers.length > 0)) {
    losses.push(loss('lostNumbering', at));
  }
  const constrainsLand = pools.some(({ further, noRedOn }) => Object.keys(further).length + noRedOn.length > 0);
  const constrainsHarbors =
    plan.randomHarborEdges.length > 0 && plan.regions.some(({ further }) => further.harborsAway);
  if (shuffles && (constrainsLand || constrainsHarbors)) losses.push(loss('lostConstraints', at));
}

/** What lies face down is laid open, and takes its number from its region's pile. */
function chitsAlong(path: readonly string[], ruleset: Ruleset, deal: Deal, losses: Finding[]): number[] {
  const piles = new Map(
    Object.entries(deal.numberPiles).map(([region, pile]) => [region as string | undefined, [...pile]]),
  );
  const chits = path.map((hex) => {
    const { number, region, faceDown } = deal.hexes[hex];
    return number ?? (faceDown ? piles.get(region)?.shift() : undefined) ?? IDLE_CHIT;
  });
  const at = inLayout(ruleset.figures, 'hexes');
  const hidden = Object.values(deal.hexes).filter((hex) => hex.faceDown || hex.numberFaceDown).length;
  if (hidden > 0) losses.push(loss('lostFaceDown', at, { count: hidden }));
  const idle = chits.filter((chit) => chit === IDLE_CHIT).length;
  if (idle > 0) losses.push(loss('lostIdleLand', at, { count: idle }));
  return chits;
}

export function exportLand(ruleset: Ruleset, deal: Deal, losses: Finding[]): ExportedLand {
  const { plan, grid, figures } = ruleset;
  const terrains = terrainsOf(ruleset, deal, losses);
  const pools = plan.regions.filter(({ openHexes }) => openHexes.length > 0);
  const isShuffleable = canShuffle(ruleset, deal, pools);
  noteDealing(ruleset, pools, isShuffleable, losses);
  const shuffles = isShuffleable && pools.length + plan.randomHarborEdges.length > 0;

  const along = new Set([...(shuffles && pools[0] ? pathOf(ruleset, deal, pools[0]) : []), ...terrains.keys()]);
  const land = [...along].filter((hex) => terrains.get(hex) !== 'sea');
  const desertsMove = shuffles && pools.some((pool) => pool.terrains.some((terrain) => !plan.takesNumber[terrain]));
  const path = desertsMove ? land : withRobberFirst(land, terrains, deal.robber);
  const firstDesert = path.find((hex) => terrains.get(hex) === 'desert') ?? null;
  const robberKeepsItsPlace = desertsMove ? figures.layout.robber === undefined : firstDesert === deal.robber;
  if (!robberKeepsItsPlace && ruleset.settings.robber)
    losses.push(loss('lostRobberStart', inLayout(figures, 'robber')));

  const indexes = new Map(path.map((hex, index) => [hex, index]));
  const cellOf = (hex: string, terrain: CellTerrain): Cell => {
    const id = grid.idOf('hex', hex);
    const isFixed = terrain !== 'sea' && plan.terrain[id] !== NONE;
    return { terrain, index: indexes.get(hex), pinned: shuffles ? isFixed : plan.specs[id].tags?.includes(PIN_TAG) };
  };
  const takers = path.filter((hex) => terrains.get(hex) !== 'desert');
  return {
    cells: new Map([...terrains].map(([hex, terrain]) => [hex, cellOf(hex, terrain)])),
    chits: chitsAlong(takers, ruleset, deal, losses),
    shuffles,
  };
}
