/** City improvements, and the metropolises that they win. */

import { TRACKS } from '../../../scenario-schema/format/names.ts';
import { NONE } from '../../board/grid.ts';
import { type Asker, question } from '../../core/choices.ts';
import { CITY, RESOURCE_COUNT, TRACK_COUNT } from '../../core/ids.ts';
import { addInOrder } from '../../core/lists.ts';
import type { TurnMove } from '../../core/modules.ts';
import { IMPROVE, moveOf, targetOf } from '../../core/moves.ts';
import type { Refusal } from '../../core/reasons.ts';
import type { Table } from '../../core/table.ts';
import { held, payCards } from '../base/bank.ts';
import { placedCount, refreshRates } from '../base/pieces.ts';
import { ABILITY_LEVEL, METROPOLIS_LEVEL, TOP_LEVEL } from '../fixed-figures.ts';

export const SCIENCE: number = TRACKS.indexOf('science');
export const TRADE: number = TRACKS.indexOf('trade');
export const POLITICS: number = TRACKS.indexOf('politics');

export function commodityFor(track: number): number {
  return RESOURCE_COUNT + track;
}

/** 0 in a game without improvements. */
export function levelOf(table: Table, seat: number, track: number): number {
  return table.levels[seat * TRACK_COUNT + track] ?? 0;
}

export function hasAbility(table: Table, seat: number, track: number): boolean {
  return levelOf(table, seat, track) >= ABILITY_LEVEL;
}

export function metropolisHolder(table: Table, track: number): number {
  return table.metropolis[track] === NONE ? NONE : table.cornerOwner[table.metropolis[track]];
}

function hasMetropolis(table: Table, corner: number): boolean {
  for (let track = 0; track < TRACK_COUNT; track++) if (table.metropolis[track] === corner) return true;
  return false;
}

/** The seat's cities that have no metropolis, in board order. */
export function plainCitiesOf(table: Table, seat: number): number[] {
  const cities: number[] = [];
  for (let index = seat * table.rules.sizes.buildings, end = index + table.buildingCount[seat]; index < end; index++) {
    const corner = table.buildings[index];
    if (table.cornerPiece[corner] === CITY && !hasMetropolis(table, corner)) addInOrder(cities, corner);
  }
  return cities;
}

/** `a`: the track. */
export const PLACE_METROPOLIS: Asker = question({
  name: 'metropolis',
  type: 'corner',
  candidates: (table, { seat }) => plainCitiesOf(table, seat),
  answer(table, { seat, a: track }, corner): void {
    const from = metropolisHolder(table, track);
    table.metropolis[track] = corner;
    table.log?.push({
      type: 'metropolisBuilt',
      seat,
      track: TRACKS[track],
      at: table.grid.names.corner[corner],
      from: from === NONE ? null : from,
    });
  },
});

/** Whether the seat would win the track's metropolis at this level. */
export function winsMetropolis(table: Table, seat: number, track: number, level: number): boolean {
  const holder = metropolisHolder(table, track);
  return level >= METROPOLIS_LEVEL && (holder === NONE || (holder !== seat && levelOf(table, holder, track) < level));
}

/** In the track's commodity. An unused Crane takes one off. */
export function improvementCost(table: Table, seat: number, track: number): number {
  return levelOf(table, seat, track) + 1 - Math.min(1, table.cranes);
}

/** Everything but the price. */
export function refuseImprovement(table: Table, seat: number, track: number): Refusal {
  const next = levelOf(table, seat, track) + 1;
  if (next > TOP_LEVEL) return 'fullyImproved';
  if (placedCount(table, seat, CITY) === 0) return 'needsCity';
  if (next >= METROPOLIS_LEVEL && metropolisHolder(table, track) !== seat && plainCitiesOf(table, seat).length === 0)
    return 'needsFreeCity';
  return table.rules.forbid.improve?.(table, seat, track) ?? null;
}

function canAfford(table: Table, seat: number, track: number): boolean {
  return held(table, seat, commodityFor(track)) >= improvementCost(table, seat, track);
}

export const BUY_IMPROVEMENT: TurnMove = {
  type: IMPROVE,
  phase: 'main',
  inSpecialBuilding: true,
  list(table, seat, moves): void {
    for (let track = 0; track < TRACK_COUNT; track++) {
      if (canAfford(table, seat, track) && refuseImprovement(table, seat, track) === null)
        moves.push(moveOf(IMPROVE, track));
    }
  },
  refuse: (table, seat, move) =>
    refuseImprovement(table, seat, targetOf(move)) ?? (canAfford(table, seat, targetOf(move)) ? null : 'cannotPay'),
  play(table, seat, move): void {
    const track = targetOf(move);
    payCards(table, seat, commodityFor(track), improvementCost(table, seat, track));
    table.cranes = Math.max(0, table.cranes - 1);
    const level = ++table.levels[seat * TRACK_COUNT + track];
    refreshRates(table, seat);
    table.log?.push({ type: 'improved', seat, track: TRACKS[track], level });
    table.rules.on.improved?.(table, seat, track);
    if (winsMetropolis(table, seat, track, level)) PLACE_METROPOLIS.ask(table, seat, track);
  },
};
