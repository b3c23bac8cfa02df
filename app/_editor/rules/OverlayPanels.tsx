import { Plus, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import { NamedIcon } from '../../_board/drawings.tsx';
import { useText } from '../../_i18n/use-text.ts';
import { Button } from '../../_ui/Button.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import { addOverlay, removeOverlay } from '../edits/overlays.ts';
import styles from '../fields/Form.module.css';
import { useWording } from '../fields/use-figures.ts';
import { OptionField } from './OptionField.tsx';

export function OverlayPanel({ overlay, index }: { readonly overlay: Overlay; readonly index: number }): ReactNode {
  const t = useTranslations('editor.rules');
  const { edit } = useEditing();
  const wording = useWording();
  const name = wording.titleOr(overlay.title, overlay.id);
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
        {Object.entries(overlay.options ?? {}).map(([key, option]) => (
          <OptionField key={key} overlay={overlay} name={key} option={option} />
        ))}
      </div>
    </Panel>
  );
}

export function LibraryPanel({ library }: { readonly library: readonly Overlay[] }): ReactNode {
  const t = useTranslations('editor.rules');
  const textOf = useText();
  const { scenario, edit } = useEditing();
  const unused = library.filter(({ id }) => !scenario.overlays?.some((overlay) => overlay.id === id));
  return (
    <Panel title={t('library')}>
      <div className={styles.stack}>
        <p className={styles.help}>{t(unused.length > 0 ? 'libraryHelp' : 'libraryUsed')}</p>
        {unused.length > 0 && (
          <ul className={styles.lines}>
            {unused.map((overlay) => (
              <li key={overlay.id}>
                <div className={styles.titled}>
                  <NamedIcon icon={overlay.icon ?? 'scroll'} size={32} />
                  <div>
                    <h3>{textOf(overlay.title)}</h3>
                    <p className={styles.help}>{textOf(overlay.summary)}</p>
                  </div>
                </div>
                <Button
                  size="small"
                  icon={Plus}
                  aria-label={t('addOverlay', { name: textOf(overlay.title) })}
                  onClick={() => edit((file) => addOverlay(file, overlay))}
                >
                  {t('add')}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </div>
    </Panel>
  );
}
