/** Settings, by the value that holds: the scenario's, else an overlay's, else the standard one. */

import type { OptionValue } from '../../../scenario-schema/format/basics.ts';
import { defaultSettingsFor } from '../../../scenario-schema/format/default-settings.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { expansionsOf } from '../../../scenario-schema/format/scenario.ts';
import { SETTING_FIELDS, type SettingField, settingAt } from '../../../scenario-schema/format/setting-fields.ts';
import type { Figures } from '../../setup/figures.ts';
import { sameValue } from './differences.ts';
import type { ToldChange } from './report-types.ts';
import { both, type Pair, type Teller } from './teller.ts';
import type { Version } from './version.ts';

function settingOf(scenario: Scenario, field: SettingField): unknown {
  const { options, settings, overlays = [] } = scenario;
  const stated = [settings, ...overlays.map((overlay) => overlay.settings)].map((each) => settingAt(each, field));
  const defaults = defaultSettingsFor(expansionsOf(scenario, 'required'));
  return options?.[field.key] ?? stated.find((value) => value !== undefined) ?? settingAt(defaults, field);
}

/** Two values that read alike are quoted as they are written. */
export function tellOption(
  teller: Teller,
  versions: Pair<Version>,
  key: string,
  values: Pair<unknown>,
  worked: (figures: Figures) => unknown,
): ToldChange[] {
  if (sameValue(...values)) return [];
  const worded = both(values, (value, side) => versions[side].valueOf(key, value as OptionValue, worked));
  const shown = worded[0] === worded[1] ? both(values, (value) => JSON.stringify(value)) : worded;
  return teller.value(versions[1].subjectOf(key), shown);
}

/** Left unsaid, the target rises with Cities & Knights; once stated, it does not. */
function tellFixedTarget(teller: Teller, versions: Pair<Version>, field: SettingField): ToldChange[] {
  const values = both(versions, ({ scenario }) =>
    scenario.expansions?.['cities-and-knights'] === 'optional'
      ? settingOf({ ...scenario, expansions: { 'cities-and-knights': 'required' } }, field)
      : undefined,
  );
  if (!values.every((value) => typeof value === 'number')) return [];
  const label = teller.within(versions[1].terms.expansion('cities-and-knights'), versions[1].labelOf(field.key));
  return teller.value(label, both(values, String));
}

export function tellSettings(teller: Teller, versions: Pair<Version>): ToldChange[] {
  return SETTING_FIELDS.flatMap((field) => {
    const values = both(versions, ({ scenario }) => settingOf(scenario, field));
    if (sameValue(...values)) return tellFixedTarget(teller, versions, field);
    return tellOption(teller, versions, field.key, values, ({ settings }) => settingAt(settings, field));
  });
}
