/** Regions and tags, as the areas that rules name. */
import type { HexView } from '../game/view-types.ts';
import { CREAM, INK, RED } from './art/palette.ts';
import { centerOf, hexPath } from './plane.ts';
import { filled, group, line, outlined, type Shape } from './shape.ts';
import type { Stage } from './stage.ts';

export function isIn(hex: Pick<HexView, 'region' | 'tags'> | undefined, area: string | undefined): boolean {
  return area !== undefined && (hex?.region === area || hex?.tags?.includes(area) === true);
}

function pennantArt(): Shape {
  const pole = 'M42 22V-40';
  return group([
    filled(hexPath(84), CREAM, { fillOpacity: 0.2, stroke: RED, strokeWidth: 9 }),
    line(pole, CREAM, 11),
    outlined('M42-40L80-24L42-8z', RED, CREAM, 3.5),
    line(pole, INK, 5),
  ]);
}

export function pennantLayer({ view, stamps }: Stage, hexes: readonly string[]): Shape[] {
  return hexes.filter((hex) => view.hexes[hex]).map((hex) => stamps.stamp('pennant', pennantArt, hex, centerOf(hex)));
}
