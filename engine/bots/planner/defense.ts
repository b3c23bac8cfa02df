/** What knights are worth by the standard rules. */

import { LARGEST_NUMBER } from '../../../scenario-schema/language/types.ts';
import { NONE } from '../../board/grid.ts';
import { CITY, LAND, SETTLEMENT, TRACK_COUNT, VIA_PURCHASE } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';
import { placedCount } from '../../rules/base/pieces.ts';
import { barbarianStrength, defenseOf } from '../../rules/cities-and-knights/barbarians.ts';
import { ownerOf } from '../../rules/cities-and-knights/knights.ts';
import { POINT } from './economy.ts';

const STRENGTH_WORTH = 14;
/** What a knight costs its owner by standing where a settlement could. */
const SITE_WORTH = 25;
const CITY_WORTH = 2.4 * POINT;

function isInTheWay(table: Table, knight: number): boolean {
  const corner = table.knightCorner[knight];
  return (
    table.crowding[corner] === 0 &&
    (table.cornerTraits[corner] & LAND) !== 0 &&
    !table.rules.forbid.build?.(table, ownerOf(table, knight), SETTLEMENT, corner, NONE, VIA_PURCHASE)
  );
}

export function armyWorth(table: Table, seat: number): number {
  const each = table.rules.sizes.knights;
  let worth = 0;
  for (let knight = seat * each; knight < (seat + 1) * each; knight++) {
    if (table.knightCorner[knight] === NONE) continue;
    worth += STRENGTH_WORTH * table.knightStrength[knight] - (isInTheWay(table, knight) ? SITE_WORTH : 0);
  }
  return worth;
}

function hasCityAtRisk(table: Table, seat: number): boolean {
  let cities = placedCount(table, seat, CITY);
  for (let track = 0; track < TRACK_COUNT; track++) {
    const corner = table.metropolis[track];
    if (corner !== NONE && table.cornerOwner[corner] === seat) cities -= 1;
  }
  return cities > 0;
}

/** Rivals arm too, so a narrow lead over the weakest is not safety. */
function oddsOfBeingLowest(own: number, weakest: number): number {
  if (own === 0) return 1;
  if (own <= weakest) return 0.7;
  return own === weakest + 1 ? 0.2 : 0.05;
}

/** How a seat and its rivals stand against the next attack. */
export class Garrison {
  private readonly own: number;
  private readonly atRisk: boolean;
  /** Of the rivals: the least defense among those with a city to lose, and the most. */
  private weakest = LARGEST_NUMBER;
  private strongest = 0;
  /** The rivals' defense, less the barbarians' strength. */
  private margin: number;
  private readonly stepsLeft: number;

  constructor(table: Table, seat: number) {
    this.own = defenseOf(table, seat, seat);
    this.atRisk = hasCityAtRisk(table, seat);
    this.margin = 0 - barbarianStrength(table);
    this.stepsLeft = table.rules.settings.citiesAndKnights.barbarianSteps - table.barbarians;
    for (let rival = 0; rival < table.seats; rival++) {
      if (rival === seat) continue;
      const defense = defenseOf(table, rival, seat);
      if (defense < this.weakest && hasCityAtRisk(table, rival)) this.weakest = defense;
      this.strongest = Math.max(this.strongest, defense);
      this.margin += defense;
    }
  }

  /** What the seat's defense, with `more` added, is worth. The nearer the attack, the more. */
  worthWith(more: number): number {
    const { strongest, stepsLeft } = this;
    const own = this.own + more;
    const margin = this.margin + own;
    const lossOdds = margin >= 0 ? 0.15 : margin >= -2 ? 0.7 : 0.9;
    const lowestOdds = this.atRisk ? oddsOfBeingLowest(own, this.weakest) : 0;
    const reward = own === 0 ? 0 : own > strongest + 1 ? 1 : own > strongest ? 0.8 : own === strongest ? 0.35 : 0;
    const urgency = stepsLeft <= 2 ? 1 : stepsLeft <= 4 ? 0.8 : 0.45;
    return urgency * ((1 - lossOdds) * reward * POINT - lossOdds * lowestOdds * CITY_WORTH + 4 * own);
  }
}
