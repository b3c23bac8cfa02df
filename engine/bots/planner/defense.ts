/** What knights are worth: against the barbarians, and where hints want them. */

import { type Point, pointOf } from '../../../scenario-schema/geometry/points.ts';
import type { Grid } from '../../board/grid.ts';
import { NONE } from '../../board/grid.ts';
import { LAND, SETTLEMENT, VIA_PURCHASE } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';
import { barbarianStrength, defenseOf } from '../../rules/cities-and-knights/barbarians.ts';
import { plainCitiesOf } from '../../rules/cities-and-knights/improvements.ts';
import { isActive, knightsOf, ownerOf } from '../../rules/cities-and-knights/knights.ts';
import { POINT } from './economy.ts';

const STRENGTH_WORTH = 14;
/** What a knight costs its owner by standing where a settlement could. */
const SITE_WORTH = 25;
const CITY_WORTH = 2.4 * POINT;
/** How much of a hint's pull is left one edge further away, and how much an inactive knight feels where an active one is wanted. */
const PULL_PER_EDGE = 0.75;
const INACTIVE_SHARE = 0.6;

function isInTheWay(table: Table, knight: number): boolean {
  const corner = table.knightCorner[knight];
  return (
    table.crowding[corner] === 0 &&
    (table.cornerTraits[corner] & LAND) !== 0 &&
    !table.rules.forbid.build?.(table, ownerOf(table, knight), SETTLEMENT, corner, NONE, VIA_PURCHASE)
  );
}

export function armyWorth(table: Table, seat: number): number {
  return table.rules.sizes.knightly
    ? knightsOf(table, seat).reduce(
        (sum, knight) =>
          sum + STRENGTH_WORTH * table.knightStrength[knight] - (isInTheWay(table, knight) ? SITE_WORTH : 0),
        0,
      )
    : 0;
}

/** Rivals arm too, so a narrow lead over the weakest is not safety. */
function oddsOfBeingLowest(own: number, weakest: number): number {
  if (own === 0) return 1;
  if (own <= weakest) return 0.7;
  return own === weakest + 1 ? 0.2 : 0.05;
}

/** What the seat's defense, with `more` added, is worth at the next attack. The nearer that is, the more. */
export function garrisonWorth(table: Table, seat: number, more: number): number {
  const own = defenseOf(table, seat, seat) + more;
  const rivals = table.seatsFrom(seat).slice(1);
  const defenses = rivals.map((rival) => defenseOf(table, rival, seat));
  const weakest = Math.min(...defenses.filter((_, index) => plainCitiesOf(table, rivals[index]).length > 0));
  const strongest = Math.max(...defenses);
  const margin = defenses.reduce((sum, each) => sum + each, own) - barbarianStrength(table);
  const stepsLeft = table.rules.settings.citiesAndKnights.barbarianSteps - table.barbarians;

  const lossOdds = margin >= 0 ? 0.15 : margin >= -2 ? 0.7 : 0.9;
  const lowestOdds = plainCitiesOf(table, seat).length === 0 ? 0 : oddsOfBeingLowest(own, weakest);
  const reward = own === 0 ? 0 : own > strongest + 1 ? 1 : own > strongest ? 0.8 : own === strongest ? 0.35 : 0;
  const urgency = stepsLeft <= 2 ? 1 : stepsLeft <= 4 ? 0.8 : 0.45;
  return urgency * ((1 - lossOdds) * reward * POINT - lossOdds * lowestOdds * CITY_WORTH + 4 * own);
}

const cornerPoints = new WeakMap<Grid, Point[]>();

function edgesApart(grid: Grid, from: number, to: number): number {
  const points = cornerPoints.get(grid) ?? grid.names.corner.map(pointOf);
  cornerPoints.set(grid, points);
  return Math.round(1.15 * Math.hypot(points[from].x - points[to].x, points[from].y - points[to].y));
}

/** Each knight is pulled by the hinted corner that pulls it hardest. */
export function knightLureWorth(table: Table, seat: number): number {
  const knights = knightsOf(table, seat);
  const pulls = knights.map(() => 0);
  for (const hint of table.rules.overlays.hints) {
    if (knights.length === 0 || hint.for !== 'knight' || !hint.holds(table, seat)) continue;
    for (const corner of hint.corners(table, seat)) {
      const worth = hint.worth(table, seat, corner);
      for (const [index, knight] of knights.entries()) {
        const share = hint.active && !isActive(table, knight) ? INACTIVE_SHARE : 1;
        pulls[index] = Math.max(
          pulls[index],
          worth * share * PULL_PER_EDGE ** edgesApart(table.grid, table.knightCorner[knight], corner),
        );
      }
    }
  }
  return pulls.reduce((sum, pull) => sum + pull, 0);
}
