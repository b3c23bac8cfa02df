import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import styles from './Changes.module.css';
import { type Row, textDifference } from './text-difference.ts';

const SIGNS = { added: '+', removed: '−', same: '' };

interface Texts {
  readonly before: string;
  readonly after: string;
}

function Lines({ before, after }: Texts): ReactNode {
  const t = useTranslations('changes');
  const rows = useMemo(() => textDifference(before, after), [before, after]);
  if (!rows) return <p>{t('tooDifferent')}</p>;
  const lineOf = (row: Row, key: number): ReactNode =>
    row.kind === 'skipped' ? (
      <p key={key} data-kind="skipped">
        {t('skipped', { count: row.count })}
      </p>
    ) : (
      <p key={key} data-kind={row.kind}>
        <span>{row.line}</span>
        <span aria-hidden>{SIGNS[row.kind]}</span>
        {row.kind !== 'same' && <span className="visually-hidden">{t(`line.${row.kind}`)}</span>}
        <code>{row.text}</code>
      </p>
    );
  return <div className={styles.lines}>{rows.map(lineOf)}</div>;
}

/** Worked out only once it is unfolded. */
export function TextDifference({ unfolded, ...texts }: Texts & { readonly unfolded: boolean }): ReactNode {
  const t = useTranslations('changes');
  const [open, setOpen] = useState(unfolded);
  return (
    <details className={styles.text} open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('text')}</summary>
      {open && <Lines {...texts} />}
    </details>
  );
}
