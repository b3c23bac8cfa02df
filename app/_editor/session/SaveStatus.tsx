import { Check, CircleAlert, LoaderCircle, Pencil } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { SaveState } from '../../_drafts/autosave.ts';
import { ConnectionNotice, useConnection } from '../../_drafts/ConnectionNotice.tsx';
import { DownloadButton } from '../../_drafts/DownloadButton.tsx';
import type { Saving } from '../../_drafts/use-autosave.ts';
import { Button, ButtonLink } from '../../_ui/Button.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { routesFor } from '../../_ui/routes.ts';
import styles from './EditorHeader.module.css';

const ICONS = { untouched: Pencil, saving: LoaderCircle, saved: Check, failed: CircleAlert };

export function SaveStatus({ status }: Pick<SaveState, 'status'>): ReactNode {
  const t = useTranslations('editor.save');
  return (
    <p className={styles.status} data-save={status}>
      <Icon of={ICONS[status]} /> {t(status)}
    </p>
  );
}

interface SaveNoticesProps {
  readonly save: Saving;
  readonly text: () => string;
}

export function SaveNotices({ save, text }: SaveNoticesProps): ReactNode {
  const t = useTranslations('editor.save');
  const routes = routesFor(useLocale());
  const outdated = useConnection() === 'outdated';
  const remedies = (
    <>
      <DownloadButton size="small" variant="primary" text={text}>
        {t('downloadNow')}
      </DownloadButton>
      <Button size="small" onClick={save.retry}>
        {t('retry')}
      </Button>
    </>
  );
  const toBoth = (
    <ButtonLink size="small" href={routes.drafts}>
      {t('seeBoth')}
    </ButtonLink>
  );
  return (
    <>
      <ConnectionNotice />
      {save.status === 'failed' && (
        <Notice tone="error" title={t('failedTitle')} actions={remedies} className={styles.alarm}>
          {t(outdated ? 'outdatedHelp' : 'failedHelp')}
        </Notice>
      )}
      {save.copiedFrom && (
        <Notice tone="warning" title={t('copiedTitle')} actions={toBoth}>
          {t('copiedHelp')}
        </Notice>
      )}
    </>
  );
}
