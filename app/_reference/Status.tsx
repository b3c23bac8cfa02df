import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '../_ui/Notice.tsx';
import styles from './Status.module.css';

export function Waiting({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p role="status" className={styles.waiting}>
      {children}
    </p>
  );
}

export function LoadFailure(): ReactNode {
  const t = useTranslations('reference.source');
  return (
    <Notice tone="error" title={t('failedTitle')}>
      {t('failed')}
    </Notice>
  );
}
