'use client';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { routesFor } from './routes.ts';
import styles from './Shell.module.css';

const ENTRIES = ['gallery', 'reference', 'drafts', 'newDraft', 'events', 'guide'] as const;

function isCurrent(entry: (typeof ENTRIES)[number], address: string, path: string): boolean {
  // "New" is a command: it shares its address with the editing of any draft.
  if (entry === 'newDraft') return false;
  return entry === 'guide' || entry === 'reference' ? path.startsWith(address) : path === address;
}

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
          aria-current={isCurrent(entry, routes[entry], path) ? 'page' : undefined}
        >
          {t(entry)}
        </Link>
      ))}
    </nav>
  );
}
