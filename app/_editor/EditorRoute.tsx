'use client';
import { useRouter, useSearchParams } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import type { Overlay } from '../../scenario-schema/format/overlay.ts';
import { ConnectionNotice } from '../_drafts/ConnectionNotice.tsx';
import { randomId, unstoredDraft } from '../_drafts/draft.ts';
import { database, type Opening, openDraft, startDraft } from '../_drafts/drafts.ts';
import { fetchScenarioText } from '../_source/fetch-bundled.ts';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import { useOwnCopy } from './details/use-own-copy.ts';
import { Editor } from './Editor.tsx';
import { type Miss, NotOpened } from './session/NotOpened.tsx';
import { StartScreen } from './start/StartScreen.tsx';
import { useTemplateText } from './start/use-template-text.ts';

type Arrival = Opening | Miss | { readonly status: 'choosing' };

async function copyBundled(id: string, isWanted: () => boolean, adapt?: (text: string) => string): Promise<Arrival> {
  const text = await fetchScenarioText(id).catch(() => null);
  if (!text || !isWanted()) return { status: text === null ? 'offline' : 'noSuchScenario' };
  return openDraft(await startDraft(adapt?.(text) ?? text));
}

/**
 * Opens what the address asks for: `?draft=ID`, a bundled scenario as it is (`?copy=ID`) or made the user's own
 * (`?from=ID`), or `?template=ID`. Without any, it offers the choice.
 */
export function EditorRoute({ library }: { readonly library: readonly Overlay[] }): ReactNode {
  const t = useTranslations('editor');
  const router = useRouter();
  const routes = routesFor(useLocale());
  const query = useSearchParams();
  const [draftId, copyId, fromId, templateId] = ['draft', 'copy', 'from', 'template'].map((key) => query.get(key));
  const templateText = useTemplateText();
  const ownCopy = useOwnCopy();
  const [visit, setVisit] = useState<{ key: string; arrival: Arrival }>();
  const [tries, setTries] = useState(0);
  const ownId = useRef<string>(undefined);

  // The address follows the draft, so that a reload finds it. That is no reason to open it again.
  const showAddress = useCallback((id: string): void => {
    ownId.current = id;
    history.replaceState(null, '', `?draft=${encodeURIComponent(id)}`);
  }, []);

  useEffect(() => {
    if (draftId === ownId.current) return;
    ownId.current = undefined;
    let wanted = true;
    async function arrive(): Promise<Arrival> {
      if (tries > 0) database.reset();
      if (draftId) return openDraft(draftId);
      if (copyId) return copyBundled(copyId, () => wanted);
      if (fromId) return copyBundled(fromId, () => wanted, ownCopy);
      const text = templateId && templateText(templateId);
      return text ? { status: 'ready', draft: { ...unstoredDraft(text), owed: false } } : { status: 'choosing' };
    }
    setVisit(undefined);
    // The start screen and the editor are one page to the router, which would leave it scrolled.
    scrollTo(0, 0);
    void arrive().then((arrival) => wanted && setVisit({ key: randomId(), arrival }));
    return (): void => {
      wanted = false;
    };
  }, [draftId, copyId, fromId, templateId, templateText, ownCopy, tries]);

  if (!visit) {
    return (
      <Page title={t('title')} lead={<p role="status">{t('opening')}</p>} width="wide">
        <ConnectionNotice />
      </Page>
    );
  }
  const { key, arrival } = visit;
  if (arrival.status === 'ready') {
    return <Editor key={key} draft={arrival.draft} library={library} onStoredAs={showAddress} />;
  }
  if (arrival.status === 'choosing') {
    return <StartScreen onStart={async (text) => router.push(routes.editDraft(await startDraft(text)))} />;
  }
  return <NotOpened miss={arrival} draftId={draftId} onRetry={() => setTries(tries + 1)} />;
}
