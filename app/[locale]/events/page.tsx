import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { type ReactNode, Suspense } from 'react';
import { EventsPage } from '../../_events/EventsPage.tsx';
import { CATALOGS } from '../../_i18n/catalogs.ts';
import { enterLocale, type LocaleProps } from '../../_i18n/enter-locale.ts';
import { Messages } from '../../_i18n/Messages.tsx';
import { bundledTitles } from '../../_source/bundled.ts';
import { Page } from '../../_ui/Page.tsx';

export async function generateMetadata({ params }: LocaleProps): Promise<Metadata> {
  const t = await getTranslations({ locale: await enterLocale(params), namespace: 'events' });
  return { title: t('title') };
}

export default async function Events({ params }: LocaleProps): Promise<ReactNode> {
  const { events, editor } = CATALOGS[await enterLocale(params)];
  return (
    <Messages
      namespaces={['events', 'changes', 'drafts', 'pioneers', 'print', 'problems', 'reference', 'table']}
      parts={{ editor: { boxes: editor.boxes } }}
    >
      <Suspense fallback={<Page title={events.title} lead={events.lead} />}>
        <EventsPage bundled={bundledTitles()} />
      </Suspense>
    </Messages>
  );
}
