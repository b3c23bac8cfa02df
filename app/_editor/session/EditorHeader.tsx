import { Download, Redo2, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useSyncExternalStore } from 'react';
import type { Text } from '../../../scenario-schema/format/basics.ts';
import type { OpenedDraft } from '../../_drafts/autosave.ts';
import { downloadDraft } from '../../_drafts/draft-file.ts';
import { glanceAt } from '../../_drafts/glance.ts';
import { OpenFileButton, OpenFileFeedback } from '../../_drafts/OpenFile.tsx';
import { useAutosave } from '../../_drafts/use-autosave.ts';
import { useFileOpener } from '../../_drafts/use-file-opener.ts';
import { useText } from '../../_i18n/use-text.ts';
import { Button } from '../../_ui/Button.tsx';
import type { TextHistory } from '../document/text-history.ts';
import styles from './EditorHeader.module.css';
import { SaveNotices, SaveStatus } from './SaveStatus.tsx';

interface EditorHeaderProps {
  readonly draft: OpenedDraft;
  readonly history: TextHistory;
  /** Absent until the text has once been readable. */
  readonly title: Text | undefined;
  /** Hears the id under which a reload will find the work. */
  readonly onStoredAs: (id: string) => void;
}

/** Keeps the document saved, says whether it is, and holds the commands on the whole of it. */
export function EditorHeader({ draft, history, title, onStoredAs }: EditorHeaderProps): ReactNode {
  const t = useTranslations('editor');
  const untitled = useTranslations('drafts')('untitled');
  const textOf = useText();
  const { canUndo, canRedo } = useSyncExternalStore(history.subscribe, history.getState);
  const save = useAutosave(draft, history);
  const opener = useFileOpener();
  const firstTitle = useMemo(() => glanceAt(draft.text).title, [draft]);

  const storedAs = save.status === 'untouched' ? undefined : save.id;
  useEffect(() => {
    if (storedAs) onStoredAs(storedAs);
  }, [storedAs, onStoredAs]);

  const download = (): void => downloadDraft(history.text);
  return (
    <>
      <div className={styles.header}>
        <div className={styles.titles}>
          <h1>{textOf(title ?? firstTitle).trim() || untitled}</h1>
          <SaveStatus status={save.status} />
        </div>
        <div className={styles.commands}>
          <Button icon={Undo2} iconOnly disabled={!canUndo} onClick={history.undo}>
            {t('undo')}
          </Button>
          <Button icon={Redo2} iconOnly disabled={!canRedo} onClick={history.redo}>
            {t('redo')}
          </Button>
          <OpenFileButton opener={opener} iconOnly />
          <Button icon={Download} className={styles.download} onClick={download}>
            <span>{t('download')}</span>
          </Button>
        </div>
      </div>
      <SaveNotices save={save} onDownload={download} />
      <OpenFileFeedback opener={opener} />
    </>
  );
}
