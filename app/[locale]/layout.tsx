import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { enterLocale, type LocaleProps } from '../_i18n/enter-locale.ts';
import { LOCALES } from '../_i18n/locales.ts';
import { Shell } from '../_ui/Shell.tsx';

export function generateStaticParams(): { locale: string }[] {
  return LOCALES.map((locale) => ({ locale }));
}

export async function generateMetadata({ params }: LocaleProps): Promise<Metadata> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'ui' });
  return { title: { default: t('name'), template: t('titleTemplate') }, description: t('description') };
}

export default async function LocaleLayout(props: LocaleProps & { children: ReactNode }): Promise<ReactNode> {
  await enterLocale(props.params);
  return <Shell>{props.children}</Shell>;
}
