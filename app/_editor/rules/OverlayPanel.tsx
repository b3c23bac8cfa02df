import { Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import { NamedIcon } from '../../_board/drawings.tsx';
import { Button } from '../../_ui/Button.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import { dependentsOf, removeOverlay } from '../edits/overlays.ts';
import styles from '../fields/Form.module.css';
import { useWording } from '../fields/use-figures.ts';
import { OptionField } from './OptionField.tsx';

export function OverlayPanel({ overlay, index }: { readonly overlay: Overlay; readonly index: number }): ReactNode {
  const t = useTranslations('editor.rules');
  const { scenario, edit } = useEditing();
  const wording = useWording();
  const name = wording.titleOr(overlay.title, overlay.id);
  const dependents = dependentsOf(scenario, overlay).map(({ title, id }) => wording.titleOr(title, id));
  const remove = (): void => edit((file) => file.overlays && removeOverlay(file, file.overlays[index]));
  return (
    <Panel
      title={
        <span className={styles.titled}>
          <NamedIcon icon={overlay.icon ?? 'scroll'} /> {name}
        </span>
      }
      actions={
        <Button variant="quiet" icon={Trash2} iconOnly onClick={remove}>
          {t('removeOverlay', { name })}
        </Button>
      }
    >
      <div className={styles.stack}>
        {overlay.summary && <p>{wording.filled(overlay.summary, overlay)}</p>}
        {dependents.length > 0 && <p className={styles.help}>{t('neededBy', { names: wording.list(dependents) })}</p>}
        {Object.entries(overlay.options ?? {}).map(([key, option]) => (
          <OptionField key={key} overlay={overlay} name={key} option={option} />
        ))}
      </div>
    </Panel>
  );
}
