import { Check, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import { NamedIcon } from '../../_board/drawings.tsx';
import { Button } from '../../_ui/Button.tsx';
import { useEditing } from '../editing.ts';
import { standingOf } from '../edits/overlay-transfer.ts';
import form from '../fields/Form.module.css';
import { useWording } from '../fields/use-figures.ts';
import styles from './LibraryPanel.module.css';

interface OverlayCardProps {
  readonly overlay: Overlay;
  readonly needed: readonly Overlay[];
  readonly picture?: ReactNode;
  readonly note?: string;
  readonly onAdd: () => void;
  /** More buttons. */
  readonly children?: ReactNode;
}

export function OverlayCard({ overlay, needed, picture, note, onAdd, children }: OverlayCardProps): ReactNode {
  const t = useTranslations('editor.rules');
  const wording = useWording();
  const { scenario } = useEditing();
  const name = wording.titleOr(overlay.title, overlay.id);
  const brought = needed.filter(({ id }) => !scenario.overlays?.some((other) => other.id === id));
  const isPresent = standingOf(scenario, overlay) === 'present';
  return (
    <li className={styles.card}>
      {picture && <div className={styles.demo}>{picture}</div>}
      <div className={styles.about}>
        <h3 className={form.titled}>
          <NamedIcon icon={overlay.icon ?? 'scroll'} /> {name}
        </h3>
        <p className="field-help">
          {wording.text(overlay.summary) || t('ruleCount', { count: overlay.rules?.length ?? 0 })}{' '}
          {brought.length > 0 && t('brings', { names: wording.list(brought.map(({ title }) => wording.text(title))) })}{' '}
          {note}
        </p>
        <div className={styles.buttons}>
          <Button
            size="small"
            variant={isPresent ? 'quiet' : undefined}
            icon={isPresent ? Check : Plus}
            aria-label={t(isPresent ? 'showOverlay' : 'addOverlay', { name })}
            onClick={onAdd}
          >
            {t(isPresent ? 'inUse' : 'add')}
          </Button>
          {children}
        </div>
      </div>
    </li>
  );
}
