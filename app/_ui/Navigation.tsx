'use client';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { routesFor } from './routes.ts';
import styles from './Shell.module.css';

const ENTRIES = ['gallery', 'drafts', 'newDraft'] as const;

export function Navigation(): ReactNode {
  const t = useTranslations('ui.navigation');
  const routes = routesFor(useLocale());
  const path = usePathname();
  return (
    <nav aria-label={t('label')} className={styles.navigation}>
      {ENTRIES.map((entry) => (
        <Link
          key={entry}
          href={routes[entry]}
          // A reader of the rules should not pay for the editor's scripts.
          prefetch={false}
          // "New" is a command: it shares its address with the editing of any draft.
          aria-current={entry !== 'newDraft' && path === routes[entry] ? 'page' : undefined}
        >
          {t(entry)}
        </Link>
      ))}
    </nav>
  );
}
