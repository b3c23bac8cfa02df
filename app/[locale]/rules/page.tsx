import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { type ReactNode, Suspense } from 'react';
import { enterLocale, type LocaleProps } from '../../_i18n/enter-locale.ts';
import { Messages } from '../../_i18n/Messages.tsx';
import { DraftRules } from '../../_reference/DraftRules.tsx';
import { ScenarioChoice } from '../../_reference/ScenarioChoice.tsx';

export async function generateMetadata({ params }: LocaleProps): Promise<Metadata> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'reference' });
  return { title: t('title') };
}

export default async function Rules({ params }: LocaleProps): Promise<ReactNode> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'reference' });
  const choice = <ScenarioChoice title={t('title')} lead={t('chooseLead')} route="rules" />;
  return (
    <Messages namespaces={['reference', 'rulebook', 'narration', 'reasons', 'problems']}>
      <Suspense fallback={<noscript>{choice}</noscript>}>
        <DraftRules choice={choice} />
      </Suspense>
    </Messages>
  );
}
