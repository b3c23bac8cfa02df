import { defaultSettingsFor } from '../../../scenario-schema/format/default-settings.ts';
import { EXPANSIONS, type Expansion } from '../../../scenario-schema/format/names.ts';
import { Overlay } from '../../../scenario-schema/format/overlay.ts';
import { expansionsOf, type Scenario, Scenario as ScenarioSchema } from '../../../scenario-schema/format/scenario.ts';
import {
  isPriceField,
  SETTING_FIELDS,
  type SettingField,
  settingAt,
} from '../../../scenario-schema/format/setting-fields.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { prune, setInOrder, setPart } from './records.ts';

type Branch = Record<string, unknown>;

export type ExpansionUse = 'required' | 'optional' | 'unused';

export const KNIGHTS: Expansion = 'cities-and-knights';

export function setScenarioPart<K extends keyof Scenario>(
  scenario: Scenario,
  key: K,
  value: Scenario[K] | undefined,
): void {
  setPart(scenario, key, value, Object.keys(ScenarioSchema.properties));
}

export function settingField(key: string): SettingField {
  const field = SETTING_FIELDS.find((each) => each.key === key);
  if (!field) throw new RangeError(`There is no setting "${key}".`);
  return field;
}

function standardSetting(scenario: Scenario, field: SettingField): unknown {
  return settingAt(defaultSettingsFor(expansionsOf(scenario, 'required')), field);
}

function inheritedSetting(scenario: Scenario, field: SettingField): unknown {
  const { overlays = [] } = scenario;
  const given = overlays.map((overlay) => settingAt(overlay.settings, field)).find((value) => value !== undefined);
  return given ?? standardSetting(scenario, field);
}

/** A setting can also be given among the options, unless an overlay has an option of that name. */
function settingAsOption({ options, overlays = [] }: Scenario, { key }: SettingField): unknown {
  return overlays.some((overlay) => overlay.options?.[key]) ? undefined : options?.[key];
}

/** What the scenario itself says, over any overlay. */
export function overrulingSetting(scenario: Scenario, field: SettingField): unknown {
  return settingAsOption(scenario, field) ?? settingAt(scenario.settings, field);
}

/**
 * What the file says or leaves to its overlays and the standard game. It may be an expression.
 * With `overlayIndex`, here and below, it is the setting of that overlay alone.
 */
export function settingOf(scenario: Scenario, field: SettingField, overlayIndex?: number): unknown {
  if (overlayIndex === undefined) return overrulingSetting(scenario, field) ?? inheritedSetting(scenario, field);
  return settingAt(scenario.overlays?.[overlayIndex].settings, field) ?? standardSetting(scenario, field);
}

export function settingSteps(key: string, overlayIndex?: number): Path {
  return [...(overlayIndex === undefined ? [] : ['overlays', overlayIndex]), 'settings', ...key.split('.')];
}

/** The JSON pointer of a setting, or of a group of them. */
export function settingPath(key: string, overlayIndex?: number): string {
  return pointerOf(settingSteps(key, overlayIndex));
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
function priceWith(scenario: Scenario, changed: SettingField, amount: unknown, overlayIndex?: number): Branch {
  const price = changed.keys.slice(0, -1).join('.');
  const parts = SETTING_FIELDS.filter(({ key }) => key.startsWith(`${price}.`));
  const amounts = parts.map((part) => [
    part.keys.at(-1),
    part.key === changed.key ? amount : settingOf(scenario, part, overlayIndex),
  ]);
  return Object.fromEntries(amounts.filter(([, each]) => each !== 0));
}

/** The file lists only what differs from the standard game, or overrules an overlay. */
export function setSetting(scenario: Scenario, field: SettingField, value: unknown, overlayIndex?: number): void {
  const owner = overlayIndex === undefined ? undefined : scenario.overlays?.[overlayIndex];
  const settings = (owner ?? scenario).settings ?? {};
  const isContested = !owner && scenario.overlays?.some((overlay) => settingAt(overlay.settings, field) !== undefined);
  const offered = EXPANSIONS.filter((expansion) => scenario.expansions?.[expansion]);
  const isStandard = [expansionsOf(scenario, 'required'), offered].every(
    (expansions) => JSON.stringify(value) === JSON.stringify(settingAt(defaultSettingsFor(expansions), field)),
  );
  if (isPriceField(field)) setAt(settings, field.keys.slice(0, -1), priceWith(scenario, field, value, overlayIndex));
  else setAt(settings, field.keys, isStandard && !isContested ? undefined : value);
  if (owner) {
    setInOrder(owner, 'settings', settings, Object.keys(Overlay.properties));
    prune(owner, 'settings');
    return;
  }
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

function term(figure: number | string): string {
  return typeof figure === 'string' ? `(${figure})` : `${figure}`;
}

/** A plain number where all agree, else the expression that gives each player count its own. */
export function byPlayerCount(values: ReadonlyMap<number, number | string>): number | string {
  const entries = [...values];
  const last = entries[entries.length - 1][1];
  const others = entries.filter(([, value]) => value !== last);
  if (others.length === 0) return last;
  return `${others.map(([players, value]) => `players == ${players} ? ${term(value)} : `).join('')}${term(last)}`;
}

/** One figure where the expansion changes nothing, else the expression that picks. */
export function byKnights(without: number | string, withKnights: number | string): number | string {
  return without === withKnights ? without : `uses('${KNIGHTS}') ? ${term(withKnights)} : ${term(without)}`;
}

/** Whether figures for each player count, with and without Cities & Knights, say all that the expression does. */
export function isPlainFigure(expression: string): boolean {
  const words = expression.replaceAll(`uses('${KNIGHTS}')`, '').match(/[A-Za-z]\w*/g) ?? [];
  return words.every((word) => ['players', 'min', 'max', 'abs'].includes(word));
}
