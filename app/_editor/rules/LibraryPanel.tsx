import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode } from 'react';
import { layoutView } from '../../../engine/picture/layout-view.ts';
import { demoOf, neededBy } from '../../../scenario-schema/format/library.ts';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import { BoardPicture } from '../../_board/BoardPicture.tsx';
import { NamedIcon } from '../../_board/drawings.tsx';
import { Button } from '../../_ui/Button.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import form from '../fields/Form.module.css';
import { useWording } from '../fields/use-figures.ts';
import styles from './LibraryPanel.module.css';

interface LibraryProps {
  readonly library: readonly Overlay[];
}

interface DemoProps extends LibraryProps {
  readonly overlay: Overlay;
  readonly label: string;
}

const DemoBoard = memo(({ overlay, library, label }: DemoProps): ReactNode => {
  const demo = demoOf(overlay, library);
  return demo.layouts.length > 0 && <BoardPicture view={layoutView(demo, 0)} scenario={demo} label={label} />;
});

export function LibraryPanel({
  library,
  onAdd,
}: LibraryProps & { readonly onAdd: (overlay: Overlay) => void }): ReactNode {
  const t = useTranslations('editor.rules');
  const wording = useWording();
  const { scenario } = useEditing();
  const unused = library.filter(({ id }) => !scenario.overlays?.some((overlay) => overlay.id === id));
  return (
    <Panel title={t('library')}>
      <p className={form.help}>{t(unused.length > 0 ? 'libraryHelp' : 'libraryUsed')}</p>
      <ul className={styles.shelf}>
        {unused.map((overlay) => {
          const name = wording.text(overlay.title);
          const brought = neededBy(overlay, unused).map(({ title }) => wording.text(title));
          return (
            <li key={overlay.id}>
              <div className={styles.demo}>
                <DemoBoard overlay={overlay} library={library} label={t('demoOf', { name })} />
              </div>
              <div>
                <h3 className={form.titled}>
                  <NamedIcon icon={overlay.icon ?? 'scroll'} /> {name}
                </h3>
                <p className={form.help}>
                  {wording.text(overlay.summary)} {brought.length > 0 && t('brings', { names: wording.list(brought) })}
                </p>
              </div>
              <Button size="small" icon={Plus} aria-label={t('addOverlay', { name })} onClick={() => onAdd(overlay)}>
                {t('add')}
              </Button>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
