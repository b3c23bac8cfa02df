import { Check, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { Icon } from '../../_ui/Icon.tsx';
import { NumberField } from '../../_ui/NumberField.tsx';
import styles from '../fields/Form.module.css';

export interface CountRow<Key> {
  readonly key: Key;
  readonly label: string;
  readonly picture: ReactNode;
  /** Shown in place of the label. */
  readonly caption?: string;
  readonly count: number;
}

interface CountTableProps<Key> {
  readonly rows: readonly CountRow<Key>[];
  readonly onChange: (key: Key, count: number) => void;
}

export function CountTable<Key extends string | number>({ rows, onChange }: CountTableProps<Key>): ReactNode {
  return (
    <div className={styles.counts}>
      {rows.map(({ key, label, picture, caption = label, count }) => (
        <div key={key} className={styles.count}>
          <span className={styles.caption} aria-hidden>
            {picture}
            {caption}
          </span>
          <NumberField
            label={label}
            hideLabel
            value={count}
            min={0}
            max={LIMITS.hexes}
            onChange={(next) => onChange(key, next)}
          />
        </div>
      ))}
    </div>
  );
}

interface TotalProps {
  readonly of: 'terrains' | 'numbers' | 'harbors';
  readonly listed: number;
  readonly needed: number;
}

/** A table's running total against the board. */
export function Total({ of, listed, needed }: TotalProps): ReactNode {
  const t = useTranslations('editor.tables.total');
  const fit = listed === needed ? 'even' : listed < needed ? 'short' : 'over';
  return (
    <p role="status" className={styles.total} data-fit={fit}>
      <Icon of={fit === 'even' ? Check : TriangleAlert} />{' '}
      {t(fit, { sum: t(of, { listed, needed }), difference: Math.abs(listed - needed) })}
    </p>
  );
}
