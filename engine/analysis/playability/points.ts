/** The most points that one player could hold. */
import { TRACKS } from '../../../scenario-schema/format/names.ts';
import type { Finding } from '../../../scenario-schema/problems/finding.ts';
import { CITY, LAND, ROAD, SETTLEMENT, SHIP } from '../../core/ids.ts';
import { entriesOf } from '../../overlay/graph.ts';
import { CITY_POINTS, METROPOLIS_POINTS, SETTLEMENT_POINTS } from '../../rules/fixed-figures.ts';
import { mostThatFit } from '../../setup/founding-room.ts';
import type { Survey } from './survey.ts';

/** The merchant, the Printer and the Constitution. */
const KNIGHTLY_SINGLE_POINTS = 3;

/** As many as the boxes have cards for. The game sets no limit, but a target that needs more is not meant. */
function defenderPoints({ rules: { sizes, players } }: Survey): number {
  return sizes.knights === 0 ? 0 : players > 4 ? 8 : 6;
}

function buildingsOnOffer({ rules, powers, prospects, reach }: Survey): { cities: number; settlements: number } {
  const { grid, pieceLimits, settings, players } = rules;
  const rounds = settings.founding.rounds.length;
  const settlements = pieceLimits[SETTLEMENT] + (powers.has('reduce') ? rounds : 0);
  const ofOthers = powers.has('reduce', 'removePiece', 'sink') ? 0 : rounds * (players - 1);
  const sites = [...grid.names.corner.keys()].filter(
    (corner) => reach.has(corner) && entriesOf(grid.cornerHexes, corner, 3).some((hex) => prospects.traits[hex] & LAND),
  );
  const fitting = mostThatFit(grid, new Set(sites), settlements + pieceLimits[CITY] + ofOthers);
  // That the founders themselves do not fit is a problem of its own.
  const room = Math.max(rounds, fitting - ofOthers);
  const cities = Math.min(pieceLimits[CITY], room);
  return { cities, settlements: Math.min(settlements, room - cities) };
}

/** `Infinity` where a rule changes the score, or gives the game another ending. */
export function pointsOnOffer(survey: Survey): number {
  const { settings, pieceLimits, adjust, sizes } = survey.rules;
  if (adjust.points || adjust.buildingPoints || adjust.won || survey.powers.has('endGame')) return Infinity;
  const { cities, settlements } = buildingsOnOffer(survey);
  const award = ({ enabled, minimum, points }: typeof settings.longestRoute, most: number): number =>
    enabled && most >= minimum ? points : 0;
  const knightly =
    Math.min(cities, TRACKS.length) * METROPOLIS_POINTS + KNIGHTLY_SINGLE_POINTS + defenderPoints(survey);
  return (
    cities * CITY_POINTS +
    settlements * SETTLEMENT_POINTS +
    award(settings.longestRoute, pieceLimits[ROAD] + pieceLimits[SHIP]) +
    award(settings.largestArmy, settings.deck.knight) +
    settings.deck.victoryPoint +
    (sizes.knightly ? knightly : 0)
  );
}

export function findTargetTooHigh(survey: Survey): Finding[] {
  const { settings, players, figures } = survey.rules;
  const [target, offer] = [settings.victoryPoints, pointsOnOffer(survey)];
  if (target <= offer) return [];
  const section = figures.scenario.options?.victoryPoints === undefined ? 'settings' : 'options';
  const values = { players, target, offer, defenders: defenderPoints(survey) };
  return [{ code: 'targetTooHigh', severity: 'warning', path: [section, 'victoryPoints'], values }];
}
