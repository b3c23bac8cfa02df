import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ConnectionNotice, useConnection } from '../../_drafts/ConnectionNotice.tsx';
import { DownloadButton } from '../../_drafts/DownloadButton.tsx';
import { draftStore, type Opening } from '../../_drafts/drafts.ts';
import { Button, ButtonLink } from '../../_ui/Button.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { Page } from '../../_ui/Page.tsx';
import { routesFor } from '../../_ui/routes.ts';

export type Miss = Exclude<Opening, { status: 'ready' }> | { readonly status: 'noSuchScenario' | 'offline' };

interface NotOpenedProps {
  readonly miss: Miss;
  readonly draftId: string | null;
  readonly onRetry: () => void;
}

/** Why the address gave nothing to edit, and what can be done instead. */
export function NotOpened({ miss, draftId, onRetry }: NotOpenedProps): ReactNode {
  const t = useTranslations('editor');
  const routes = routesFor(useLocale());
  const connection = useConnection();
  const actions = (
    <>
      {'text' in miss && <DownloadButton text={() => miss.text}>{t('download')}</DownloadButton>}
      {miss.status === 'unavailable' && <Button onClick={onRetry}>{t('tryAgain')}</Button>}
      {miss.status === 'trashed' && draftId && (
        <Button variant="primary" onClick={() => draftStore.restore(draftId).then(onRetry, onRetry)}>
          {t('outOfTrash')}
        </Button>
      )}
      <ButtonLink href={routes.drafts}>{t('toDrafts')}</ButtonLink>
      <ButtonLink href={routes.newDraft}>{t('startNew')}</ButtonLink>
    </>
  );
  return (
    <Page title={t('title')} width="narrow">
      {connection === 'normal' ? (
        <Notice tone="warning" actions={actions}>
          {t(`notOpened.${miss.status}`)}
        </Notice>
      ) : (
        <ConnectionNotice />
      )}
    </Page>
  );
}
