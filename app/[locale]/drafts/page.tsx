import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { DraftsPage } from '../../_drafts/DraftsPage.tsx';
import { enterLocale, type LocaleProps } from '../../_i18n/enter-locale.ts';
import { Messages } from '../../_i18n/Messages.tsx';

export async function generateMetadata({ params }: LocaleProps): Promise<Metadata> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'drafts' });
  return { title: t('title') };
}

export default async function Drafts({ params }: LocaleProps): Promise<ReactNode> {
  await enterLocale(params);
  return (
    <Messages namespaces={['drafts', 'pioneers', 'problems']}>
      <DraftsPage />
    </Messages>
  );
}
