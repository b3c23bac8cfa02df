/** The barbarians' approach, and their attack. */
import { NONE } from '../../board/grid.ts';
import { type Asker, question } from '../../core/choices.ts';
import { ALL_SEEING, CITY } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';
import { type Step, step } from '../../core/tasks.ts';
import { placedCount } from '../base/pieces.ts';
import { reduceBuilding } from '../base/removing.ts';
import { plainCitiesOf } from './improvements.ts';
import { ACTIVE, announceChange, isActive, knightsOf, ownerOf } from './knights.ts';
import { DRAW_ANY } from './progress/decks.ts';

export function barbarianStrength(table: Table): number {
  let cities = 0;
  for (let seat = 0; seat < table.seats; seat++) cities += placedCount(table, seat, CITY);
  return cities;
}

/** What the knight adds against the barbarians, or would add if it had this much active strength. */
export function defenseOfKnight(
  table: Table,
  knight: number,
  viewer: number,
  standard: number = isActive(table, knight) ? table.knightStrength[knight] : 0,
): number {
  const adjusted = table.rules.adjust.defense?.(
    table,
    viewer,
    standard,
    ownerOf(table, knight),
    knight,
    table.knightCorner[knight],
  );
  return Math.max(0, adjusted ?? standard);
}

export function defenseOf(table: Table, seat: number, viewer: number): number {
  const each = table.rules.sizes.knights;
  let defense = 0;
  for (let knight = seat * each; knight < (seat + 1) * each; knight++)
    if (table.knightCorner[knight] !== NONE) defense += defenseOfKnight(table, knight, viewer);
  return defense;
}

export const PILLAGE: Asker = question({
  name: 'pillage',
  type: 'corner',
  candidates: (table, { seat }) => plainCitiesOf(table, seat),
  answer: (table, _asking, corner) => reduceBuilding(table, corner),
});

/** All knights stand down at once, and only then do the overlays hear of each. */
export const STAND_DOWN: Step = step('standDown', (table) => {
  const { adjust, on } = table.rules;
  const tired = knightsOf(table, NONE).filter(
    (knight) =>
      isActive(table, knight) &&
      (adjust.standsDown?.(table, ALL_SEEING, true, ownerOf(table, knight), knight, table.knightCorner[knight]) ??
        true),
  );
  for (const knight of tired) table.knightState[knight] &= ~ACTIVE;
  on.barbariansAttacked?.(table, table.turn);
  for (const knight of tired.toReversed()) announceChange(table, knight, 'deactivated');
});

function attack(table: Table): void {
  const seats = table.seatsFrom(table.turn);
  const defenses = new Map(seats.map((seat) => [seat, defenseOf(table, seat, ALL_SEEING)]));
  const thoseWith = (among: readonly number[], pick: (...values: number[]) => number): number[] => {
    const value = pick(...among.map((seat) => defenses.get(seat) as number));
    return among.filter((seat) => defenses.get(seat) === value);
  };
  const strength = barbarianStrength(table);
  const defense = [...defenses.values()].reduce((sum, each) => sum + each, 0);
  table.barbarians = 0;
  table.attacks += 1;
  table.banditsWait = false;
  table.log?.push({ type: 'barbariansAttacked', strength, defense });
  table.push(STAND_DOWN, table.turn);
  if (defense < strength) {
    const atRisk = seats.filter((seat) => plainCitiesOf(table, seat).length > 0);
    for (const seat of thoseWith(atRisk, Math.min).toReversed()) PILLAGE.ask(table, seat);
    return;
  }
  const best = defense === 0 ? [] : thoseWith(seats, Math.max);
  if (best.length === 1) {
    table.defenderPoints[best[0]] += 1;
    table.log?.push({ type: 'defenderNamed', seat: best[0] });
  } else {
    for (const seat of best.toReversed()) DRAW_ANY.ask(table, seat);
  }
}

export function advanceBarbarians(table: Table): void {
  const stepsLeft = table.rules.settings.citiesAndKnights.barbarianSteps - ++table.barbarians;
  if (stepsLeft > 0) table.log?.push({ type: 'barbariansAdvanced', stepsLeft });
  else attack(table);
}
