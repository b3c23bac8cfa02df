import { FolderOpen } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef } from 'react';
import { Button } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import styles from './Drafts.module.css';
import type { FileOpener } from './use-file-opener.ts';

interface OpenFileProps {
  readonly opener: FileOpener;
  readonly iconOnly?: boolean;
}

export function OpenFileButton({ opener, iconOnly }: OpenFileProps): ReactNode {
  const t = useTranslations('drafts');
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FolderOpen} iconOnly={iconOnly} onClick={() => input.current?.click()}>
        {t('openFile')}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        onChange={({ target }) => {
          void opener.open([...(target.files ?? [])]);
          // Or picking the same file again would go unnoticed.
          target.value = '';
        }}
      />
    </>
  );
}

export function OpenFileFeedback({ opener }: OpenFileProps): ReactNode {
  const t = useTranslations('drafts');
  return (
    <>
      {opener.dragging && <div className={styles.dropZone}>{t('dropHere')}</div>}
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
