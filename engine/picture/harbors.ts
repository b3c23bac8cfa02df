/** Which way each harbor faces, and what it charges. */

import { DEFAULT_SETTINGS } from '../../scenario-schema/format/default-settings.ts';
import type { Harbor } from '../../scenario-schema/format/names.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { hexesAt } from '../../scenario-schema/geometry/neighbors.ts';
import type { Point } from '../../scenario-schema/geometry/points.ts';
import type { BoardView } from '../game/view-types.ts';
import type { HarborRates } from './art/counters.ts';
import { angleBetween, centerOf, stepFrom } from './plane.ts';

export interface Mooring {
  readonly edge: string;
  readonly harbor: Harbor | 'random';
  /** The hex, on the board or off it, where the sign stands. */
  readonly hex: string;
  /** From the edge towards that hex. */
  readonly angle: number;
  readonly sign: Point;
}

export function mooringsOf(view: BoardView, land: ReadonlySet<string>): Mooring[] {
  const firmness = (hex: string): number => (land.has(hex) ? 2 : view.hexes[hex]?.faceDown ? 1 : 0);
  return Object.entries(view.harbors).map(([edge, harbor]) => {
    const [hex] = hexesAt(edge).sort((a, b) => firmness(a) - firmness(b));
    const middle = centerOf(edge);
    const angle = angleBetween(middle, centerOf(hex));
    return { edge, harbor, hex, angle, sign: stepFrom(middle, angle, 72) };
  });
}

/** The rates that the file states as plain numbers. An expression has no value until the table is set. */
export function statedRates(scenario: Scenario | undefined): HarborRates {
  const sources = [scenario, ...(scenario?.overlays ?? [])];
  const rateOf = (kind: keyof HarborRates): number | undefined => {
    const stated = sources.map((source) => source?.settings?.tradeRates?.[kind]).find((rate) => rate !== undefined);
    return typeof stated === 'string' ? undefined : (stated ?? DEFAULT_SETTINGS.tradeRates[kind]);
  };
  return { generic: rateOf('generic'), special: rateOf('special') };
}
