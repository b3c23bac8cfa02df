import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { type ReactNode, Suspense } from 'react';
import { enterLocale, type LocaleProps } from '../../_i18n/enter-locale.ts';
import { Messages } from '../../_i18n/Messages.tsx';
import { PrintPage } from '../../_print/PrintPage.tsx';
import { ScenarioChoice } from '../../_source/ScenarioChoice.tsx';
import { Page } from '../../_ui/Page.tsx';

export async function generateMetadata({ params }: LocaleProps): Promise<Metadata> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'print' });
  return { title: t('title') };
}

export default async function Print({ params }: LocaleProps): Promise<ReactNode> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'print' });
  const choice = (
    <Page title={t('title')} lead={t('lead')} width="narrow">
      <ScenarioChoice route="print" />
    </Page>
  );
  return (
    <Messages namespaces={['print', 'table', 'reference', 'problems']}>
      <Suspense fallback={<noscript>{t('needsScript')}</noscript>}>
        <PrintPage choice={choice} />
      </Suspense>
    </Messages>
  );
}
