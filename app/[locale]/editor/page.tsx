import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { type ReactNode, Suspense } from 'react';
import { EditorRoute } from '../../_editor/EditorRoute.tsx';
import { catalogIn } from '../../_editor/start/build-catalog.ts';
import { CatalogProvider } from '../../_editor/start/catalog.tsx';
import { bundledOverlays } from '../../_gallery/bundled.ts';
import { enterLocale, type LocaleProps } from '../../_i18n/enter-locale.ts';
import { Messages } from '../../_i18n/Messages.tsx';

export async function generateMetadata({ params }: LocaleProps): Promise<Metadata> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'editor' });
  return { title: t('title') };
}

export default async function EditorPage({ params }: LocaleProps): Promise<ReactNode> {
  const locale = await enterLocale(params);
  return (
    <Messages namespaces={['editor', 'drafts', 'problems', 'rulebook', 'narration', 'reasons', 'reference', 'table']}>
      <CatalogProvider value={catalogIn(locale)}>
        <Suspense>
          <EditorRoute library={bundledOverlays().map(({ overlay }) => ({ ...overlay, examples: undefined }))} />
        </Suspense>
      </CatalogProvider>
    </Messages>
  );
}
