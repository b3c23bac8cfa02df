/** Reads points without leaving a trace on the game, and says where they came from. */
import { sumOf } from '../../scenario-schema/sum.ts';
import { ALL_SEEING, CITY, LARGEST_ARMY, LONGEST_ROUTE, SETTLEMENT, VICTORY_POINT } from '../core/ids.ts';
import { looking } from '../core/looking.ts';
import type { Hooks, Ruleset } from '../core/ruleset.ts';
import type { Table } from '../core/table.ts';
import { hooksOf } from '../overlay/hooks.ts';
import { cardsHeld } from '../rules/base/cards.ts';
import { placedCount } from '../rules/base/pieces.ts';
import { pointsOf } from '../rules/base/scoring.ts';
import { metropolisHolder } from '../rules/cities-and-knights/improvements.ts';
import { shownCardsOf } from '../rules/cities-and-knights/progress/decks.ts';
import { CITY_POINTS, METROPOLIS_POINTS, SETTLEMENT_POINTS } from '../rules/fixed-figures.ts';
import { oncePerRuleset } from './once.ts';
import { type PointSource, STANDARD_POINT_SOURCES, type StandardPointSource } from './report-types.ts';

function fillScores(table: Table, scores: number[]): void {
  for (let seat = 0; seat < table.seats; seat++) scores[seat] = pointsOf(table, seat, ALL_SEEING);
}

/** Every seat's points, hidden ones included. */
export function readScores(table: Table, scores: number[]): void {
  const { adjust } = table.rules;
  if (adjust.points || adjust.buildingPoints) looking(table, () => fillScores(table, scores));
  else fillScores(table, scores);
}

function standardPoints(table: Table, seat: number): Record<StandardPointSource, number> {
  const { settings, sizes } = table.rules;
  let metropolises = 0;
  for (let track = 0; track < table.metropolis.length; track++)
    if (metropolisHolder(table, track) === seat) metropolises += 1;
  return {
    settlements: placedCount(table, seat, SETTLEMENT) * SETTLEMENT_POINTS,
    cities: placedCount(table, seat, CITY) * CITY_POINTS,
    longestRoute: table.holder[LONGEST_ROUTE] === seat ? settings.longestRoute.points : 0,
    largestArmy: table.holder[LARGEST_ARMY] === seat ? settings.largestArmy.points : 0,
    cards: cardsHeld(table, seat, VICTORY_POINT) + (sizes.knightly ? shownCardsOf(table, seat).length : 0),
    metropolises: metropolises * METROPOLIS_POINTS,
    defender: sizes.knightly ? table.defenderPoints[seat] : 0,
    merchant: Number(table.merchantOwner === seat),
  };
}

function scoringRules({ overlays }: Ruleset): Ruleset['overlays']['rules'] {
  return overlays.rules.filter(
    ({ checked }) => checked.shape === 'adjust' && ['points', 'buildingPoints'].includes(checked.trigger),
  );
}

export function pointSourcesOf(ruleset: Ruleset): PointSource[] {
  return [
    ...STANDARD_POINT_SOURCES.map((source) => ({ source })),
    ...scoringRules(ruleset).map(({ key }) => ({ source: 'rule' as const, rule: key })),
  ];
}

/** Each scoring rule's hooks, as if it were the only one. */
const scoringSteps = oncePerRuleset((ruleset) =>
  scoringRules(ruleset).map((rule) => hooksOf([rule], ruleset.overlays.vocabulary).adjust),
);

/** Adds to `parts` the change that each rule makes, to each building and then to the total. */
function creditRules(table: Table, seat: number, parts: number[]): void {
  const passThrough = (standard: number, apply: (step: Hooks['adjust'], value: number) => number | undefined): void => {
    let value = standard;
    for (const [index, step] of scoringSteps(table.rules).entries()) {
      const adjusted = apply(step, value) ?? value;
      parts[STANDARD_POINT_SOURCES.length + index] += adjusted - value;
      value = adjusted;
    }
  };
  for (let corner = 0; corner < table.grid.cornerCount; corner++) {
    if (table.cornerOwner[corner] !== seat) continue;
    const piece = table.cornerPiece[corner];
    passThrough(piece === CITY ? CITY_POINTS : SETTLEMENT_POINTS, (step, value) =>
      step.buildingPoints?.(table, ALL_SEEING, value, seat, corner, piece),
    );
  }
  passThrough(sumOf(parts), (step, value) => step.points?.(table, ALL_SEEING, value, seat));
}

/** A seat's points, in the order of `pointSourcesOf`. */
export function splitPoints(table: Table, seat: number): number[] {
  const standard = standardPoints(table, seat);
  const steps = scoringSteps(table.rules);
  const parts = [...STANDARD_POINT_SOURCES.map((source) => standard[source]), ...steps.map(() => 0)];
  if (steps.length > 0) looking(table, () => creditRules(table, seat, parts));
  return parts;
}
