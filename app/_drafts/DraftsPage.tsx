'use client';
import { GitCompareArrows, Plus } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, ButtonLink } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import { BackupBar } from './backup/BackupBar.tsx';
import { ConnectionNotice } from './ConnectionNotice.tsx';
import styles from './Drafts.module.css';
import type { DraftWrite } from './draft.ts';
import { database, draftStore, recoverDrafts } from './drafts.ts';
import { glanceAt } from './glance.ts';
import { Library } from './list/Library.tsx';
import { type Listed, listed } from './list/search.ts';
import { OpenFileButton, OpenFileFeedback } from './OpenFile.tsx';
import { PasteButton } from './PasteButton.tsx';
import { useFileOpener } from './use-file-opener.ts';
import { useStored } from './use-stored.ts';
import { useTitleOf } from './use-title-of.ts';

function newListing(): () => Promise<Listed[]> {
  let entries: Listed[] = [];
  return async () => {
    entries = listed(await draftStore.listAll(), entries);
    return entries;
  };
}

/** Work that the store would not take is in no list, so it is named here. */
function Unstored({ writes }: { readonly writes: readonly DraftWrite[] }): ReactNode {
  const t = useTranslations('drafts.unstored');
  const routes = routesFor(useLocale());
  const titleOf = useTitleOf();
  const links = writes.map(({ id, writer, text }) => (
    <ButtonLink key={writer} size="small" href={routes.editDraft(id)}>
      {t('open', { title: titleOf(glanceAt(text)) })}
    </ButtonLink>
  ));
  return (
    <Notice tone="warning" title={t('title')} actions={links}>
      {t('help')}
    </Notice>
  );
}

export function DraftsPage(): ReactNode {
  const t = useTranslations('drafts');
  const routes = routesFor(useLocale());
  const [listing, setListing] = useState<() => Promise<Listed[]>>(newListing);
  const stored = useStored(listing);
  const opener = useFileOpener();
  const [unstored, setUnstored] = useState<DraftWrite[]>([]);
  // A new try, and each batch of opened files, can change the answer.
  useEffect(() => void recoverDrafts().then(setUnstored), [listing, opener.refusals]);

  function tryAgain(): void {
    database.reset();
    setListing(() => newListing());
  }

  const actions = (
    <>
      <ButtonLink icon={GitCompareArrows} href={routes.compare}>
        {t('compare')}
      </ButtonLink>
      <OpenFileButton opener={opener} />
      <PasteButton opener={opener} />
      <ButtonLink variant="primary" icon={Plus} href={routes.newDraft}>
        {t('new')}
      </ButtonLink>
    </>
  );
  const retry = (
    <Button size="small" onClick={tryAgain}>
      {t('tryAgain')}
    </Button>
  );
  return (
    <Page title={t('title')} actions={actions}>
      <div className={styles.stack}>
        <BackupBar hasDrafts={stored.status === 'ready' && stored.value.length > 0} />
        <ConnectionNotice />
        <OpenFileFeedback opener={opener} />
        {stored.status === 'unavailable' && (
          <Notice tone="warning" actions={retry}>
            {t('unavailable')}
          </Notice>
        )}
        {unstored.length > 0 && <Unstored writes={unstored} />}
        {stored.status === 'ready' && <Library entries={stored.value} />}
      </div>
    </Page>
  );
}
