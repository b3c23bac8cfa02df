import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { PlannedTable, TableCard } from '../../engine/events/plan-event.ts';
import { useProblemText } from '../_i18n/use-problem-text.ts';
import styles from './Events.module.css';

export function useTermsOfPlay(): (card: TableCard) => string[] {
  const t = useTranslations('events');
  return ({ target, options }) => [t('target', { target }), ...options.map(({ label, value }) => `${label}: ${value}`)];
}

/** The target and the options of a table, or why it cannot be set up. */
export function TableNotes({ table }: { readonly table: PlannedTable | undefined }): ReactNode {
  const problemText = useProblemText();
  const termsOfPlay = useTermsOfPlay();
  if (!table) return '…';
  if ('card' in table) return termsOfPlay(table.card).join(' · ');
  return <strong className={styles.fault}>{problemText(table.faults[0])}</strong>;
}
