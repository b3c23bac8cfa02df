import type { ReactNode } from 'react';
import { settingAt } from '../../../scenario-schema/format/setting-fields.ts';
import { useEditing } from '../editing.ts';
import { setSetting, settingField, settingOf } from '../edits/settings.ts';
import { FigureField } from '../fields/FigureField.tsx';
import { SwitchField } from '../fields/FormulaField.tsx';

/** A setting by its dotted key, and the way to change it. */
export function useSetting<Value>(key: string): [Value, (value: Value) => void] {
  const { scenario, edit } = useEditing();
  const field = settingField(key);
  return [settingOf(scenario, field) as Value, (value): void => edit((file) => setSetting(file, field, value))];
}

interface SettingProps {
  readonly name: string;
  readonly label: string;
  readonly help?: string;
  readonly splittable?: boolean;
}

/** A setting that is a number or a switch. */
export function Setting({ name, splittable, ...labeling }: SettingProps): ReactNode {
  const field = settingField(name);
  const [value, onChange] = useSetting<unknown>(name);
  if (field.type === 'boolean') {
    return <SwitchField {...labeling} value={typeof value === 'string' ? value : value === true} onChange={onChange} />;
  }
  return (
    <FigureField
      {...labeling}
      {...{ splittable, onChange, min: field.min, max: field.max }}
      value={typeof value === 'number' ? value : String(value)}
      resolve={({ settings }) => settingAt(settings, field)}
    />
  );
}
