import { History, Redo2, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import type { Text } from '../../../scenario-schema/format/basics.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { fingerprintOf } from '../../../scenario-schema/share/fingerprint.ts';
import type { OpenedDraft } from '../../_drafts/autosave.ts';
import { DownloadButton } from '../../_drafts/DownloadButton.tsx';
import { glanceAt } from '../../_drafts/glance.ts';
import { OpenFileButton, OpenFileFeedback } from '../../_drafts/OpenFile.tsx';
import { useAutosave } from '../../_drafts/use-autosave.ts';
import { useFileOpener } from '../../_drafts/use-file-opener.ts';
import { VersionsDialog } from '../../_drafts/versions/VersionsDialog.tsx';
import { useText } from '../../_i18n/use-text.ts';
import { Fingerprint } from '../../_share/Fingerprint.tsx';
import { ShareButton } from '../../_share/ShareButton.tsx';
import { Button } from '../../_ui/Button.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import type { TextHistory } from '../document/text-history.ts';
import styles from './EditorHeader.module.css';
import { SaveNotices, SaveStatus } from './SaveStatus.tsx';

interface EditorHeaderProps {
  readonly draft: OpenedDraft;
  readonly history: TextHistory;
  /** Absent until the text has once been readable. */
  readonly title: Text | undefined;
  /** As last checked. Absent while it has errors. */
  readonly sound: Scenario | undefined;
  /** Hears the id under which a reload will find the work. */
  readonly onStoredAs: (id: string) => void;
}

/** Keeps the document saved, says whether it is, and holds the commands on the whole of it. */
export function EditorHeader({ draft, history, title, sound, onStoredAs }: EditorHeaderProps): ReactNode {
  const t = useTranslations('editor');
  const untitled = useTranslations('drafts')('untitled');
  const share = useTranslations('ui.share')('title');
  const textOf = useText();
  const { canUndo, canRedo, text: current } = useSyncExternalStore(history.subscribe, history.getState);
  const save = useAutosave(draft, history);
  const opener = useFileOpener();
  const firstTitle = useMemo(() => glanceAt(draft.text).title, [draft]);
  const fingerprint = useMemo(() => sound && fingerprintOf(sound), [sound]);
  const [versionsShown, setVersionsShown] = useState(false);
  const [restored, setRestored] = useState<{ text: string }>();
  if (restored && restored.text !== current) setRestored(undefined);

  function restore(text: string): void {
    history.change(text);
    setRestored({ text });
    setVersionsShown(false);
  }

  const storedAs = save.status === 'untouched' ? undefined : save.id;
  useEffect(() => {
    if (storedAs) onStoredAs(storedAs);
  }, [storedAs, onStoredAs]);

  const text = (): string => history.text;
  const undoRestoring = (
    <Button size="small" icon={Undo2} onClick={history.undo}>
      {t('undoRestoring')}
    </Button>
  );
  return (
    <>
      <div className={styles.header}>
        <div className={styles.titles}>
          <h1>{textOf(title ?? firstTitle).trim() || untitled}</h1>
          <SaveStatus status={save.status} />
          {fingerprint && <Fingerprint code={fingerprint} className={styles.fingerprint} />}
        </div>
        <div className={styles.commands}>
          <Button icon={Undo2} iconOnly disabled={!canUndo} onClick={history.undo}>
            {t('undo')}
          </Button>
          <Button icon={Redo2} iconOnly disabled={!canRedo} onClick={history.redo}>
            {t('redo')}
          </Button>
          <Button icon={History} className={styles.worded} onClick={() => setVersionsShown(true)}>
            <span>{t('versions')}</span>
          </Button>
          <OpenFileButton opener={opener} iconOnly />
          <DownloadButton className={styles.worded} text={text}>
            <span>{t('download')}</span>
          </DownloadButton>
          <ShareButton
            className={styles.worded}
            subject={() => ({ text: history.text, draft: save.status === 'saved' ? save.id : undefined })}
          >
            <span>{share}</span>
          </ShareButton>
        </div>
      </div>
      <SaveNotices save={save} text={text} />
      {restored && (
        <Notice tone="success" actions={undoRestoring}>
          {t('restored')}
        </Notice>
      )}
      <VersionsDialog
        open={versionsShown}
        draftId={save.id}
        text={current}
        settle={save.settle}
        onRestore={restore}
        onClose={() => setVersionsShown(false)}
      />
      <OpenFileFeedback opener={opener} />
    </>
  );
}
