import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { type ReactNode, Suspense } from 'react';
import { enterLocale, type LocaleProps } from '../../_i18n/enter-locale.ts';
import { Messages } from '../../_i18n/Messages.tsx';
import { OpenPage } from '../../_share/open/OpenPage.tsx';
import { Page } from '../../_ui/Page.tsx';

export async function generateMetadata({ params }: LocaleProps): Promise<Metadata> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'share.open' });
  return { title: t('title') };
}

export default async function Open({ params }: LocaleProps): Promise<ReactNode> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'share.open' });
  const prerendered = (
    <Page title={t('title')} width="narrow">
      <noscript>{t('needsScript')}</noscript>
    </Page>
  );
  return (
    <Messages namespaces={['share', 'reference', 'problems']}>
      <Suspense fallback={prerendered}>
        <OpenPage />
      </Suspense>
    </Messages>
  );
}
