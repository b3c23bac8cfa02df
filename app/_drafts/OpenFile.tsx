import { FolderOpen } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ImportReports } from '../_share/pioneers/ImportReports.tsx';
import { FileButton } from '../_ui/FileButton.tsx';
import { Notice } from '../_ui/Notice.tsx';
import styles from './Drafts.module.css';
import type { FileOpener } from './use-file-opener.ts';

interface OpenFileProps {
  readonly opener: FileOpener;
  readonly iconOnly?: boolean;
}

export function OpenFileButton({ opener, iconOnly }: OpenFileProps): ReactNode {
  const t = useTranslations('drafts');
  return (
    <FileButton icon={FolderOpen} iconOnly={iconOnly} multiple onPick={opener.open}>
      {t('openFile')}
    </FileButton>
  );
}

export function OpenFileFeedback({ opener }: OpenFileProps): ReactNode {
  const t = useTranslations('drafts');
  return (
    <>
      {opener.dragging && <div className={styles.dropZone}>{t('dropHere')}</div>}
      <ImportReports reports={opener.reports} onClose={opener.dismissReports} />
      {opener.refusals.length > 0 && (
        <Notice tone="error">
          {[...new Set(opener.refusals)].map((refusal) => (
            <p key={refusal}>{refusal}</p>
          ))}
        </Notice>
      )}
    </>
  );
}
