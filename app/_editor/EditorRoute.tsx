'use client';
import { Download } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import type { Overlay } from '../../scenario-schema/format/overlay.ts';
import { randomId, unstoredDraft } from '../_drafts/draft.ts';
import { downloadDraft } from '../_drafts/draft-file.ts';
import { type Opening, openDraft, startDraft } from '../_drafts/drafts.ts';
import { fetchScenarioText } from '../_gallery/fetch-bundled.ts';
import { Button, ButtonLink } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import { Editor } from './Editor.tsx';
import { starterText } from './starter.ts';

type Arrival = Opening | { readonly status: 'noSuchScenario' | 'offline' };

async function copyBundled(id: string, isWanted: () => boolean): Promise<Arrival> {
  const text = await fetchScenarioText(id).catch(() => null);
  if (!text || !isWanted()) return { status: text === null ? 'offline' : 'noSuchScenario' };
  return openDraft(await startDraft(text));
}

/** Opens what the address asks for: `?draft=ID`, `?copy=BUNDLED_ID`, or else the starter. */
export function EditorRoute({ library }: { readonly library: readonly Overlay[] }): ReactNode {
  const t = useTranslations('editor');
  const routes = routesFor(useLocale());
  const query = useSearchParams();
  const [draftId, copyId] = [query.get('draft'), query.get('copy')];
  const starterTitle = t('starterTitle');
  const [visit, setVisit] = useState<{ key: string; arrival: Arrival }>();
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
      if (draftId) return openDraft(draftId);
      if (copyId) return copyBundled(copyId, () => wanted);
      return { status: 'ready', draft: { ...unstoredDraft(starterText(starterTitle)), owed: false } };
    }
    setVisit(undefined);
    void arrive().then((arrival) => wanted && setVisit({ key: randomId(), arrival }));
    return (): void => {
      wanted = false;
    };
  }, [draftId, copyId, starterTitle]);

  if (!visit) return <Page title={t('title')} lead={<p role="status">{t('opening')}</p>} width="wide" />;
  const { key, arrival } = visit;
  if (arrival.status === 'ready') {
    return <Editor key={key} draft={arrival.draft} library={library} onStoredAs={showAddress} />;
  }
  const actions = (
    <>
      {arrival.status === 'newer' && (
        <Button icon={Download} onClick={() => downloadDraft(arrival.text)}>
          {t('download')}
        </Button>
      )}
      <ButtonLink href={routes.drafts}>{t('toDrafts')}</ButtonLink>
      <ButtonLink href={routes.newDraft}>{t('startNew')}</ButtonLink>
    </>
  );
  return (
    <Page title={t('title')} width="narrow">
      <Notice tone="warning" actions={actions}>
        {t(`notOpened.${arrival.status}`)}
      </Notice>
    </Page>
  );
}
