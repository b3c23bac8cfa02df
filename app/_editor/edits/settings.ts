import type { Expansion } from '../../../scenario-schema/format/names.ts';
import { type Scenario, Scenario as ScenarioSchema } from '../../../scenario-schema/format/scenario.ts';
import { SETTING_FIELDS, type SettingField, settingAt } from '../../../scenario-schema/format/setting-fields.ts';
import { DEFAULT_SETTINGS } from '../../../scenario-schema/format/settings.ts';
import { prune, setInOrder } from './records.ts';

type Branch = Record<string, unknown>;

export type ExpansionUse = 'required' | 'optional' | 'unused';

export function setScenarioPart<K extends keyof Scenario>(scenario: Scenario, key: K, value: Scenario[K]): void {
  setInOrder(scenario, key, value, Object.keys(ScenarioSchema.properties));
}

export function settingField(key: string): SettingField {
  const field = SETTING_FIELDS.find((each) => each.key === key);
  if (!field) throw new RangeError(`There is no setting "${key}".`);
  return field;
}

function inheritedSetting({ overlays = [] }: Scenario, field: SettingField): unknown {
  const given = overlays.map((overlay) => settingAt(overlay.settings, field)).find((value) => value !== undefined);
  return given ?? settingAt(DEFAULT_SETTINGS, field);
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
  const parts = SETTING_FIELDS.filter(({ keys }) => keys[0] === 'costs' && keys[1] === changed.keys[1]);
  const amounts = parts.map((part) => [part.keys[2], part.key === changed.key ? amount : settingOf(scenario, part)]);
  return Object.fromEntries(amounts.filter(([, each]) => each !== 0));
}

/** The file lists only what differs from the standard game, or overrules an overlay. */
export function setSetting(scenario: Scenario, field: SettingField, value: unknown): void {
  const settings = scenario.settings ?? {};
  const isContested = scenario.overlays?.some((overlay) => settingAt(overlay.settings, field) !== undefined);
  const isStandard = JSON.stringify(value) === JSON.stringify(settingAt(DEFAULT_SETTINGS, field));
  if (field.keys[0] === 'costs') setAt(settings, field.keys.slice(0, 2), priceWith(scenario, field, value));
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

/** Whether a figure for each player count says all that the expression does. */
export function readsOnlyPlayers(expression: string): boolean {
  return (expression.match(/[A-Za-z]\w*/g) ?? []).every((word) => ['players', 'min', 'max', 'abs'].includes(word));
}
