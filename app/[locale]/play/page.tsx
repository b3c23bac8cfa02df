import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { type ReactNode, Suspense } from 'react';
import { enterLocale, type LocaleProps } from '../../_i18n/enter-locale.ts';
import { Messages } from '../../_i18n/Messages.tsx';
import { ScenarioChoice } from '../../_source/ScenarioChoice.tsx';
import { PlayPage } from '../../_table/PlayPage.tsx';

export async function generateMetadata({ params }: LocaleProps): Promise<Metadata> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'table' });
  return { title: t('title') };
}

export default async function Play({ params }: LocaleProps): Promise<ReactNode> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'table' });
  return (
    <Messages
      namespaces={[
        'table',
        'moves',
        'designer',
        'changeFaults',
        'reference',
        'rulebook',
        'narration',
        'reasons',
        'problems',
      ]}
    >
      <Suspense fallback={<noscript>{t('needsScript')}</noscript>}>
        <PlayPage choice={<ScenarioChoice />} />
      </Suspense>
    </Messages>
  );
}
