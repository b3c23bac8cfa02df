'use client';
import { useSearchParams } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useState } from 'react';
import { DownloadButton } from '../_drafts/DownloadButton.tsx';
import { useStored } from '../_drafts/use-stored.ts';
import { useProblemText } from '../_i18n/use-problem-text.ts';
import type { BundledTitle } from '../_source/use-scenario-choices.ts';
import { ButtonLink } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import { LoadFailure, Waiting } from '../_ui/Status.tsx';
import { EventList } from './EventList.tsx';
import { type KeptKind, listKept } from './keeping/event-store.ts';
import { PackView } from './PackView.tsx';
import { EventEditor } from './prepare/EventEditor.tsx';
import { useStoredPack } from './use-stored-pack.ts';

interface OpenedProps {
  readonly kind: KeptKind;
  readonly id: string;
  readonly bundled: readonly BundledTitle[];
  readonly onCopied: (id: string) => void;
}

function Opened({ kind, id, bundled, onCopied }: OpenedProps): ReactNode {
  const t = useTranslations('events');
  const routes = routesFor(useLocale());
  const problemText = useProblemText();
  const answer = useStoredPack(kind, id);
  const stored = useStored(listKept);
  const found = answer.status === 'ready' ? answer.value : undefined;
  if (found?.pack && stored.status !== 'loading') {
    const { pack, item } = found;
    const listed = stored.status === 'ready' ? stored.value : [];
    const versions = listed.filter((each) => each.item.kind === 'pack' && each.eventId === pack.id);
    if (kind === 'pack') return <PackView id={id} pack={pack} versions={versions} />;
    return <EventEditor item={item} opened={pack} sent={versions} bundled={bundled} onCopied={onCopied} />;
  }
  const back = <ButtonLink href={routes.events}>{t('all')}</ButtonLink>;
  return (
    <Page title={t('title')} width="narrow">
      {(answer.status === 'waiting' || found?.pack) && <Waiting>{t('changes.loading')}</Waiting>}
      {answer.status === 'failed' && <LoadFailure />}
      {answer.status === 'ready' && !found && (
        <Notice tone="warning" actions={back}>
          {t('missing')}
        </Notice>
      )}
      {found && !found.pack && (
        <Notice
          tone="error"
          title={t('unreadable')}
          actions={<DownloadButton text={() => found.item.text}>{t('download.raw')}</DownloadButton>}
        >
          {problemText(found.problems[0])}
        </Notice>
      )}
    </Page>
  );
}

export function EventsPage({ bundled }: { readonly bundled: readonly BundledTitle[] }): ReactNode {
  const query = useSearchParams();
  const kind = query.has('pack') ? 'pack' : 'event';
  const named = query.get(kind);
  // An event that goes on as a copy takes the copy's address, and stays open as it is.
  const [addresses, setAddresses] = useState<readonly string[]>([]);
  if (named === null ? addresses.length > 0 : !addresses.includes(named)) setAddresses(named === null ? [] : [named]);
  const onCopied = useCallback((id: string): void => {
    setAddresses((known) => [...known, id]);
    window.history.replaceState(null, '', `?event=${id}`);
  }, []);
  if (named === null) return <EventList />;
  const [id = named] = addresses;
  return <Opened key={id} kind={kind} id={id} bundled={bundled} onCopied={onCopied} />;
}
