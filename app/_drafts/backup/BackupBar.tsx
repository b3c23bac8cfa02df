import { HardDriveDownload, HardDriveUpload } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../../_ui/Button.tsx';
import { FileButton } from '../../_ui/FileButton.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import styles from '../Drafts.module.css';
import { BACKUP_MEGABYTES as megabytes } from './backup-format.ts';
import { type Backup, useBackup } from './use-backup.ts';

const COUNTS = ['added', 'copied', 'trashed', 'present', 'versions', 'shelved', 'damaged'] as const;

function Outcome({ state, dismiss }: Backup): ReactNode {
  const t = useTranslations('drafts.backup');
  const cancel = useTranslations('ui')('cancel');
  const actions = (
    <Button size="small" onClick={dismiss}>
      {state.status === 'working' ? cancel : t('dismiss')}
    </Button>
  );
  const fault = (message: string): ReactNode => (
    <Notice tone="error" actions={actions}>
      {message}
    </Notice>
  );
  switch (state.status) {
    case 'idle':
      return null;
    case 'working':
      return (
        <Notice actions={actions}>
          {t(`working.${state.job}`)} <progress aria-label={t(`working.${state.job}`)} />
        </Notice>
      );
    case 'failed':
      return fault(t(`failed.${state.job}`));
    case 'written': {
      const { outcome } = state;
      if ('refusal' in outcome) return fault(t(`notWritten.${outcome.refusal}`, { megabytes }));
      return (
        <Notice tone="success" actions={actions}>
          <p>{t('written', { drafts: outcome.drafts, versions: outcome.versions })}</p>
          {outcome.leftOut > 0 && <p>{t('leftOut', { count: outcome.leftOut, megabytes })}</p>}
        </Notice>
      );
    }
    case 'read': {
      const { outcome, name } = state;
      if ('refusal' in outcome) return fault(t(`refused.${outcome.refusal}`, { ...outcome, name, megabytes }));
      return (
        <Notice tone={outcome.damaged > 0 ? 'warning' : 'success'} title={t('restored', { name })} actions={actions}>
          {COUNTS.map((key) => outcome[key] > 0 && <p key={key}>{t(`merged.${key}`, { count: outcome[key] })}</p>)}
          {outcome.boxesKept && <p>{t('boxesKept')}</p>}
        </Notice>
      );
    }
  }
}

/** Says where drafts live, beside the way to get them out and back. */
export function BackupBar({ hasDrafts }: { readonly hasDrafts: boolean }): ReactNode {
  const t = useTranslations('drafts');
  const backup = useBackup();
  const [promised, setPromised] = useState(true);
  useEffect(() => {
    if (hasDrafts)
      Promise.resolve(navigator.storage?.persisted?.() ?? false).then(setPromised, () => setPromised(false));
  }, [hasDrafts]);
  const busy = backup.state.status === 'working';
  return (
    <>
      <div className={styles.keeping}>
        <p>
          {t('onlyHere')} {!promised && t('notPromised')}
        </p>
        <Button size="small" icon={HardDriveDownload} aria-disabled={busy} onClick={() => busy || backup.backUp()}>
          {t('backup.backUp')}
        </Button>
        <FileButton size="small" icon={HardDriveUpload} onPick={([file]) => backup.restore(file)}>
          {t('backup.restore')}
        </FileButton>
      </div>
      <Outcome {...backup} />
    </>
  );
}
