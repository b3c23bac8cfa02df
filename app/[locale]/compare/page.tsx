import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { ComparePage } from '../../_changes/ComparePage.tsx';
import { enterLocale, type LocaleProps } from '../../_i18n/enter-locale.ts';
import { Messages } from '../../_i18n/Messages.tsx';
import { bundledTitles } from '../../_source/bundled.ts';

export async function generateMetadata({ params }: LocaleProps): Promise<Metadata> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'changes.page' });
  return { title: t('title') };
}

export default async function Compare({ params }: LocaleProps): Promise<ReactNode> {
  await enterLocale(params);
  return (
    <Messages namespaces={['changes', 'drafts', 'problems']}>
      <ComparePage bundled={bundledTitles()} />
    </Messages>
  );
}
