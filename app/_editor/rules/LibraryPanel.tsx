import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useState } from 'react';
import { layoutView } from '../../../engine/picture/layout-view.ts';
import { demoOf, neededBy } from '../../../scenario-schema/format/library.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import { shapeOf } from '../../../scenario-schema/read/shape-of.ts';
import { fileText } from '../../../scenario-schema/write/json-print.ts';
import { BoardPicture } from '../../_board/BoardPicture.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import { addBundle, type Bundle, completed, standingOf } from '../edits/overlay-transfer.ts';
import form from '../fields/Form.module.css';
import { useWording } from '../fields/use-figures.ts';
import { useWorkbench } from '../workbench.ts';
import { BorrowPanel } from './BorrowPanel.tsx';
import { ClashDialog } from './ClashDialog.tsx';
import styles from './LibraryPanel.module.css';
import { OverlayCard } from './OverlayCard.tsx';
import { OwnLibraryPanel } from './OwnLibraryPanel.tsx';

interface DemoProps {
  readonly library: readonly Overlay[];
  readonly overlay: Overlay;
  readonly label: string;
}

const DemoBoard = memo(({ overlay, library, label }: DemoProps): ReactNode => {
  const demo = demoOf(overlay, library);
  return demo.layouts.length > 0 && <BoardPicture view={layoutView(demo, 0)} scenario={demo} label={label} />;
});

/** Everywhere that an overlay can come from. `onAdded` hears the id that it goes by in the scenario. */
export function LibraryPanel({ onAdded }: { readonly onAdded: (id: string) => void }): ReactNode {
  const t = useTranslations('editor.rules');
  const wording = useWording();
  const { library } = useWorkbench();
  const { scenario, edit } = useEditing();
  const [clashing, setClashing] = useState<Bundle>();
  const [tooLarge, setTooLarge] = useState(false);

  function add(bundle: Bundle, replacing: boolean): void {
    const whole = completed(bundle, library);
    const trial = structuredClone(scenario);
    addBundle(trial, whole, replacing);
    if (shapeOf(fileText(trial))) edit((file) => onAdded(addBundle(file, whole, replacing)));
    else setTooLarge(true);
  }
  function offer(bundle: Bundle): void {
    const standing = standingOf(scenario, bundle.overlay);
    if (standing === 'present') onAdded(bundle.overlay.id);
    else if (standing === 'clash') setClashing(bundle);
    else add(bundle, false);
  }
  const inTheWay = scenario.overlays?.find(({ id }) => id === clashing?.overlay.id);
  return (
    <div className={form.stack}>
      <div className={styles.sources}>
        <OwnLibraryPanel onOffer={offer} />
        <BorrowPanel onOffer={offer} />
      </div>
      <Panel title={t('library')}>
        <p className="field-help">{t('libraryHelp')}</p>
        <ul className={styles.shelf}>
          {library.map((overlay) => (
            <OverlayCard
              key={overlay.id}
              overlay={overlay}
              needed={neededBy(overlay, library)}
              picture={
                <DemoBoard
                  overlay={overlay}
                  library={library}
                  label={t('demoOf', { name: wording.text(overlay.title) })}
                />
              }
              onAdd={() => offer({ overlay, needed: [] })}
            />
          ))}
        </ul>
      </Panel>
      <ClashDialog
        clash={
          inTheWay &&
          t('clash.inScenario', { mine: wording.text(inTheWay.title), theirs: wording.text(clashing?.overlay.title) })
        }
        onSettle={(replacing) => clashing && add(clashing, replacing)}
        onClose={() => setClashing(undefined)}
      />
      <Dialog open={tooLarge} title={t('notAdded')} onClose={() => setTooLarge(false)}>
        {t('tooLarge', { rules: LIMITS.rules, megabytes: LIMITS.bytes / 2 ** 20 })}
      </Dialog>
    </div>
  );
}
