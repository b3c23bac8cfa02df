'use client';
import { Plus, Undo2 } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Button, ButtonLink } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import { DraftCard, UnreadableCard } from './DraftCard.tsx';
import styles from './Drafts.module.css';
import type { Draft } from './draft.ts';
import { draftStore } from './drafts.ts';
import { OpenFileButton, OpenFileFeedback } from './OpenFile.tsx';
import { useFileOpener } from './use-file-opener.ts';
import { useStored } from './use-stored.ts';

interface Deleted {
  readonly draft: Draft;
  readonly title: string;
}

function listDrafts(): Promise<Draft[]> {
  return draftStore.list();
}

export function DraftsPage(): ReactNode {
  const t = useTranslations('drafts');
  const routes = routesFor(useLocale());
  const drafts = useStored(listDrafts);
  const opener = useFileOpener();
  const [deleted, setDeleted] = useState<Deleted[]>([]);
  const [failed, setFailed] = useState(false);

  function attempt(work: Promise<unknown>): void {
    setFailed(false);
    work.catch(() => setFailed(true));
  }

  async function remove(id: string, title: string): Promise<void> {
    const draft = await draftStore.remove(id);
    if (draft) setDeleted((others) => [...others, { draft, title }]);
  }

  async function restore(entry: Deleted): Promise<void> {
    await draftStore.restore(entry.draft);
    setDeleted((all) => all.filter((other) => other !== entry));
  }

  const actions = (
    <>
      <OpenFileButton opener={opener} />
      <ButtonLink variant="primary" icon={Plus} href={routes.newDraft}>
        {t('new')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={t('title')} lead={t('onlyHere')} actions={actions}>
      <div className={styles.stack}>
        <OpenFileFeedback opener={opener} />
        {drafts.status === 'unavailable' && <Notice tone="warning">{t('unavailable')}</Notice>}
        {failed && <Notice tone="error">{t('failed')}</Notice>}
        {deleted.map((entry) => (
          <Notice
            key={`${entry.draft.id}/${entry.draft.revision}`}
            actions={
              // The button that was pressed has gone with its card, so the focus comes here.
              <Button size="small" icon={Undo2} autoFocus onClick={() => attempt(restore(entry))}>
                {t('undo')}
              </Button>
            }
          >
            {t('deleted', { title: entry.title })}
          </Notice>
        ))}
        {drafts.status === 'ready' && drafts.value.length === 0 && (
          <div className={styles.empty}>
            <h2>{t('none')}</h2>
            <p>{t('noneHelp')}</p>
            <ButtonLink href={routes.gallery}>{t('toGallery')}</ButtonLink>
          </div>
        )}
        {drafts.status === 'ready' && drafts.value.length > 0 && (
          <ul className={styles.cards}>
            {drafts.value.map((draft) => (
              <ErrorBoundary key={draft.id} fallback={<UnreadableCard draft={draft} />}>
                <DraftCard
                  draft={draft}
                  onDuplicate={() => attempt(draftStore.create(draft.text))}
                  onDelete={(title) => attempt(remove(draft.id, title))}
                />
              </ErrorBoundary>
            ))}
          </ul>
        )}
      </div>
    </Page>
  );
}
