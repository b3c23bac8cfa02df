import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { DEFAULT_LOCALE } from '../_i18n/locales.ts';
import { assetUrl, routesFor } from '../_ui/routes.ts';

/** A static host cannot redirect, so the page does, and needs no script for it. */
export default async function RootPage(): Promise<ReactNode> {
  const t = await getTranslations({ locale: DEFAULT_LOCALE, namespace: 'ui' });
  const gallery = assetUrl(routesFor(DEFAULT_LOCALE).gallery);
  return (
    <main>
      <title>{t('name')}</title>
      <meta httpEquiv="refresh" content={`0; url=${gallery}`} />
      <a href={gallery}>{t('enter')}</a>
    </main>
  );
}
