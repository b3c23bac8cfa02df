import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { OptionField } from '../../../engine/rulebook/page/option-fields.ts';
import type { TableRules } from '../../../engine/rulebook/page/rules-page.ts';
import { fieldsOf } from '../../_reference/page/table-choice.ts';
import styles from './Preview.module.css';

/** What the sender set differently from the file. */
export function ChangedOptions({ table }: { readonly table: TableRules }): ReactNode {
  const t = useTranslations('share.open.options');
  const format = useFormatter();
  const changed = fieldsOf(table).filter((field) => field.changed);
  if (changed.length === 0) return null;

  function worded({ value, choices }: OptionField): string {
    const labelOf = (item: string | number): string => choices.find((each) => each.value === item)?.label ?? `${item}`;
    if (typeof value === 'boolean') return t(value ? 'on' : 'off');
    if (typeof value !== 'object') return labelOf(value);
    const items = Array.isArray(value)
      ? value.map(labelOf)
      : Object.entries(value).map(([face, count]) => `${count} × ${labelOf(face)}`);
    return format.list(items) || t('none');
  }
  return (
    <section className={styles.options}>
      <h2>{t('title')}</h2>
      <ul>
        {changed.map((field) => (
          <li key={field.key}>
            {field.label}: <strong>{worded(field)}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}
