import { hasLocale } from 'next-intl';
import { getRequestConfig } from 'next-intl/server';
import { CATALOGS } from './catalogs.ts';
import { DEFAULT_LOCALE, LOCALES } from './locales.ts';

export default getRequestConfig(async (request) => {
  const asked = request.locale ?? (await request.requestLocale);
  const locale = hasLocale(LOCALES, asked) ? asked : DEFAULT_LOCALE;
  // Pages are built ahead of time, so the builder's time zone must not leak into them.
  return { locale, messages: CATALOGS[locale], timeZone: 'UTC' };
});
