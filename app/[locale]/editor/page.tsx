import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { type ReactNode, Suspense } from 'react';
import { vocabularyIn } from '../../../scenario-schema/language/translations.ts';
import { EditorRoute } from '../../_editor/EditorRoute.tsx';
import { catalogIn } from '../../_editor/start/build-catalog.ts';
import { CatalogProvider } from '../../_editor/start/catalog.tsx';
import { enterLocale, type LocaleProps } from '../../_i18n/enter-locale.ts';
import { Messages } from '../../_i18n/Messages.tsx';
import { VocabularyProvider } from '../../_i18n/vocabulary.tsx';
import { bundledOverlays } from '../../_source/bundled.ts';

export async function generateMetadata({ params }: LocaleProps): Promise<Metadata> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'editor' });
  return { title: t('title') };
}

export default async function EditorPage({ params }: LocaleProps): Promise<ReactNode> {
  const locale = await enterLocale(params);
  return (
    <Messages
      namespaces={[
        'editor',
        'drafts',
        'changes',
        'problems',
        'pioneers',
        'rulebook',
        'narration',
        'reasons',
        'reference',
        'table',
        'moves',
        'designer',
        'changeFaults',
        'lab',
        'playtest',
      ]}
    >
      <CatalogProvider value={catalogIn(locale)}>
        <VocabularyProvider value={vocabularyIn(locale)}>
          <Suspense>
            <EditorRoute library={bundledOverlays().map(({ overlay }) => ({ ...overlay, examples: undefined }))} />
          </Suspense>
        </VocabularyProvider>
      </CatalogProvider>
    </Messages>
  );
}
