/** Reports as one long table: a row for each figure, so that a spreadsheet can filter and pivot any number of versions. */
import { csvOf } from '../../scenario-schema/convert/csv.ts';
import type { Comparison } from './compare.ts';
import { shareOf } from './intervals.ts';
import { type Bar, type Mean, type Report, type Share, STALL_CAUSES } from './report-types.ts';
import type { PlaytestWords } from './words.ts';

export interface NamedReport {
  /** What tells it from the other versions. */
  readonly name: string;
  readonly report: Report;
  readonly words: PlaytestWords;
}

/** `measure` and `subject` are for programs, and the same in every language; `text` is for people. */
const HEADER = ['version', 'measure', 'subject', 'text', 'value', 'low', 'high', 'count', 'of'];
const DECIMALS = 5;

type Cell = string | number;
type Row = readonly Cell[];

function ofShare({ share, low, high, count, of }: Share): Row {
  return of === 0 ? ['', '', '', count, of] : [share, low, high, count, of];
}

function ofMean({ mean, low, high, of }: Mean): Row {
  return of === 0 ? [] : [mean, low, high, '', of];
}

function barRows(measure: string, bars: readonly Bar[], of: number): Row[] {
  // A spreadsheet would read "1-5" as a date.
  return bars.map(({ from, to, games }) => [
    measure,
    from === to ? from : `${from} to ${to}`,
    '',
    ...ofShare(shareOf(games, of)),
  ]);
}

function tableRows({ report, words }: NamedReport): Row[] {
  const { table, games, finished, moves } = report;
  return [
    ['caveat', '', words.caveat()],
    ['table', 'scenario', table.scenario],
    ['table', 'seed', String(table.seed)],
    ['table', 'expansions', table.expansions.join(' ')],
    ['table', 'bots', table.bots.join(' ')],
    ['table', 'victoryPoints', '', table.victoryPoints],
    ['table', 'maxTurns', '', table.maxTurns],
    ...Object.entries(table.options).map(([key, value]) => ['option', key, JSON.stringify(value)]),
    ['games', '', '', games],
    ['moves', '', '', moves],
    ['finished', '', '', ...ofShare(shareOf(finished, games))],
    ...report.findings.map((finding) => ['finding', finding.kind, words.finding(finding), ...ofShare(finding.games)]),
    ...report.notes.map((note) => ['note', note.kind, words.note(note)]),
  ];
}

function outcomeRows({ report, words }: NamedReport): Row[] {
  const { games, length, lead } = report;
  const ofGames = (count: number): Row => ofShare(shareOf(count, games));
  return [
    ...report.winShares.map((share, seat) => ['wins', seat, words.seat(seat), ...ofShare(share)]),
    ['turns', 'mean', '', ...ofMean(length.turns)],
    ...(['p10', 'median', 'p90'] as const).map((part) => ['turns', part, '', length[part]]),
    ...barRows('gamesByTurns', length.histogram, length.turns.of),
    ...report.points.map((point) => [
      'points',
      'rule' in point ? point.rule : point.source,
      words.pointSource(point),
      point.mean,
      '',
      '',
      point.winners.count,
      point.winners.of,
    ]),
    ['leadChanges', 'mean', '', ...ofMean(lead.changes)],
    ...barRows('gamesByLeadChanges', lead.histogram, lead.changes.of),
    ['halfwayLeaderWins', '', '', ...ofShare(lead.halfwayLeaderWins)],
    ...Object.entries(report.unfinished).map(([why, count]) => ['unfinished', why, '', ...ofGames(count)]),
    ...STALL_CAUSES.map((cause) => ['stalls', cause, words.stall(cause), ...ofGames(report.stalls[cause])]),
    ...report.oddGames.map((game) => ['oddGame', game.kind, words.oddGame(game), game.index]),
  ];
}

function useRows({ report, words }: NamedReport): Row[] {
  const { w } = words;
  const { starts, winningStarts, buildings, land, sunk } = report.heat;
  const byPlace = (measure: string, counts: Readonly<Record<string, number>>): Row[] =>
    Object.entries(counts).map(([place, count]) => [
      measure,
      place,
      w.place(place),
      ...ofShare(shareOf(count, report.games)),
    ]);
  return [
    ...report.income.map(({ good, perGame }) => ['income', good, w.terms.resource(good), perGame]),
    ...report.ruleUse.map(({ rule, inPlay, games }) => [
      inPlay ? 'rule' : 'ruleOff',
      rule,
      w.rule(rule),
      ...ofShare(games),
    ]),
    ...report.faces.map(({ token, face, games }) => [
      'face',
      `${token}.${face}`,
      `${w.terms.token(token)}: ${words.face(token, face)}`,
      ...ofShare(games),
    ]),
    ...report.areas.map(({ name, hexes, reached }) => [
      'areaReached',
      name.by === 'id' ? name.id : hexes[0],
      words.area(name),
      ...ofShare(reached),
    ]),
    ...byPlace('starts', starts),
    ...Object.entries(starts).map(([corner, count]) => [
      'winningStarts',
      corner,
      w.place(corner),
      ...ofShare(shareOf(winningStarts[corner] ?? 0, count)),
    ]),
    ...byPlace('buildings', buildings),
    ...byPlace('sunk', sunk),
    ...Object.entries(land).map(([hex, { games, unused }]) => [
      'unusedLand',
      hex,
      w.place(hex),
      ...ofShare(shareOf(unused, games)),
    ]),
  ];
}

/** With a comparison of the first two, its differences follow, as the version `difference`. */
export function reportsCsv(versions: readonly NamedReport[], comparison?: Comparison): string {
  const rows = versions.flatMap((version) =>
    [tableRows, outcomeRows, useRows].flatMap((rowsOf) => rowsOf(version)).map((row) => [version.name, ...row]),
  );
  const differences = (comparison?.differences ?? []).map((each) => [
    'difference',
    each.measure,
    'seat' in each ? each.seat : '',
    versions[1].words.measure(each),
    each.difference,
    each.low,
    each.high,
  ]);
  const rounded = (cell: Cell = ''): Cell => (typeof cell === 'number' ? Number(cell.toFixed(DECIMALS)) : cell);
  return csvOf([HEADER, ...[...rows, ...differences].map((row) => HEADER.map((_, column) => rounded(row[column])))]);
}
