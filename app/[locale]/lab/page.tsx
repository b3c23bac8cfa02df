import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { type ReactNode, Suspense } from 'react';
import { enterLocale, type LocaleProps } from '../../_i18n/enter-locale.ts';
import { Messages } from '../../_i18n/Messages.tsx';
import { LabPage } from '../../_lab/LabPage.tsx';
import { ScenarioChoice } from '../../_source/ScenarioChoice.tsx';
import { Page } from '../../_ui/Page.tsx';

export async function generateMetadata({ params }: LocaleProps): Promise<Metadata> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'lab' });
  return { title: t('title') };
}

export default async function Lab({ params }: LocaleProps): Promise<ReactNode> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'lab' });
  const choice = (
    <Page title={t('title')} lead={t('chooseLead')} width="narrow">
      <ScenarioChoice route="lab" />
    </Page>
  );
  return (
    <Messages namespaces={['lab', 'playtest', 'reference', 'rulebook', 'narration', 'reasons', 'problems']}>
      <Suspense fallback={<noscript>{t('needsScript')}</noscript>}>
        <LabPage choice={choice} />
      </Suspense>
    </Messages>
  );
}
