import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { NumberField } from '../../_ui/NumberField.tsx';
import { Select } from '../../_ui/Select.tsx';
import styles from './Setup.module.css';
import { rangeFor, type Sweepable, type SweepChoice } from './sweep-values.ts';

interface SweepFieldsProps {
  readonly sweepable: readonly Sweepable[];
  readonly swept: Sweepable;
  readonly choice: SweepChoice;
  readonly onChange: (choice: SweepChoice) => void;
}

export function SweepFields({ sweepable, swept, choice, onChange }: SweepFieldsProps): ReactNode {
  const t = useTranslations('lab.setup');
  const { key, min, max } = swept.field;
  const range = rangeFor(swept, choice);
  return (
    <>
      <Select
        label={t('swept')}
        value={key}
        options={sweepable.map(({ field }) => ({ value: field.key, label: field.label }))}
        onChange={(other) => onChange({ key: other })}
      />
      {range && (
        <div className={styles.pair}>
          {(['from', 'to'] as const).map((end) => (
            <NumberField
              key={end}
              label={t(end)}
              value={range[end]}
              {...{ min, max }}
              onChange={(value) => onChange({ key, range: { ...range, [end]: value } })}
            />
          ))}
        </div>
      )}
    </>
  );
}
