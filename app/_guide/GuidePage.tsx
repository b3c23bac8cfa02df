import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import styles from './Guide.module.css';
import { Prose } from './Prose.tsx';
import { GUIDE_PAGES, type GuidePageId, markdownOf } from './pages.ts';

export function GuidePage({ page }: { readonly page: GuidePageId }): ReactNode {
  const t = useTranslations('guide');
  const routes = routesFor(useLocale());
  return (
    <Page>
      <nav aria-label={t('title')} className={styles.pages}>
        {GUIDE_PAGES.map((each) => (
          <Link key={each} href={routes.guidePage(each)} prefetch={false} aria-current={each === page && 'page'}>
            {t(`pages.${each}.short`)}
          </Link>
        ))}
      </nav>
      <Prose markdown={markdownOf(page)} />
    </Page>
  );
}
