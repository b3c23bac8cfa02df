import { ArchiveRestore, Copy, Pencil, Trash2 } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { ShareButton } from '../../_share/ShareButton.tsx';
import { Button } from '../../_ui/Button.tsx';
import { DownloadButton } from '../DownloadButton.tsx';
import styles from '../Drafts.module.css';
import { isDamaged, isFromNewerRelease } from '../draft.ts';
import { draftStore } from '../drafts.ts';
import { useTitleOf } from '../use-title-of.ts';
import { DraftCard, UnreadableCard } from './DraftCard.tsx';
import { RenameDialog } from './RenameDialog.tsx';
import { retitle } from './retitle.ts';
import type { Listed } from './search.ts';

const CARDS_AT_A_TIME = 24;

interface DraftListProps {
  readonly entries: readonly Listed[];
  /** Reports a write that fails. */
  readonly attempt: (work: Promise<unknown>) => void;
  readonly onTrash: (id: string, title: string) => void;
  readonly onErase: (id: string) => void;
}

export function DraftList({ entries, attempt, onTrash, onErase }: DraftListProps): ReactNode {
  const t = useTranslations('drafts');
  const locale = useLocale();
  const titleOf = useTitleOf();
  const [shown, setShown] = useState(CARDS_AT_A_TIME);
  const [renaming, setRenaming] = useState<Listed>();

  function cardOf(entry: Listed): ReactNode {
    const { draft } = entry;
    const { id, text } = draft;
    const title = titleOf(entry.glance);
    const trashed = draft.trashedAt !== undefined;
    const locked = isFromNewerRelease(draft);
    const duplicate = (): void => attempt(draftStore.create(retitle(text, t('copyTitle', { title }), locale) ?? text));
    const removal = trashed ? (
      <>
        <Button
          size="small"
          icon={ArchiveRestore}
          aria-label={t('trash.restoreOne', { title })}
          onClick={() => attempt(draftStore.restore(id))}
        >
          {t('trash.restore')}
        </Button>
        <Button variant="quiet" icon={Trash2} iconOnly onClick={() => onErase(id)}>
          {t('trash.eraseOne', { title })}
        </Button>
      </>
    ) : (
      <Button variant="quiet" icon={Trash2} iconOnly onClick={() => onTrash(id, title)}>
        {t('delete', { title })}
      </Button>
    );
    const unreadable = (
      <UnreadableCard key={id} draft={draft}>
        {removal}
      </UnreadableCard>
    );
    if (isDamaged(draft)) return unreadable;
    return (
      <ErrorBoundary key={id} resetKeys={[text]} fallback={unreadable}>
        <DraftCard draft={draft} title={title}>
          {!trashed && (
            <>
              <Button variant="quiet" icon={Pencil} iconOnly disabled={locked} onClick={() => setRenaming(entry)}>
                {t('rename.button', { title })}
              </Button>
              <Button variant="quiet" icon={Copy} iconOnly disabled={locked} onClick={duplicate}>
                {t('duplicate', { title })}
              </Button>
              <DownloadButton variant="quiet" iconOnly text={() => text}>
                {t('download', { title })}
              </DownloadButton>
              <ShareButton variant="quiet" iconOnly disabled={locked} subject={{ text, draft: id }}>
                {t('share', { title })}
              </ShareButton>
            </>
          )}
          {removal}
        </DraftCard>
      </ErrorBoundary>
    );
  }

  return (
    <>
      <ul className={styles.cards}>{entries.slice(0, shown).map(cardOf)}</ul>
      {entries.length > shown && (
        <Button className={styles.more} onClick={() => setShown(shown + CARDS_AT_A_TIME)}>
          {t('more')}
        </Button>
      )}
      <RenameDialog entry={renaming} onClose={() => setRenaming(undefined)} />
    </>
  );
}
