/** Why a game met the turn limit. */
import { NONE } from '../board/grid.ts';
import { CITY, LAND, ROAD, SETTLEMENT, SHIP, UNEXPLORED, WATER } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import { placedCount, stockOf } from '../rules/base/pieces.ts';
import { refuseSite } from '../rules/base/sites.ts';
import type { Race } from './race.ts';
import type { StallCause } from './report-types.ts';

/** Errs towards yes: roads and ships count as one stock, and overlays forbid nothing. */
function hasSiteInReach(table: Table, seat: number): boolean {
  const { cornerEdges, cornerNeighbors, names } = table.grid;
  const [roads, ships] = [stockOf(table, seat, ROAD), stockOf(table, seat, SHIP)];
  const passable = (roads > 0 ? LAND | UNEXPLORED : 0) | (ships > 0 ? WATER | UNEXPLORED : 0);
  const slotsAt = (corner: number): number[] =>
    [corner * 3, corner * 3 + 1, corner * 3 + 2].filter((slot) => cornerEdges[slot] !== NONE);
  let frontier = [...names.corner.keys()].filter(
    (corner) =>
      table.cornerOwner[corner] === seat || slotsAt(corner).some((slot) => table.edgeOwner[cornerEdges[slot]] === seat),
  );
  const seen = new Set(frontier);
  for (let steps = 0; steps <= roads + ships && frontier.length > 0; steps++) {
    if (frontier.some((corner) => refuseSite(table, corner) === null)) return true;
    frontier = frontier
      .filter((corner) => table.occupant[corner] === NONE || table.occupant[corner] === seat)
      .flatMap(slotsAt)
      .filter((slot) => table.edgeOwner[cornerEdges[slot]] === NONE && table.edgeTraits[cornerEdges[slot]] & passable)
      .map((slot) => cornerNeighbors[slot])
      .filter((corner) => !seen.has(corner) && seen.add(corner));
  }
  return false;
}

function canBuildForPoints(table: Table, seat: number): boolean {
  if (placedCount(table, seat, SETTLEMENT) > 0 && stockOf(table, seat, CITY) > 0) return true;
  return stockOf(table, seat, SETTLEMENT) > 0 && hasSiteInReach(table, seat);
}

export function stallCauseOf(table: Table, race: Race): StallCause {
  const { settings, adjust } = table.rules;
  race.look(table);
  const top = Math.max(...race.scores);
  if (adjust.won && top >= settings.victoryPoints) return 'winRefused';
  if (race.scoredLate) return 'stillScoring';
  if (!race.earnedLate(table)) return 'noIncome';
  if (race.scores.some((_, seat) => canBuildForPoints(table, seat))) return 'noProgress';
  return stockOf(table, race.scores.indexOf(top), SETTLEMENT) > 0 ? 'noSites' : 'piecesSpent';
}
