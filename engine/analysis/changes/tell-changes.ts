/** What changed between two scenarios, for the site and the command line alike. */
import type { Example } from '../../../scenario-schema/format/example.ts';
import { EXPANSIONS } from '../../../scenario-schema/format/names.ts';
import { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { compareDeals, type DealVerdict, TRIED_SEEDS, worstOf } from './compare-deals.ts';
import { compareScenarios, type LayoutChanges, type ScenarioChanges } from './compare-scenarios.ts';
import { differences } from './differences.ts';
import { affectsOf, type ChangeReport, type ChangeSection, type ToldChange } from './report-types.ts';
import { tellBoard } from './tell-board.ts';
import { tellFields } from './tell-fields.ts';
import { tellOptionValues, tellOverlay, tellRulings } from './tell-overlay.ts';
import { tellSettings } from './tell-settings.ts';
import { both, type ChangeCatalogs, type Pair, Teller } from './teller.ts';
import { Version } from './version.ts';

const ABOUT = ['id', 'title', 'authors', 'license', 'summary', 'notes'];

function tellExamples(teller: Teller, versions: Pair<Version>): ToldChange[] {
  const byTitle = ({ scenario, w }: Version): Record<string, Example[]> => {
    const titled = new Map<string, Example[]>();
    for (const example of scenario.examples ?? []) {
      const title = w.text(example.title);
      const alike = titled.get(title) ?? [];
      alike.push(example);
      titled.set(title, alike);
    }
    return Object.fromEntries(titled);
  };
  return differences(...both(versions, byTitle)).map(({ key, how }) =>
    teller.told(how === 'changed' ? 'altered' : how, { label: teller.t('a.example', { title: key }) }, 'wording'),
  );
}

function tellAbout(teller: Teller, versions: Pair<Version>): ToldChange[] {
  const scenarios = both(versions, ({ scenario }) => scenario);
  const apart = Object.keys(Scenario.properties).filter((key) => !ABOUT.includes(key));
  const refusals = EXPANSIONS.flatMap((expansion) =>
    teller.text(
      teller.within(teller.say('Refused expansions'), versions[1].terms.expansion(expansion)),
      both(scenarios, ({ refuses }) => refuses?.[expansion]),
    ),
  );
  const tagTitles = differences(...both(scenarios, (scenario) => scenario.tagTitles ?? {})).flatMap(
    ({ before, after }) => teller.text(teller.say('Titles of tags'), [before, after]),
  );
  const rulings = both(scenarios, (scenario) => scenario.rulings);
  return [
    ...tellFields(teller, '', Scenario, scenarios, { apart }).map((change) => ({
      ...change,
      affects: 'wording' as const,
    })),
    ...refusals,
    ...tagTitles,
    ...tellRulings(rulings, { teller, versions, fill: (text) => text }),
    ...tellExamples(teller, versions),
  ];
}

function tellExpansions(teller: Teller, versions: Pair<Version>): ToldChange[] {
  return EXPANSIONS.flatMap((expansion) =>
    teller.value(
      versions[1].terms.expansion(expansion),
      both(versions, ({ scenario }) => teller.t(`expansion.${scenario.expansions?.[expansion] ?? 'unused'}`)),
    ),
  );
}

function boardSection(teller: Teller, versions: Pair<Version>, changes: LayoutChanges): ChangeSection {
  const indexes: Pair<number> = [changes.before ?? -1, changes.after ?? -1];
  const layouts = both(versions, ({ scenario }, side) => scenario.layouts[indexes[side]]);
  const title = teller.t('sections.board', { players: versions[1].terms.players((layouts[1] ?? layouts[0]).players) });
  if (indexes.includes(-1)) return { title, changes: [teller.told(layouts[1] ? 'board.added' : 'board.removed')] };
  const w = both(versions, (version, side) => version.onLayout(indexes[side]));
  return { title, changes: tellBoard(changes, { teller, layouts, w }) };
}

function overlaySections(teller: Teller, versions: Pair<Version>, { overlays }: ScenarioChanges): ChangeSection[] {
  const changed = new Map(overlays.map((change) => [change.key, change]));
  const removed = overlays.flatMap(({ before, after }) => (before && !after ? before : []));
  return [...(versions[1].scenario.overlays ?? []), ...removed].map(({ id, title }) => {
    const change = changed.get(id);
    return {
      title: versions[1].w.titleOr(title, id),
      changes: [...tellOptionValues(teller, versions, id), ...(change ? tellOverlay(teller, versions, change) : [])],
    };
  });
}

export function changeSections(teller: Teller, versions: Pair<Version>): ChangeSection[] {
  const changes = compareScenarios(versions[0].scenario, versions[1].scenario);
  const settings = [
    ...tellExpansions(teller, versions),
    ...tellSettings(teller, versions),
    ...(changes.overlaysReordered ? [teller.told('overlaysReordered')] : []),
  ];
  return [
    ...changes.layouts.map((layout) => boardSection(teller, versions, layout)),
    { title: teller.t('sections.settings'), changes: settings },
    ...overlaySections(teller, versions, changes),
    { title: teller.t('sections.about'), changes: tellAbout(teller, versions) },
  ].filter((section) => section.changes.length > 0);
}

/** One sentence, or one for each group of player counts that fare alike. */
function tellDeals(teller: Teller, [before, after]: Pair<Version>): { boards: DealVerdict; sentences: string[] } {
  if (!before.isSound || !after.isSound) return { boards: 'unknown', sentences: [teller.t('deals.unknown')] };
  const verdicts = compareDeals(before.scenario, after.scenario);
  if (verdicts.size === 0) return { boards: 'different', sentences: [teller.t('deals.noSharedTable')] };
  const distinct = [...new Set(verdicts.values())];
  const sentences = distinct.map((verdict) => {
    const sentence = teller.t(`deals.${verdict}`, { seeds: TRIED_SEEDS });
    const counts = [...verdicts.keys()].filter((players) => verdicts.get(players) === verdict);
    const isForAll = [before, after].every(({ scenario }) =>
      scenario.layouts.every(({ players }) => players.every((count) => counts.includes(count))),
    );
    return isForAll ? sentence : `${after.terms.players(counts)}: ${sentence}`;
  });
  return { boards: worstOf(distinct), sentences };
}

/** The scenarios need only fit the schema; but while one has an error, nothing is dealt. */
export function tellChanges(before: Scenario, after: Scenario, catalogs: ChangeCatalogs): ChangeReport {
  const teller = new Teller(catalogs);
  const versions = both([before, after], (scenario) => new Version(scenario, teller));
  const sections = changeSections(teller, versions);
  const affects = affectsOf(sections);
  const { boards, sentences } = tellDeals(teller, versions);
  return { affects, boards, summary: [teller.t(`affects.${affects}`), ...sentences], sections };
}
