import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { GuideIndex } from '../../_guide/GuideIndex.tsx';
import { enterLocale, type LocaleProps } from '../../_i18n/enter-locale.ts';

export async function generateMetadata({ params }: LocaleProps): Promise<Metadata> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'guide' });
  return { title: t('title'), description: t('lead') };
}

export default async function Guide({ params }: LocaleProps): Promise<ReactNode> {
  await enterLocale(params);
  return <GuideIndex />;
}
