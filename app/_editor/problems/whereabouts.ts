/** Where a problem can be mended, and what people call the things that it names. */
import { type Terms, titleFromId } from '../../../engine/picture/terms.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Problem } from '../../../scenario-schema/problems/finding.ts';
import { pathOf } from '../../../scenario-schema/read/json-value.ts';
import type { Tab, Visit } from '../workbench.ts';

/** The first pattern that a path matches names its tab. */
const HOMES: readonly (readonly [RegExp, Tab])[] = [
  [/^\/layouts\/\d+\/(regions|harborTable)\b/, 'tables'],
  [/^\/layouts\/\d+\/(players|provenance)\b/, 'details'],
  [/^\/layouts\/\d/, 'board'],
  [/^\/settings\/(costs|pieces|bank|deck|citiesAndKnights\/costs)\b/, 'tables'],
  [/^\/overlays\/\d+\/(tokens|terrains)\b/, 'tables'],
  [/^\/(settings|options|overlays)\b/, 'rules'],
  [/^\/(id|title|authors|license|summary|notes|expansions|refuses|rulings|examples)\b/, 'details'],
];

export interface Whereabouts {
  readonly tab: Tab;
  readonly visit: Visit;
  /** The names that lead there within the tab, from the outside in. */
  readonly trail: readonly string[];
}

function ruleTitle(
  { overlays = [] }: Pick<Scenario, 'overlays'>,
  overlay: number,
  rule: number,
  terms: Terms,
): string | undefined {
  const found = overlays[overlay]?.rules?.[rule];
  return found && (terms.text(found.title ?? ('action' in found ? found.action : undefined)) || titleFromId(found.id));
}

function trailOf({ path, label }: Problem, scenario: Scenario, terms: Terms): (string | undefined | false)[] {
  const [section, index, part, key] = pathOf(path, scenario);
  const at = Number(index);
  if (section === 'examples') return [terms.text(scenario.examples?.[at]?.title)];
  if (section === 'layouts') {
    const layout = scenario.layouts.length > 1 && scenario.layouts[at];
    return [
      layout && terms.players(layout.players),
      part === 'regions' && key !== undefined && terms.region(String(key)),
      label && terms.label(label),
    ];
  }
  if (section !== 'overlays') return [];
  if (key !== undefined && part === 'tokens') return [terms.token(String(key))];
  if (key !== undefined && part === 'terrains') return [terms.terrain(String(key))];
  return [terms.text(scenario.overlays?.[at]?.title), part === 'rules' && ruleTitle(scenario, at, Number(key), terms)];
}

/** Without a `scenario`, the file is too broken for any tab but the text. */
export function whereaboutsOf(problem: Problem, scenario: Scenario | undefined, terms: Terms): Whereabouts {
  const tab = HOMES.find(([pattern]) => pattern.test(problem.path))?.[1];
  if (!scenario || !tab) return { tab: 'json', visit: problem, trail: [] };
  const [section, index] = pathOf(problem.path, scenario);
  const { constraint } = problem.values;
  const path = constraint === undefined ? problem.path : `${problem.path}/constraints/${constraint}`;
  const visit = { path, place: problem.place, layout: section === 'layouts' ? Number(index) : problem.layout };
  return { tab, visit, trail: trailOf(problem, scenario, terms).flatMap((name) => name || []) };
}

/** A problem's values with titles in place of ids. A misspelt id stays as it is written. */
function titledValues({ code, values }: Problem, { overlays = [] }: Scenario, terms: Terms): Problem['values'] {
  const overlay = (id: string): string => terms.text(overlays.find((each) => each.id === id)?.title) || titleFromId(id);
  const namesTerrain = ['numberOnBarren', 'startsOnWrongTerrain', 'mayStartOnWrongTerrain'].includes(code);
  const titlers: Record<string, ((id: string) => string) | false | undefined> = {
    region: terms.region,
    token: (named) => {
      const [, kind = named, face] = /^(\S+) \((\S+)\)$/.exec(named) ?? [];
      if (face === undefined) return terms.token(kind);
      const text = overlays.find(({ tokens }) => tokens?.[kind])?.tokens?.[kind].faces[face]?.text;
      return `${terms.token(kind)} (${terms.text(text) || titleFromId(face)})`;
    },
    overlay,
    needed: code === 'overlayNeeded' && overlay,
    first: code === 'settingConflict' && overlay,
    second: code === 'settingConflict' && overlay,
    name: namesTerrain && terms.terrain,
    areas: (list) => list.replace(/"([^"]+)"/g, (_, id) => `"${terms.region(id)}"`),
    rule: (key) => {
      const at = overlays.findIndex(({ id }) => key.startsWith(`${id}/`));
      const rule = overlays[at]?.rules?.findIndex(({ id }) => key.endsWith(`/${id}`)) ?? -1;
      return ruleTitle({ overlays }, at, rule, terms) ?? key;
    },
  };
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => {
      const titled = titlers[key];
      return [key, titled && typeof value === 'string' ? titled(value) : value];
    }),
  );
}

/** A problem's sentence for somebody who never sees the file: with titles, and without the key of a constraint. */
export function plainWording(
  problem: Problem,
  scenario: Scenario,
  terms: Terms,
  word: (problem: Problem) => string,
): string {
  const sentence = word({ ...problem, values: titledValues(problem, scenario, terms) });
  return problem.code === 'constraintUnmet' ? sentence.replace(` (${problem.values.constraint})`, '') : sentence;
}
