/** A playtest's reports, for a terminal. */
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { type Comparison, isMean } from '../../playtest/compare.ts';
import type { NamedReport } from '../../playtest/csv.ts';
import { shareOf } from '../../playtest/intervals.ts';
import { STALL_CAUSES } from '../../playtest/report-types.ts';
import type { Progress } from '../../playtest/scheduler.ts';
import type { Sweep } from '../../playtest/sweep.ts';
import { columns, counted } from '../output.ts';

type Row = readonly (string | number)[];

const BAR_LENGTH = 24;
const PLACES_SHOWN = 5;
/** A face's text may run over lines. */
const LONGEST_NAME = 70;

function bar(part: number): string {
  return '█'.repeat(Math.round(BAR_LENGTH * Math.max(0, part)));
}

function percent(count: number, of: number): string {
  return of > 0 ? `${((100 * count) / of).toFixed(1)}%` : '';
}

function shortened(name: string): string {
  const letters = [...name.replace(/\s+/g, ' ')];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : letters.join('');
}

function section(title: string, rows: readonly Row[]): string[] {
  return rows.length === 0 ? [] : ['', title, ...columns(rows, '  ')];
}

function sentences(title: string, texts: readonly string[]): string[] {
  return section(
    title,
    texts.map((text) => [`- ${text}`]),
  );
}

export function progressLine({ played, games, seconds }: Progress): string {
  const left = played > 0 && seconds >= 1 ? `, ${Math.ceil((seconds * (games - played)) / played)} s left` : '';
  return `${bar(played / games).padEnd(BAR_LENGTH, '░')} ${played} of ${games} games${left}`;
}

function outcomeLines({ report, words }: NamedReport): string[] {
  const { games, finished, winShares, table, length, lead, unfinished, stalls, errors } = report;
  const tallest = Math.max(...length.histogram.map((each) => each.games));
  const causes: [string, number][] = [
    ['turn limit', unfinished.turnLimit],
    ...STALL_CAUSES.map((cause): [string, number] => [`  ${words.stall(cause)}`, stalls[cause]]),
    ['rule error', unfinished.ruleError],
    ['no room to found', unfinished.noRoomToFound],
  ];
  const withShares = (entries: readonly [string, number][]): Row[] =>
    entries.filter(([, count]) => count > 0).map(([name, count]) => [name, count, percent(count, games)]);
  const won = lead.changes.of > 0;
  return [
    ...section(
      'Wins, with 95% intervals',
      won
        ? winShares.map((share, seat) => [
            words.seat(seat),
            table.bots[seat],
            share.count,
            words.share(share),
            bar(share.share),
          ])
        : [],
    ),
    ...section(
      'Turns in a game',
      length.histogram.map(({ from, to, games: count }) => [
        from === to ? from : `${from}-${to}`,
        percent(count, finished),
        bar(count / tallest),
      ]),
    ),
    ...section(
      "A winner's points, on average",
      report.points.map((point) => [
        words.pointSource(point),
        point.mean.toFixed(2),
        bar(point.mean / Math.max(...report.points.map(({ mean }) => Math.abs(mean))) || 0),
      ]),
    ),
    ...section(
      'The lead',
      won
        ? [
            ['Changes in a game', lead.changes.mean.toFixed(1)],
            ['The leader at half time wins', words.share(lead.halfwayLeaderWins)],
          ]
        : [],
    ),
    ...section('Unfinished', withShares(causes)),
    ...section('Rules that stopped a game', withShares(Object.entries(errors))),
  ];
}

function useLines({ report, words }: NamedReport): string[] {
  const { w } = words;
  const { games, heat } = report;
  const richest = Math.max(1, ...report.income.map(({ perGame }) => perGame));
  const starts = Object.entries(heat.starts).sort(([, a], [, b]) => b - a);
  const sunk = Object.entries(heat.sunk).sort(([, a], [, b]) => b - a);
  const unused = Object.entries(heat.land)
    .filter(([, hex]) => hex.unused > 0)
    .sort(([, a], [, b]) => b.unused / b.games - a.unused / a.games);
  return [
    ...section(
      'Cards that the dice pay in a game',
      report.income.map(({ good, perGame }) => [w.terms.resource(good), perGame.toFixed(1), bar(perGame / richest)]),
    ),
    ...section(
      'The commonest starts',
      starts
        .slice(0, PLACES_SHOWN)
        .map(([corner, count]) => [
          w.place(corner),
          percent(count, games),
          `wins ${words.share(shareOf(heat.winningStarts[corner] ?? 0, count))}`,
        ]),
    ),
    ...section(
      'The land that most often has no building',
      unused.slice(0, PLACES_SHOWN).map(([name, hex]) => [w.place(name), percent(hex.unused, hex.games)]),
    ),
    ...section(
      `The land that sinks most often, of ${(sunk.reduce((sum, [, count]) => sum + count, 0) / games).toFixed(1)} hexes a game`,
      sunk.slice(0, PLACES_SHOWN).map(([name, count]) => [w.place(name), percent(count, games)]),
    ),
    ...section(
      'Games in which each area was reached',
      report.areas.map(({ name, reached }) => [words.area(name), percent(reached.count, reached.of)]),
    ),
    ...section(
      'Games in which each rule applied',
      report.ruleUse.map(({ rule, inPlay, games: { count } }) => [
        w.rule(rule),
        rule,
        inPlay ? percent(count, games) : 'off',
      ]),
    ),
    ...section(
      "Games in which each token's face came up",
      report.faces
        .filter(({ count }) => count > 0)
        .map(({ token, face, games: { count } }) => [
          w.terms.token(token),
          shortened(words.face(token, face)),
          percent(count, games),
        ]),
    ),
    ...section(
      'Odd games: write one with --record FILE --record-game NUMBER',
      report.oddGames.map((game) => [game.index, words.oddGame(game)]),
    ),
  ];
}

export function reportLines(named: NamedReport, seconds: number): string[] {
  const { games, moves, finished, meanTurns, findings, notes } = named.report;
  const { words } = named;
  return [
    `Bots played ${counted(games, 'game')} (${counted(moves, 'move')}) in ${seconds.toFixed(2)} s.`,
    finished > 0 ? `${finished} finished, after ${meanTurns.toFixed(1)} turns on average.` : 'None finished.',
    words.caveat(),
    ...sentences('Findings', findings.length > 0 ? findings.map((finding) => words.finding(finding)) : ['None.']),
    ...sentences(
      'Notes',
      notes.map((note) => words.note(note)),
    ),
    ...outcomeLines(named),
    ...useLines(named),
  ];
}

function versionsHeading(versions: readonly NamedReport[], seconds: number): string[] {
  const [{ report, words }] = versions;
  const games = counted(report.games, 'game');
  return [
    `Bots played ${games} of each of ${versions.length} versions, on the same seeds, in ${seconds.toFixed(2)} s.`,
    words.caveat(),
  ];
}

export function comparisonLines(versions: readonly NamedReport[], comparison: Comparison, seconds: number): string[] {
  const [before, after] = versions;
  const rows = comparison.differences.map((each): Row => {
    const figure = (value: number): string => (isMean(each) ? value.toFixed(2) : percent(value, 1));
    const signed = (value: number): string => `${value > 0 ? '+' : ''}${figure(value).replace('%', '')}`;
    const change = `${signed(each.difference)} (${signed(each.low)} to ${signed(each.high)})`;
    return [after.words.measure(each), figure(each.before), figure(each.after), change, each.clear ? 'clear' : ''];
  });
  const shared = after.report.findings.filter((finding) => !comparison.gained.includes(finding));
  return [
    ...versionsHeading(versions, seconds),
    ...section('Versions', [
      ['First', before.name],
      ['Second', after.name],
    ]),
    ...sentences('In the second version', after.words.comparison(comparison, before.words)),
    ...sentences(
      'In both, with the figures of the second',
      shared.map((finding) => after.words.finding(finding)),
    ),
    ...section(
      'Differences, with 99% intervals',
      rows.length === 0 ? [] : [['', 'First', 'Second', 'Difference'], ...rows],
    ),
  ];
}

export function sweepLines(
  versions: readonly NamedReport[],
  sweep: Sweep,
  scenario: Scenario,
  seconds: number,
): string[] {
  const [{ words, report }] = versions;
  const rows = sweep.rows.map(
    ({ value, turns, unfinished, leadChanges, winShares }): Row => [
      words.optionValue(sweep.option, value, scenario),
      turns.of > 0 ? `${turns.mean.toFixed(1)} (${turns.low.toFixed(1)}-${turns.high.toFixed(1)})` : '',
      percent(unfinished.count, unfinished.of),
      leadChanges.of > 0 ? leadChanges.mean.toFixed(1) : '',
      ...winShares.map((share) => (share.of > 0 ? words.share(share) : '')),
    ],
  );
  const header = [
    words.option(sweep.option, scenario),
    'Turns',
    'Unfinished',
    'Lead changes',
    ...report.wins.map((_, seat) => words.seat(seat)),
  ];
  return [
    ...versionsHeading(versions, seconds),
    ...sentences('Findings', words.sweep(sweep, scenario)),
    ...section('By value, with 95% intervals', [header, ...rows]),
  ];
}
