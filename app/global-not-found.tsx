import type { Metadata } from 'next';
import { getTranslations, setRequestLocale } from 'next-intl/server';
import type { ReactNode } from 'react';
import { FaceDownSwatch } from './_board/drawings.tsx';
import { DEFAULT_LOCALE } from './_i18n/locales.ts';
import { ButtonLink } from './_ui/Button.tsx';
import { Page } from './_ui/Page.tsx';
import { routesFor } from './_ui/routes.ts';
import { Shell } from './_ui/Shell.tsx';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations({ locale: DEFAULT_LOCALE, namespace: 'ui.notFound' });
  return { title: t('title') };
}

export default async function NotFound(): Promise<ReactNode> {
  setRequestLocale(DEFAULT_LOCALE);
  const t = await getTranslations('ui.notFound');
  return (
    <Shell>
      <Page title={t('title')} lead={t('lead')} actions={<FaceDownSwatch size="8rem" />} width="narrow">
        <ButtonLink variant="primary" href={routesFor(DEFAULT_LOCALE).gallery}>
          {t('back')}
        </ButtonLink>
      </Page>
    </Shell>
  );
}
