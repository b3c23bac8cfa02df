import { Trash2, Undo2 } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { Button, ButtonLink } from '../../_ui/Button.tsx';
import { ConfirmDialog } from '../../_ui/ConfirmDialog.tsx';
import { Field } from '../../_ui/Field.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { routesFor } from '../../_ui/routes.ts';
import styles from '../Drafts.module.css';
import { draftStore } from '../drafts.ts';
import { DraftList } from './DraftList.tsx';
import { type Listed, search } from './search.ts';

function Nothing({ inTrash }: { readonly inTrash: boolean }): ReactNode {
  const t = useTranslations('drafts');
  const routes = routesFor(useLocale());
  return (
    <div className={styles.empty}>
      <h2>{t(inTrash ? 'trash.none' : 'none')}</h2>
      <p>{t(inTrash ? 'trash.noneHelp' : 'noneHelp')}</p>
      {!inTrash && <ButtonLink href={routes.gallery}>{t('toGallery')}</ButtonLink>}
    </div>
  );
}

/** The drafts or the trash, searched. */
export function Library({ entries }: { readonly entries: readonly Listed[] }): ReactNode {
  const t = useTranslations('drafts');
  const [inTrash, setInTrash] = useState(false);
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed);
  const [lastTrashed, setLastTrashed] = useState<{ id: string; title: string }>();
  const [erasing, setErasing] = useState<string[]>([]);
  const [failed, setFailed] = useState(false);

  function attempt(work: Promise<unknown>): void {
    setFailed(false);
    work.catch(() => setFailed(true));
  }

  function erase(): void {
    attempt(draftStore.erase(erasing));
    setErasing([]);
  }

  const trash = entries.filter(({ draft }) => draft.trashedAt !== undefined);
  const here = inTrash ? trash : entries.filter(({ draft }) => draft.trashedAt === undefined);
  const found = search(here, query);
  const undoable = !inTrash && trash.some(({ draft }) => draft.id === lastTrashed?.id) && lastTrashed;

  return (
    <>
      {(entries.length > 0 || inTrash) && (
        <div className={styles.toolbar}>
          <Field
            type="search"
            label={t('search')}
            hideLabel
            placeholder={t('searchHint')}
            className={styles.search}
            value={typed}
            onChange={setTyped}
          />
          <p role="status" className={styles.count}>
            {t('found', { count: found.length })}
          </p>
          {inTrash && trash.length > 0 && (
            <Button variant="danger" onClick={() => setErasing(trash.map(({ draft }) => draft.id))}>
              {t('trash.empty')}
            </Button>
          )}
          <div className={styles.shelves}>
            <Button aria-pressed={!inTrash} onClick={() => setInTrash(false)}>
              {t('drafts')}
            </Button>
            <Button icon={Trash2} aria-pressed={inTrash} onClick={() => setInTrash(true)}>
              {t('trash.button', { count: trash.length })}
            </Button>
          </div>
        </div>
      )}
      {failed && <Notice tone="error">{t('failed')}</Notice>}
      {undoable && (
        <Notice
          key={undoable.id}
          className={styles.floating}
          actions={
            // The button that was pressed has gone with its card, so the focus comes here.
            <Button size="small" icon={Undo2} autoFocus onClick={() => attempt(draftStore.restore(undoable.id))}>
              {t('undo')}
            </Button>
          }
        >
          {t('deleted', { title: undoable.title })}
        </Notice>
      )}
      {here.length === 0 && <Nothing inTrash={inTrash} />}
      {here.length > 0 && found.length === 0 && (
        <div className={styles.empty}>
          <h2>{t('noMatch', { query })}</h2>
          <Button onClick={() => setTyped('')}>{t('clearSearch')}</Button>
        </div>
      )}
      {found.length > 0 && (
        <DraftList
          entries={found}
          attempt={attempt}
          onTrash={(id, title) => attempt(draftStore.trash(id).then(() => setLastTrashed({ id, title })))}
          onErase={(id) => setErasing([id])}
        />
      )}
      <ConfirmDialog
        open={erasing.length > 0}
        title={t('trash.confirm', { count: erasing.length })}
        confirm={t('trash.erase')}
        icon={Trash2}
        onConfirm={erase}
        onClose={() => setErasing([])}
      >
        {t('trash.confirmHelp', { count: erasing.length })}
      </ConfirmDialog>
    </>
  );
}
