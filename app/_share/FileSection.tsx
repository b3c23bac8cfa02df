import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DownloadButton } from '../_drafts/DownloadButton.tsx';
import styles from './Share.module.css';

export function FileSection({ text }: { readonly text: string }): ReactNode {
  const t = useTranslations('share.file');
  return (
    <>
      <p>{t('about')}</p>
      <div className={styles.actions}>
        <DownloadButton variant="primary" text={() => text}>
          {t('download')}
        </DownloadButton>
      </div>
    </>
  );
}
