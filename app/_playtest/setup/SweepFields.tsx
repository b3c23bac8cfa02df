import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { OptionField } from '../../../engine/rulebook/page/option-fields.ts';
import { NumberField } from '../../_ui/NumberField.tsx';
import { Select } from '../../_ui/Select.tsx';
import styles from './Setup.module.css';
import { rangeFor, type SweepChoice } from './sweep-values.ts';

interface SweepFieldsProps {
  readonly fields: readonly OptionField[];
  readonly field: OptionField;
  readonly choice: SweepChoice;
  readonly onChange: (choice: SweepChoice) => void;
}

export function SweepFields({ fields, field, choice, onChange }: SweepFieldsProps): ReactNode {
  const t = useTranslations('lab.setup');
  const range = rangeFor(field, choice);
  return (
    <>
      <Select
        label={t('swept')}
        value={field.key}
        options={fields.map(({ key, label }) => ({ value: key, label }))}
        onChange={(key) => onChange({ key })}
      />
      {field.type === 'number' && (
        <div className={styles.pair}>
          {(['from', 'to'] as const).map((end) => (
            <NumberField
              key={end}
              label={t(end)}
              value={range[end]}
              min={field.min}
              max={field.max}
              onChange={(value) => onChange({ key: field.key, ...range, [end]: value })}
            />
          ))}
        </div>
      )}
    </>
  );
}
