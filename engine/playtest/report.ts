/** From a tally to a report. */

import { GOODS } from '../../scenario-schema/format/names.ts';
import { SETTING_FIELDS } from '../../scenario-schema/format/setting-fields.ts';
import { sumOf } from '../../scenario-schema/sum.ts';
import { GOOD_COUNT, RESOURCE_COUNT } from '../core/ids.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { areasOf } from './areas.ts';
import { facesWithEffects } from './counter.ts';
import { findingsOf, notesOf } from './findings.ts';
import { meanOf, shareOf } from './intervals.ts';
import { botAt } from './plan.ts';
import { type Bar, type Measures, ODD_KINDS, REPORT_VERSION, type Report } from './report-types.ts';
import { pointSourcesOf } from './scores.ts';
import type { Tally } from './tally.ts';

const MOST_BARS = 30;
const BAR_WIDTHS = [1, 2, 5, 10, 20, 50, 100];

/** `counts` is by value, and its last entry also holds every value up to `largest`. */
function histogramOf(counts: readonly number[], largest: number, least = counts.findIndex(Boolean)): Bar[] {
  const last = counts.findLastIndex(Boolean);
  if (last < 0) return [];
  const barsAt = (width: number): number => Math.floor(last / width) - Math.floor(least / width) + 1;
  const width = BAR_WIDTHS.find((each) => barsAt(each) <= MOST_BARS) ?? last;
  return Array.from({ length: barsAt(width) }, (_, bar) => {
    const from = (Math.floor(least / width) + bar) * width;
    const to = from + width - 1;
    return { from, to: to >= last ? Math.max(to, largest) : to, games: sumOf(counts.slice(from, to + 1)) };
  });
}

/** The least value that this part of the games does not exceed. */
function quantileOf(counts: readonly number[], part: number): number {
  let left = part * sumOf(counts);
  for (const [value, count] of counts.entries()) {
    left -= count;
    if (left <= 0) return value;
  }
  return 0;
}

function tableOf({ figures, players, expansions, settings }: Ruleset, { plan, wins }: Tally): Measures['table'] {
  const chosen = Object.entries(figures.setup.options ?? {}).filter(([name]) =>
    SETTING_FIELDS.some(({ key }) => key === name),
  );
  return {
    scenario: figures.scenario.id,
    players,
    expansions,
    layoutIndex: figures.layoutIndex,
    options: { ...figures.options, ...Object.fromEntries(chosen) },
    victoryPoints: settings.victoryPoints,
    bots: wins.map((_, seat) => botAt(plan, seat)),
    seed: plan.seed,
    maxTurns: plan.maxTurns,
  };
}

function lengthOf({ turns, turnsSquared, finished, byTurns, odd }: Tally): Measures['length'] {
  return {
    turns: meanOf(turns, turnsSquared, finished),
    p10: quantileOf(byTurns, 0.1),
    median: quantileOf(byTurns, 0.5),
    p90: quantileOf(byTurns, 0.9),
    histogram: histogramOf(byTurns, odd.longest?.turns ?? 0),
  };
}

function leadOf(tally: Tally): Measures['lead'] {
  const most = tally.odd.mostLeadChanges;
  return {
    changes: meanOf(tally.leadChanges, tally.leadChangesSquared, sumOf(tally.wins)),
    histogram: histogramOf(tally.byLeadChanges, most && 'value' in most ? most.value : 0, 0),
    halfwayLeaderWins: shareOf(tally.halfwayLeaderWins, tally.halfwayLeaders),
  };
}

function pointsOf(ruleset: Ruleset, { points, pointHolders, wins }: Tally): Measures['points'] {
  const won = sumOf(wins);
  return pointSourcesOf(ruleset)
    .map((source, index) => ({ ...source, mean: points[index] / won, winners: shareOf(pointHolders[index], won) }))
    .filter(({ winners }) => winners.count > 0);
}

function incomeOf({ sizes }: Ruleset, { earned, missing, founded, wins }: Tally): Measures['income'] {
  return GOODS.slice(0, sizes.knightly ? GOOD_COUNT : RESOURCE_COUNT).map((good, index) => {
    const cards = wins.map((_, seat) => earned[seat * GOOD_COUNT + index]);
    const perGame = (count: number): number => count / Math.max(1, founded);
    return {
      good,
      perGame: perGame(sumOf(cards)),
      bySeat: cards.map(perGame),
      missing: shareOf(missing[index], founded),
    };
  });
}

function heatOf({ grid: { names } }: Ruleset, tally: Tally): Measures['heat'] {
  const byName = (places: readonly string[], counts: readonly number[]): Record<string, number> =>
    Object.fromEntries(counts.flatMap((count, place) => (count > 0 ? [[places[place], count]] : [])));
  const land = tally.land.flatMap((games, hex) =>
    games > 0 ? [[names.hex[hex], { games, unused: tally.unusedLand[hex] }]] : [],
  );
  return {
    starts: byName(names.corner, tally.starts),
    winningStarts: byName(names.corner, tally.winningStarts),
    buildings: byName(names.corner, tally.buildings),
    land: Object.fromEntries(land),
    sunk: byName(names.hex, tally.sunkLand),
  };
}

function facesOf(ruleset: Ruleset, { faceTimes, faceGames, games }: Tally): Measures['faces'] {
  const hasEffects = facesWithEffects(ruleset);
  return ruleset.figures.faces.map(({ kind, id, count }, face) => ({
    token: kind,
    face: id,
    count,
    hasEffects: hasEffects[face],
    times: faceTimes[face],
    games: shareOf(faceGames[face], games),
  }));
}

function ruleUseOf({ catalog, overlays }: Ruleset, { applied, games }: Tally): Measures['ruleUse'] {
  return catalog.ruleKeys.map((rule, index) => {
    const checked = overlays.rules.find(({ key }) => key === rule)?.checked;
    const unseen = checked?.shape === 'forbid' && checked.trigger === 'offerTrade';
    return { rule, inPlay: checked !== undefined, games: shareOf(applied[index], games), ...(unseen && { unseen }) };
  });
}

function measuresOf(ruleset: Ruleset, tally: Tally): Measures {
  const { catalog, grid } = ruleset;
  const { games, finished, wins, turns, moves, applied, unfinished, errors, stalls } = tally;
  return {
    report: REPORT_VERSION,
    games,
    finished,
    wins,
    meanTurns: finished === 0 ? 0 : turns / finished,
    moves,
    rules: Object.fromEntries(catalog.ruleKeys.map((key, rule) => [key, applied[rule]])),
    unfinished,
    errors: Object.fromEntries(Object.entries(errors).sort(([a], [b]) => (a < b ? -1 : 1))),
    table: tableOf(ruleset, tally),
    winShares: wins.map((count) => shareOf(count, sumOf(wins))),
    length: lengthOf(tally),
    points: pointsOf(ruleset, tally),
    lead: leadOf(tally),
    income: incomeOf(ruleset, tally),
    heat: heatOf(ruleset, tally),
    areas: areasOf(ruleset)
      .map(({ name, hexes }, area) => ({
        name,
        hexes: hexes.map((hex) => grid.names.hex[hex]),
        reached: shareOf(tally.areaReached[area], tally.areaDealt[area]),
      }))
      .filter(({ reached }) => reached.of > 0),
    ruleUse: ruleUseOf(ruleset, tally),
    faces: facesOf(ruleset, tally),
    stalls,
    oddGames: Object.values(tally.odd).sort(
      (a, b) => ODD_KINDS.indexOf(a.kind) - ODD_KINDS.indexOf(b.kind) || a.index - b.index,
    ),
  };
}

export function reportOf(ruleset: Ruleset, tally: Tally): Report {
  const measures = measuresOf(ruleset, tally);
  return { ...measures, findings: findingsOf(measures), notes: notesOf(measures) };
}
