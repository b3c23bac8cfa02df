/** What a corrected pack changes: the event, its schedule, the boards of its tables, and its scenarios. */

import { type Fixture, fixturesOf } from '../../scenario-schema/events/schedule.ts';
import type { Pack, PackRound } from '../../scenario-schema/format/pack.ts';
import { compareBoards, type DealVerdict, worstOf } from '../analysis/changes/compare-deals.ts';
import { differences, sameValue } from '../analysis/changes/differences.ts';
import { affectsOf, type ChangeReport, type ChangeSection, type ToldChange } from '../analysis/changes/report-types.ts';
import { changeSections } from '../analysis/changes/tell-changes.ts';
import { both, type ChangeCatalogs, type Pair, Teller } from '../analysis/changes/teller.ts';
import { Version } from '../analysis/changes/version.ts';
import { describeDeal } from '../game/dealt.ts';
import { dealtBoardOf } from '../print/dealt-board.ts';
import { unlessRefused } from '../setup/setup-error.ts';
import { rulesOnCard } from './card-rules.ts';
import { dealFixture } from './deal-fixture.ts';

export interface PackChangeReport extends ChangeReport {
  /** The tables of the new pack, counted from 0, that need a new card. With the `same` board, its terms changed. */
  readonly tables: readonly { readonly round: number; readonly table: number; readonly board: DealVerdict | 'new' }[];
  /** The scenarios that both packs have and that differ, by their key. Their sections are in `sections` too. */
  readonly scenarios: readonly string[];
}

interface Sides {
  readonly teller: Teller;
  readonly packs: Pair<Pack>;
  readonly versions: Pair<ReadonlyMap<string, Version>>;
}

function tellEvent({ teller, packs, versions }: Sides): ToldChange[] {
  const text = (field: string, textOf: (pack: Pack) => string | undefined): ToldChange[] =>
    teller.text(teller.t(`event.${field}`), both(packs, textOf));
  const came = differences(...both(packs, ({ scenarios }) => scenarios)).filter(({ how }) => how !== 'changed');
  return [
    ...teller.value(
      teller.t('event.id'),
      both(packs, ({ id }) => teller.quoted(id)),
      'wording',
    ),
    ...text('title', ({ title }) => title),
    ...text('organizers', ({ organizers }) => organizers?.join(', ')),
    ...text('notes', ({ notes }) => notes),
    ...teller.value(
      teller.t('event.secretSeeds'),
      both(packs, ({ secretSeeds }) => teller.t(secretSeeds ? 'on' : 'off')),
      'wording',
    ),
    ...came.map(({ key, how, after }) => {
      const { w, scenario } = versions[after ? 1 : 0].get(key) as Version;
      return teller.told(how, { label: teller.t('a.scenario', { title: w.text(scenario.title) }) });
    }),
  ];
}

/** The seeds themselves are not told, since a report may be shown to players. */
function tellFixture({ teller, versions }: Sides, fixtures: Pair<Fixture>): string[] {
  const [before, after] = fixtures;
  const sides = both(fixtures, ({ scenario }, side) => versions[side].get(scenario) as Version);
  const titles = both(sides, ({ w, scenario }) => teller.quoted(w.text(scenario.title)));
  const added = both(
    fixtures,
    (fixture) => teller.list(fixture.with.map(sides[1].terms.expansion)) || teller.t('none'),
  );
  const scenario = { label: teller.t('event.scenario'), before: titles[0], after: titles[1] };
  const changes = [
    ...(before.scenario === after.scenario ? [] : [teller.told('changed', scenario)]),
    ...teller.value(teller.say('Players'), [`${before.players}`, `${after.players}`]),
    ...teller.value(teller.say('Expansions'), added),
    ...differences(before.options, after.options).flatMap((option) =>
      teller.value(
        sides[option.after === undefined ? 0 : 1].subjectOf(option.key),
        both([option.before, option.after], (value, side) =>
          value === undefined ? teller.t('event.asInScenario') : sides[side].valueOf(option.key, value),
        ),
      ),
    ),
    ...(before.seed === after.seed ? [] : [teller.told('event.seed')]),
  ];
  return changes.map(({ sentence }) => sentence);
}

function atTables(teller: Teller, tables: readonly number[]): string {
  return teller.t('event.tables', { count: tables.length, tables: teller.list(tables.map((table) => table + 1)) });
}

/** Tables that changed alike share a sentence. */
function tellRound(sides: Sides, [before, after]: Pair<PackRound | undefined>): ToldChange[] {
  const { teller } = sides;
  if (!before || !after) return [teller.told(after ? 'event.roundAdded' : 'event.roundRemoved')];
  const [older, newer] = both([before, after], fixturesOf);
  const tablesOf = new Map<string, number[]>();
  for (let table = 0; table < Math.max(older.length, newer.length); table++) {
    const sentences =
      older[table] && newer[table]
        ? tellFixture(sides, [older[table], newer[table]])
        : [teller.t(newer[table] ? 'event.tableAdded' : 'event.tableRemoved')];
    for (const sentence of sentences) tablesOf.set(sentence, [...(tablesOf.get(sentence) ?? []), table]);
  }
  return [
    ...teller.text(teller.t('event.title'), [before.title, after.title]),
    ...[...tablesOf].map(
      ([sentence, tables]): ToldChange => ({ affects: 'play', sentence: `${atTables(teller, tables)} › ${sentence}` }),
    ),
  ];
}

/** Undefined when the printed card still holds. */
function changeOfCard({ packs, teller }: Sides, fixtures: Pair<Fixture>): DealVerdict | undefined {
  const games = unlessRefused(() => both(packs, (pack, side) => dealFixture(pack, fixtures[side])));
  if (!games) return 'unknown';
  const deals = both(games, describeDeal);
  const board = compareBoards(...deals);
  // A card also draws the pieces that start on the board, the starting areas and the harbors' rates, and states short rules.
  const terms = both(games, (game, side) => [
    fixtures[side],
    deals[side].victoryPoints,
    dealtBoardOf(game).board,
    rulesOnCard(game.ruleset.figures, teller.catalogs),
  ]);
  const termsHold = sameValue(...terms);
  return board === 'same' && termsHold ? undefined : board;
}

function changedTables(sides: Sides): PackChangeReport['tables'] {
  const [before, after] = sides.packs;
  const known = new Map<string, DealVerdict | undefined>();
  const changeOf = (fixtures: Pair<Fixture>): DealVerdict | undefined => {
    const key = JSON.stringify(fixtures);
    if (!known.has(key)) known.set(key, changeOfCard(sides, fixtures));
    return known.get(key);
  };
  return after.rounds.flatMap((now, round) => {
    const older = before.rounds[round] ? fixturesOf(before.rounds[round]) : [];
    return fixturesOf(now).flatMap((fixture, table) => {
      const board = older[table] ? changeOf([older[table], fixture]) : ('new' as const);
      return board ? [{ round, table, board }] : [];
    });
  });
}

function tellBoards(teller: Teller, tables: PackChangeReport['tables']): string[] {
  const kinds = (['different', 'otherTokens', 'unknown', 'same', 'new'] as const).flatMap((board) => {
    const alike = tables.filter((table) => table.board === board);
    const rounds = [...new Set(alike.map(({ round }) => round))].map((round) => {
      const here = alike.filter((each) => each.round === round).map(({ table }) => table);
      return teller.within(teller.t('event.round', { round: round + 1 }), atTables(teller, here));
    });
    return rounds.length > 0 ? teller.t(`event.boards.${board}`, { where: rounds.join('; ') }) : [];
  });
  if (tables.some(({ board }) => board !== 'same' && board !== 'new')) return kinds;
  return [
    teller.t(tables.some(({ board }) => board === 'new') ? 'event.boards.othersSame' : 'event.boards.allSame'),
    ...kinds,
  ];
}

/** Rounds and tables are paired by their numbers, as their printed cards are. */
export function tellPackChanges(before: Pack, after: Pack, catalogs: ChangeCatalogs): PackChangeReport {
  const teller = new Teller(catalogs);
  const packs: Pair<Pack> = [before, after];
  const versions = both(
    packs,
    ({ scenarios }) => new Map(Object.entries(scenarios).map(([key, each]) => [key, new Version(each, teller)])),
  );
  const sides = { teller, packs, versions };
  const rounds = Array.from({ length: Math.max(before.rounds.length, after.rounds.length) }, (_, round) => ({
    title: teller.t('event.round', { round: round + 1 }),
    changes: tellRound(sides, [before.rounds[round], after.rounds[round]]),
  }));
  const byScenario = [...versions[1]].flatMap(([key, newer]) => {
    const older = versions[0].get(key);
    const sections = older ? changeSections(teller, [older, newer]) : [];
    const title = newer.w.text(newer.scenario.title);
    return sections.map((section) => ({ key, section: { ...section, title: teller.within(title, section.title) } }));
  });
  const sections: ChangeSection[] = [
    { title: teller.t('sections.event'), changes: tellEvent(sides) },
    ...rounds,
    ...byScenario.map(({ section }) => section),
  ].filter(({ changes }) => changes.length > 0);
  const affects = affectsOf(sections);
  const tables = changedTables(sides);
  return {
    affects,
    boards: worstOf(tables.flatMap(({ board }) => (board === 'new' ? [] : board))),
    summary: [teller.t(`event.affects.${affects}`), ...tellBoards(teller, tables)],
    sections,
    tables,
    scenarios: [...new Set(byScenario.map(({ key }) => key))],
  };
}
