import { createContext, use } from 'react';
import type { Figures } from '../../../engine/setup/figures.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { type SettingField, settingAt } from '../../../scenario-schema/format/setting-fields.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { useEditing } from '../editing.ts';
import {
  overrulingSetting,
  setSetting,
  settingField,
  settingOf,
  settingPath,
  settingSteps,
} from '../edits/settings.ts';

/** The index of the overlay whose settings the fields inside edit. Without one, they edit the scenario's. */
export const SettingsOwner = createContext<number | undefined>(undefined);

export interface SettingView<Value> {
  readonly field: SettingField;
  readonly value: Value;
  /** Where it is in the file, as a pointer and step by step. */
  readonly path: string;
  readonly steps: Path;
  /** It is an overlay's, and the scenario sets its own. */
  readonly isOverruled: boolean;
  /** What it comes to at one table. An overruled one is never worked out. */
  readonly resolve: (figures: Figures) => unknown;
}

export function viewSetting<Value>(scenario: Scenario, key: string, overlayIndex?: number): SettingView<Value> {
  const field = settingField(key);
  const isOverruled = overlayIndex !== undefined && overrulingSetting(scenario, field) !== undefined;
  return {
    field,
    value: settingOf(scenario, field, overlayIndex) as Value,
    path: settingPath(key, overlayIndex),
    steps: settingSteps(key, overlayIndex),
    isOverruled,
    resolve: ({ settings }) => (isOverruled ? undefined : settingAt(settings, field)),
  };
}

/** A setting by its dotted key, and the way to change it. */
export function useSetting<Value>(key: string): SettingView<Value> & { readonly set: (value: Value) => void } {
  const { scenario, edit } = useEditing();
  const overlayIndex = use(SettingsOwner);
  const view = viewSetting<Value>(scenario, key, overlayIndex);
  return { ...view, set: (value) => edit((file) => setSetting(file, view.field, value, overlayIndex)) };
}
