import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from './Notice.tsx';
import styles from './Status.module.css';

export function Waiting({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p role="status" className={styles.waiting}>
      {children}
    </p>
  );
}

export function LoadFailure(): ReactNode {
  const t = useTranslations('ui.load');
  return (
    <Notice tone="error" title={t('title')}>
      {t('help')}
    </Notice>
  );
}
