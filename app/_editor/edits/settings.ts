import { defaultSettingsFor } from '../../../scenario-schema/format/default-settings.ts';
import { EXPANSIONS, type Expansion } from '../../../scenario-schema/format/names.ts';
import { type Scenario, Scenario as ScenarioSchema } from '../../../scenario-schema/format/scenario.ts';
import {
  isPriceField,
  SETTING_FIELDS,
  type SettingField,
  settingAt,
} from '../../../scenario-schema/format/setting-fields.ts';
import { prune, setInOrder } from './records.ts';

type Branch = Record<string, unknown>;

export type ExpansionUse = 'required' | 'optional' | 'unused';

export const KNIGHTS: Expansion = 'cities-and-knights';

/** Those that every game of the scenario is played with. */
export function requiredExpansions({ expansions = {} }: Scenario): Expansion[] {
  return EXPANSIONS.filter((expansion) => expansions[expansion] === 'required');
}

export function setScenarioPart<K extends keyof Scenario>(scenario: Scenario, key: K, value: Scenario[K]): void {
  setInOrder(scenario, key, value, Object.keys(ScenarioSchema.properties));
}

export function settingField(key: string): SettingField {
  const field = SETTING_FIELDS.find((each) => each.key === key);
  if (!field) throw new RangeError(`There is no setting "${key}".`);
  return field;
}

function inheritedSetting(scenario: Scenario, field: SettingField): unknown {
  const { overlays = [] } = scenario;
  const given = overlays.map((overlay) => settingAt(overlay.settings, field)).find((value) => value !== undefined);
  return given ?? settingAt(defaultSettingsFor(requiredExpansions(scenario)), field);
}

/** A setting can also be given among the options, unless an overlay has an option of that name. */
function settingAsOption({ options, overlays = [] }: Scenario, { key }: SettingField): unknown {
  return overlays.some((overlay) => overlay.options?.[key]) ? undefined : options?.[key];
}

/** What the file says or leaves to its overlays and the standard game. It may be an expression. */
export function settingOf(scenario: Scenario, field: SettingField): unknown {
  return settingAsOption(scenario, field) ?? settingAt(scenario.settings, field) ?? inheritedSetting(scenario, field);
}

function setAt(branch: Branch, [key, ...rest]: readonly string[], value: unknown): void {
  if (rest.length > 0) {
    branch[key] ??= {};
    setAt(branch[key] as Branch, rest, value);
    prune(branch, key);
  } else if (value === undefined) delete branch[key];
  else branch[key] = value;
}

/** A price is written whole, since what it leaves out costs nothing. */
function priceWith(scenario: Scenario, changed: SettingField, amount: unknown): Branch {
  const price = changed.keys.slice(0, -1).join('.');
  const parts = SETTING_FIELDS.filter(({ key }) => key.startsWith(`${price}.`));
  const amounts = parts.map((part) => [
    part.keys.at(-1),
    part.key === changed.key ? amount : settingOf(scenario, part),
  ]);
  return Object.fromEntries(amounts.filter(([, each]) => each !== 0));
}

/** The file lists only what differs from the standard game, or overrules an overlay. */
export function setSetting(scenario: Scenario, field: SettingField, value: unknown): void {
  const settings = scenario.settings ?? {};
  const isContested = scenario.overlays?.some((overlay) => settingAt(overlay.settings, field) !== undefined);
  const offered = EXPANSIONS.filter((expansion) => scenario.expansions?.[expansion]);
  const isStandard = [requiredExpansions(scenario), offered].every(
    (expansions) => JSON.stringify(value) === JSON.stringify(settingAt(defaultSettingsFor(expansions), field)),
  );
  if (isPriceField(field)) setAt(settings, field.keys.slice(0, -1), priceWith(scenario, field, value));
  else setAt(settings, field.keys, isStandard && !isContested ? undefined : value);
  setScenarioPart(scenario, 'settings', settings);
  prune(scenario, 'settings');
  if (settingAsOption(scenario, field) === undefined) return;
  delete scenario.options?.[field.key];
  prune(scenario, 'options');
}

export function setExpansion(scenario: Scenario, expansion: Expansion, use: ExpansionUse): void {
  const expansions = scenario.expansions ?? {};
  if (use === 'unused') delete expansions[expansion];
  else expansions[expansion] = use;
  setScenarioPart(scenario, 'expansions', expansions);
  prune(scenario, 'expansions');
}

/** A plain number where all agree, else the expression that gives each player count its own. */
export function byPlayerCount(values: ReadonlyMap<number, number>): number | string {
  const entries = [...values];
  const last = entries[entries.length - 1][1];
  const others = entries.filter(([, value]) => value !== last);
  if (others.length === 0) return last;
  return `${others.map(([players, value]) => `players == ${players} ? ${value} : `).join('')}${last}`;
}

/** One figure where the expansion changes nothing, else the expression that picks. */
export function byKnights(without: number | string, withKnights: number | string): number | string {
  const term = (figure: number | string): string => (typeof figure === 'string' ? `(${figure})` : `${figure}`);
  return without === withKnights ? without : `uses('${KNIGHTS}') ? ${term(withKnights)} : ${term(without)}`;
}

/** Whether figures for each player count, with and without Cities & Knights, say all that the expression does. */
export function isPlainFigure(expression: string): boolean {
  const words = expression.replaceAll(`uses('${KNIGHTS}')`, '').match(/[A-Za-z]\w*/g) ?? [];
  return words.every((word) => ['players', 'min', 'max', 'abs'].includes(word));
}
