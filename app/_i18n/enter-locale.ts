import { notFound } from 'next/navigation';
import { hasLocale } from 'next-intl';
import { setRequestLocale } from 'next-intl/server';
import { LOCALES, type Locale } from './locales.ts';

export interface LocaleProps<Extra = unknown> {
  readonly params: Promise<{ locale: string } & Extra>;
}

/** Every page and layout calls this first, so that it can be built ahead of time. */
export async function enterLocale(params: LocaleProps['params']): Promise<Locale> {
  const { locale } = await params;
  if (!hasLocale(LOCALES, locale)) notFound();
  setRequestLocale(locale);
  return locale;
}
