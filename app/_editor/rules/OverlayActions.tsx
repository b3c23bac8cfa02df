import { ArrowLeft, ArrowRight, BookmarkCheck, BookmarkPlus, Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { randomId } from '../../_drafts/draft.ts';
import { putOnShelf } from '../../_drafts/shelf.ts';
import { Button } from '../../_ui/Button.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { useEditing } from '../editing.ts';
import { moveOverlay } from '../edits/overlay-parts.ts';
import { bundleOf } from '../edits/overlay-transfer.ts';
import { dependentsOf, holdsNothing, removeOverlay } from '../edits/overlays.ts';
import { useWording } from '../fields/use-figures.ts';
import { ClashDialog } from './ClashDialog.tsx';
import { RemoveButton } from './Entry.tsx';
import { exportOverlay } from './export-overlay.ts';
import { useOpenOverlay } from './open-overlay.ts';
import { overlayFileText } from './overlay-file.ts';
import styles from './RulesTab.module.css';
import { useOwnLibrary } from './use-own-library.ts';

export function OverlayActions({ onRemoved }: { readonly onRemoved: () => void }): ReactNode {
  const t = useTranslations('editor.rules');
  const { scenario, edit } = useEditing();
  const { overlay, index } = useOpenOverlay();
  const wording = useWording();
  const { status, saved } = useOwnLibrary();
  const [outcome, setOutcome] = useState<{ of: unknown; saved: boolean }>();
  const [asking, setAsking] = useState(false);
  const name = wording.titleOr(overlay.title, overlay.id);
  const dependents = dependentsOf(scenario, overlay).map(({ title, id }) => wording.titleOr(title, id));
  const losses = [
    t('goesWith'),
    ...(dependents.length > 0 ? [t('neededBy', { names: wording.list(dependents) })] : []),
  ];
  const isEmpty = dependents.length === 0 && holdsNothing(overlay);
  const count = scenario.overlays?.length ?? 0;
  const fileText = (): string => overlayFileText(bundleOf(scenario, overlay));
  // Every scenario's own rules share one id, so it is the title that tells saved overlays apart.
  const namesake = saved
    .filter(({ bundle }) => bundle && wording.titleOr(bundle.overlay.title, bundle.overlay.id) === name)
    .toSorted((a, b) => b.updatedAt - a.updatedAt)
    .at(0);

  function store(replacing: boolean): void {
    const id = replacing && namesake ? namesake.id : randomId();
    const report = (isSaved: boolean): void => setOutcome({ of: scenario, saved: isSaved });
    putOnShelf('overlay', id, fileText()).then(
      () => report(true),
      () => report(false),
    );
  }
  function save(): void {
    const text = fileText();
    if (saved.some((item) => item.text === text)) setOutcome({ of: scenario, saved: true });
    else if (namesake) setAsking(true);
    else store(false);
  }
  const mover = (to: number): ReactNode => (
    <Button
      variant="quiet"
      size="small"
      icon={to < index ? ArrowLeft : ArrowRight}
      iconOnly
      aria-disabled={to < 0 || to >= count}
      onClick={() => to >= 0 && to < count && edit((file) => moveOverlay(file, index, to))}
    >
      {t(to < index ? 'earlier' : 'later', { name })}
    </Button>
  );

  const isSaved = outcome?.of === scenario && outcome.saved;
  return (
    <>
      <div className={styles.actions}>
        <Button
          size="small"
          icon={isSaved ? BookmarkCheck : BookmarkPlus}
          disabled={status === 'loading'}
          onClick={save}
        >
          <span aria-live="polite">{t(isSaved ? 'saved' : 'save')}</span>
        </Button>
        <Button size="small" icon={Download} onClick={() => exportOverlay(name, fileText())}>
          {t('export')}
        </Button>
        {count > 1 && (
          <span className={styles.order}>
            {mover(index - 1)}
            {mover(index + 1)}
          </span>
        )}
        <RemoveButton
          name={name}
          warning={isEmpty ? undefined : losses.join(' ')}
          remove={(own, file) => removeOverlay(file, own)}
          onRemoved={onRemoved}
        />
      </div>
      {outcome?.saved === false && (
        <Notice tone="error" className={styles.wholeLine}>
          {t('notSaved')}
        </Notice>
      )}
      <ClashDialog
        clash={asking ? t('clash.inLibrary', { name }) : undefined}
        onSettle={store}
        onClose={() => setAsking(false)}
      />
    </>
  );
}
