/** Points, and winning. */

import {
  ALL_SEEING,
  CITY,
  LARGEST_ARMY,
  LONGEST_ROUTE,
  SETTLEMENT,
  SPECIAL_BUILDING,
  VICTORY_POINT,
} from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';
import { CITY_POINTS, SETTLEMENT_POINTS } from '../fixed-figures.ts';
import { cardsHeld } from './cards.ts';
import { placedCount } from './pieces.ts';

/** Whether the viewer may know what the seat keeps to itself. */
export function isPrivy(viewer: number, seat: number): boolean {
  return viewer === seat || viewer === ALL_SEEING;
}

/** What the building on a corner is worth. */
export function buildingPointsOf(table: Table, corner: number, viewer: number): number {
  const piece = table.cornerPiece[corner];
  const standard = piece === CITY ? CITY_POINTS : SETTLEMENT_POINTS;
  return (
    table.rules.adjust.buildingPoints?.(table, viewer, standard, table.cornerOwner[corner], corner, piece) ?? standard
  );
}

function pointsForBuildings(table: Table, seat: number, viewer: number): number {
  if (table.rules.adjust.buildingPoints === undefined) {
    return placedCount(table, seat, SETTLEMENT) * SETTLEMENT_POINTS + placedCount(table, seat, CITY) * CITY_POINTS;
  }
  let points = 0;
  for (let index = seat * table.rules.sizes.buildings, end = index + table.buildingCount[seat]; index < end; index++) {
    points += buildingPointsOf(table, table.buildings[index], viewer);
  }
  return points;
}

/** The seat's points, as far as the viewer knows them. */
export function pointsOf(table: Table, seat: number, viewer: number): number {
  const { settings, adjust, extension } = table.rules;
  let points = pointsForBuildings(table, seat, viewer);
  if (extension !== undefined) points += extension.points(table, seat);
  if (table.holder[LONGEST_ROUTE] === seat) points += settings.longestRoute.points;
  if (table.holder[LARGEST_ARMY] === seat) points += settings.largestArmy.points;
  if (isPrivy(viewer, seat)) points += cardsHeld(table, seat, VICTORY_POINT);
  return adjust.points === undefined ? points : adjust.points(table, viewer, points, seat);
}

/** Ends the game with these seats first, and the others behind them by points. */
export function finish(table: Table, leaders: readonly number[]): void {
  const others = table
    .seatsFrom(0)
    .filter((seat) => !leaders.includes(seat))
    .sort((a, b) => pointsOf(table, b, ALL_SEEING) - pointsOf(table, a, ALL_SEEING));
  table.end({ kind: 'finished', winner: leaders[0] ?? null, ranking: [...new Set(leaders), ...others] });
}

/** Only the player in play can win, and neither during founding nor in a special building phase. */
export function checkVictory(table: Table): void {
  if (table.outcome !== null || table.turnNumber === 0 || table.phase === SPECIAL_BUILDING) return;
  const { settings, adjust } = table.rules;
  const enough = pointsOf(table, table.turn, ALL_SEEING) >= settings.victoryPoints;
  if (adjust.won === undefined ? enough : adjust.won(table, ALL_SEEING, enough, table.turn))
    finish(table, [table.turn]);
}
