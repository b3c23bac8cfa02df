import { Check, CircleAlert, Download, LoaderCircle, Pencil } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { SaveState } from '../../_drafts/autosave.ts';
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
  readonly save: SaveState & { retry(): void };
  readonly onDownload: () => void;
}

export function SaveNotices({ save, onDownload }: SaveNoticesProps): ReactNode {
  const t = useTranslations('editor.save');
  const routes = routesFor(useLocale());
  const remedies = (
    <>
      <Button size="small" variant="primary" icon={Download} onClick={onDownload}>
        {t('downloadNow')}
      </Button>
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
      {save.status === 'failed' && (
        <Notice tone="error" title={t('failedTitle')} actions={remedies} className={styles.alarm}>
          {t('failedHelp')}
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
