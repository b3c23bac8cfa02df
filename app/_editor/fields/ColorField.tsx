import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { NAMED_COLORS } from '../../../scenario-schema/convert/named-colors.ts';
import { Field } from '../../_ui/Field.tsx';
import styles from './Picker.module.css';
import { Picker, type PickerField, PickList, Swatch } from './Picker.tsx';

const NAMES = Object.keys(NAMED_COLORS) as (keyof typeof NAMED_COLORS)[];

export function ColorField({ value, onChange, ...field }: PickerField<string>): ReactNode {
  const t = useTranslations('editor.fields');
  const options = [undefined, ...NAMES].map((name) => ({
    value: name && NAMED_COLORS[name],
    name: name ? t(`colors.${name}`) : t('default'),
    picture: <Swatch color={name && NAMED_COLORS[name]} />,
  }));
  const picked = value?.toLowerCase();
  const name = options.find((option) => option.value === picked)?.name ?? t('custom');
  return (
    <Picker {...field} name={name} picture={<Swatch color={value} />}>
      {(close) => (
        <>
          <PickList
            {...{ options, picked }}
            onPick={(color) => {
              onChange(color);
              close();
            }}
          />
          <Field
            label={t('ownColor')}
            type="color"
            className={styles.mixer}
            value={picked ?? NAMED_COLORS.gray}
            onChange={onChange}
          />
        </>
      )}
    </Picker>
  );
}
