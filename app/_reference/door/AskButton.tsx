'use client';
import { Search } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { openSearch } from '../../_search/open-search.ts';
import { Button } from '../../_ui/Button.tsx';
import styles from './Shelf.module.css';

export function AskButton(): ReactNode {
  const t = useTranslations('reference.door');
  return (
    <Button variant="primary" icon={Search} className={styles.ask} onClick={() => openSearch()}>
      {t('ask')}
    </Button>
  );
}
