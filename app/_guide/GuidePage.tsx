import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '../_ui/Notice.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import styles from './Guide.module.css';
import { Prose } from './Prose.tsx';
import { GUIDE_PARTS, type GuidePageId, guideText } from './pages.ts';

export function GuidePage({ page }: { readonly page: GuidePageId }): ReactNode {
  const t = useTranslations('guide');
  const locale = useLocale();
  const routes = routesFor(locale);
  const { markdown, language } = guideText(page, locale);
  const neighbors = Object.values<readonly GuidePageId[]>(GUIDE_PARTS).find((pages) => pages.includes(page));
  return (
    <Page>
      <nav aria-label={t('title')} className={styles.pages}>
        {neighbors?.map((each) => (
          <Link key={each} href={routes.guidePage(each)} prefetch={false} aria-current={each === page && 'page'}>
            {t(`pages.${each}.short`)}
          </Link>
        ))}
        <Link href={routes.guide} prefetch={false} className={styles.all}>
          {t('all')}
        </Link>
      </nav>
      {language !== locale && <Notice className={styles.fallback}>{t('untranslated')}</Notice>}
      <Prose markdown={markdown} language={language} />
    </Page>
  );
}
