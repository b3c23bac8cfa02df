import { Download, Trash2, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { putOnShelf, takeOffShelf } from '../../_drafts/shelf.ts';
import { useText } from '../../_i18n/use-text.ts';
import { useWhen } from '../../_i18n/use-when.ts';
import { Button } from '../../_ui/Button.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import type { Bundle } from '../edits/overlay-transfer.ts';
import form from '../fields/Form.module.css';
import { exportOverlay } from './export-overlay.ts';
import styles from './LibraryPanel.module.css';
import { OverlayCard } from './OverlayCard.tsx';
import { type SavedOverlay, useOwnLibrary } from './use-own-library.ts';

export function OwnLibraryPanel({ onOffer }: { readonly onOffer: (bundle: Bundle) => void }): ReactNode {
  const t = useTranslations('editor.rules.own');
  const when = useWhen();
  const read = useText();
  const { status, saved } = useOwnLibrary();
  const [removed, setRemoved] = useState<readonly SavedOverlay[]>([]);
  const [failed, setFailed] = useState(false);
  const nameOf = ({ bundle }: SavedOverlay): string => (bundle ? read(bundle.overlay.title) : t('damaged'));
  async function write(writing: Promise<void>, after: typeof removed): Promise<void> {
    const done = await writing.then(
      () => true,
      () => false,
    );
    setFailed(!done);
    if (done) setRemoved(after);
  }
  const buttons = (item: SavedOverlay): ReactNode => (
    <>
      <Button
        variant="quiet"
        size="small"
        icon={Download}
        iconOnly
        onClick={() => exportOverlay(nameOf(item), item.text)}
      >
        {t('export', { name: nameOf(item) })}
      </Button>
      <Button
        variant="quiet"
        size="small"
        icon={Trash2}
        iconOnly
        onClick={() => write(takeOffShelf('overlay', item.id), [...removed, item])}
      >
        {t('remove', { name: nameOf(item) })}
      </Button>
    </>
  );
  return (
    <Panel title={t('title')}>
      <div className={form.stack}>
        {(failed || status === 'unavailable') && <Notice tone="error">{t('unavailable')}</Notice>}
        {removed.map((item) => {
          const restore = (): Promise<void> =>
            write(
              putOnShelf('overlay', item.id, item.text),
              removed.filter((other) => other !== item),
            );
          return (
            <Notice
              key={item.id}
              actions={
                <Button size="small" icon={Undo2} onClick={restore}>
                  {t('restore')}
                </Button>
              }
            >
              {t('removed', { name: nameOf(item) })}
            </Notice>
          );
        })}
        {saved.length === 0 ? (
          <p className="field-help">{t('empty')}</p>
        ) : (
          <ul className={styles.shelf}>
            {saved.map((item) => {
              const { id, bundle, updatedAt } = item;

              return bundle ? (
                <OverlayCard
                  key={id}
                  {...bundle}
                  note={t('savedAt', { when: when(updatedAt) })}
                  onAdd={() => onOffer(bundle)}
                >
                  {buttons(item)}
                </OverlayCard>
              ) : (
                <li key={id} className={styles.card}>
                  {nameOf(item)} {buttons(item)}
                </li>
              );
            })}
          </ul>
        )}
      </div>
    </Panel>
  );
}
