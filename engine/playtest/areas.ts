/** The parts of a layout that a report speaks of: its islands, regions and tags. */

import { labelHexes } from '../../scenario-schema/geometry/labels.ts';
import { type Point, pointOf } from '../../scenario-schema/geometry/points.ts';
import { sumOf } from '../../scenario-schema/sum.ts';
import { NONE } from '../board/grid.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { oncePerRuleset } from './once.ts';
import type { AreaName, Compass } from './report-types.ts';

export interface Area {
  readonly name: AreaName;
  /** Those that some deal makes land, in board order. */
  readonly hexes: readonly number[];
}

const CLOCKWISE_FROM_EAST: readonly Compass[] = ['E', 'SE', 'S', 'SW', 'W', 'NW', 'N', 'NE'];
/** Nearer to the board's middle than this many sides of a hex, an island lies in no direction. */
const LEAST_OFFSET = 2;

function possibleLand({ plan, terrains, grid }: Ruleset): number[] {
  const dealsLand = plan.regions.map((region) => region.terrains.some((terrain) => terrains[terrain].roads));
  return [...grid.names.hex.keys()].filter((hex) =>
    plan.terrain[hex] === NONE ? dealsLand[plan.regionOf[hex]] : terrains[plan.terrain[hex]].roads,
  );
}

function middleOf(hexes: readonly string[]): Point {
  const points = hexes.map(pointOf);
  return { x: sumOf(points.map(({ x }) => x)) / points.length, y: sumOf(points.map(({ y }) => y)) / points.length };
}

function directionFrom(from: Point, to: Point): Compass | undefined {
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (Math.hypot(x, y) < LEAST_OFFSET) return undefined;
  return CLOCKWISE_FROM_EAST.at(Math.round((4 * Math.atan2(y, x)) / Math.PI));
}

function namedIslands({ grid }: Ruleset, islands: readonly number[][]): Area[] {
  const names = grid.names.hex;
  const labels = [...labelHexes(names).values()];
  const middle = middleOf(names);
  const directions = islands.map((hexes) => directionFrom(middle, middleOf(hexes.map((hex) => names[hex]))));
  return islands.map((hexes, index) => {
    const direction = directions[index];
    const alone = direction !== undefined && directions.indexOf(direction) === directions.lastIndexOf(direction);
    return { name: alone ? { by: 'compass', direction } : { by: 'label', label: labels[hexes[0]] }, hexes };
  });
}

function findAreas(ruleset: Ruleset): Area[] {
  const { catalog, figures } = ruleset;
  const land = possibleLand(ruleset);
  const isTitled = (id: string): number => Number(figures.layout.regions?.[id]?.title !== undefined);
  const marked = [...catalog.names.lists.area.entries()]
    .sort(([, a], [, b]) => isTitled(b) - isTitled(a))
    .map(([area, id]): Area => ({ name: { by: 'id', id }, hexes: land.filter((hex) => catalog.inArea[area][hex]) }));
  // The first name for a set of hexes stands. All of the land, or none, is no part of it.
  const known = new Set(['', land.join()]);
  const islands = ruleset.grid.islandsAmong(land).map((island) => island.sort((a, b) => a - b));
  return [...marked, ...namedIslands(ruleset, islands)].filter(
    ({ hexes }) => !known.has(hexes.join()) && known.add(hexes.join()),
  );
}

export const areasOf: (ruleset: Ruleset) => readonly Area[] = oncePerRuleset(findAreas);
