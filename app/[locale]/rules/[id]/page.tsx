import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { enterLocale, type LocaleProps } from '../../../_i18n/enter-locale.ts';
import { Messages } from '../../../_i18n/Messages.tsx';
import { BundledRules } from '../../../_reference/BundledRules.tsx';
import { bundledPage, bundledPageIds } from '../../../_reference/bundled-pages.ts';

type Props = LocaleProps<{ id: string; table?: string }>;

export const dynamicParams = false;

export function generateStaticParams(): { id: string }[] {
  return bundledPageIds().map((id) => ({ id }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const locale = await enterLocale(params);
  const t = await getTranslations({ locale, namespace: 'reference' });
  const { id, table } = await params;
  const { title, summary } = bundledPage(id, locale).page.tables[0].book;
  return { title: t('pageTitle', { title }), description: summary, ...(table && { robots: { index: false } }) };
}

export default async function Rules({ params }: Props): Promise<ReactNode> {
  await enterLocale(params);
  const { id, table } = await params;
  return (
    <Messages namespaces={['reference']}>
      <BundledRules id={id} slug={table} />
    </Messages>
  );
}
