import { BookOpen, Braces, Flame, Layers, type LucideIcon } from 'lucide-react';
import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '../_ui/Icon.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import styles from './Guide.module.css';
import { GUIDE_PAGES, type GuidePageId } from './pages.ts';

const ICONS: Readonly<Record<GuidePageId, LucideIcon>> = {
  tutorial: Flame,
  overlays: Layers,
  language: BookOpen,
  format: Braces,
};

export function GuideIndex(): ReactNode {
  const t = useTranslations('guide');
  const routes = routesFor(useLocale());
  return (
    <Page title={t('title')} lead={t('lead')} width="narrow">
      <ul className={styles.cards}>
        {GUIDE_PAGES.map((page) => (
          <li key={page}>
            <span className={styles.emblem}>
              <Icon of={ICONS[page]} />
            </span>
            <div>
              <h2>
                <Link href={routes.guidePage(page)} prefetch={false}>
                  {t(`pages.${page}.title`)}
                </Link>
              </h2>
              <p>{t(`pages.${page}.summary`)}</p>
            </div>
          </li>
        ))}
      </ul>
    </Page>
  );
}
