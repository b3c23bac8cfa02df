'use client';
import { useSearchParams } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { rememberInAddress } from '../_browser/address.ts';
import { SourceGate } from '../_source/SourceGate.tsx';
import { useSource } from '../_source/use-source.ts';
import { ButtonLink } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import { Waiting } from '../_ui/Status.tsx';
import { addressOf, wishesIn } from './address.ts';
import { GamePage } from './GamePage.tsx';
import { OpenRecord } from './saved/OpenRecord.tsx';
import { SavedGames } from './saved/SavedGames.tsx';
import { savedGame } from './saved/saved-games.ts';
import { newSitting, type Sitting } from './sitting.ts';

function Dealing({ deal }: { readonly deal: () => void }): ReactNode {
  const t = useTranslations('table');
  const dealOnce = useEffectEvent(deal);
  useEffect(() => dealOnce(), []);
  return (
    <Page title={t('title')} width="narrow">
      <Waiting>{t('dealing')}</Waiting>
    </Page>
  );
}

/** The saved game that the address names, else a new one of its scenario, else `choice`. */
export function PlayPage({ choice }: { readonly choice: ReactNode }): ReactNode {
  const t = useTranslations();
  const routes = routesFor(useLocale());
  const query = useSearchParams();
  const source = useSource();
  const [found, setFound] = useState<Sitting | 'looking' | 'none'>('looking');
  const ownId = useRef<string>(undefined);

  const sit = useCallback((sitting: Sitting): void => {
    ownId.current = sitting.id;
    rememberInAddress(addressOf(sitting));
    setFound(sitting);
  }, []);

  // The address follows the game, which is no reason to open it again. `query` may lag behind the address.
  useEffect(() => {
    const id = new URLSearchParams(window.location.search).get('game');
    if (id === ownId.current) return;
    ownId.current = undefined;
    setFound(id ? 'looking' : 'none');
    if (!id) return;
    let wanted = true;
    void savedGame(id).then((game) => {
      if (wanted) game ? sit({ ...game, paused: true }) : setFound('none');
    });
    return (): void => {
      wanted = false;
    };
  }, [query, sit]);

  if (found === 'looking') return <Page title={t('table.title')} width="narrow" />;
  if (found !== 'none') return <GamePage sitting={found} onSit={sit} />;

  if (source !== null) {
    return (
      <SourceGate source={source} title={t('table.title')}>
        {(scenario) => <Dealing deal={() => sit(newSitting(scenario, { ...source }, wishesIn(query)))} />}
      </SourceGate>
    );
  }
  const actions = (
    <>
      <OpenRecord onOpen={sit} />
      <ButtonLink href={routes.drafts}>{t('reference.source.drafts')}</ButtonLink>
    </>
  );
  return (
    <Page title={t('table.title')} lead={t('table.chooseLead')} width="narrow" actions={actions}>
      {query.has('game') && (
        <Notice tone="warning" title={t('table.saved.missingTitle')}>
          {t('table.saved.missing')}
        </Notice>
      )}
      <SavedGames />
      {choice}
    </Page>
  );
}
