import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Select } from '../../_ui/Select.tsx';
import { FigureField } from '../fields/FigureField.tsx';
import { SwitchField } from '../fields/FormulaField.tsx';
import { useSetting } from './use-setting.ts';

interface SettingProps {
  readonly name: string;
  readonly label: string;
  readonly help?: string;
  readonly splittable?: boolean;
  readonly pairable?: boolean;
}

/** A setting that is a number or a switch. */
export function Setting({ name, splittable, pairable, label, help }: SettingProps): ReactNode {
  const t = useTranslations('editor.settings');
  const { field, value, path, steps, isOverruled, resolve, set } = useSetting<number | string | boolean>(name);
  const shared = { label, help: isOverruled ? t('overruled') : help, path: steps, onChange: set };
  return (
    <div data-path={path}>
      {field.type === 'boolean' ? (
        <SwitchField {...shared} value={typeof value === 'string' ? value : value === true} />
      ) : (
        <FigureField
          {...shared}
          {...{ splittable, pairable, resolve, min: field.min, max: field.max }}
          value={typeof value === 'number' ? value : String(value)}
        />
      )}
    </div>
  );
}

interface ChoiceSettingProps extends Pick<SettingProps, 'name' | 'label'> {
  readonly options: readonly { readonly value: string; readonly label: string }[];
}

export function ChoiceSetting({ name, ...select }: ChoiceSettingProps): ReactNode {
  const t = useTranslations('editor.settings');
  const { value, path, isOverruled, set } = useSetting<string>(name);
  return (
    <div data-path={path}>
      <Select {...select} help={isOverruled && t('overruled')} value={value} onChange={set} />
    </div>
  );
}
