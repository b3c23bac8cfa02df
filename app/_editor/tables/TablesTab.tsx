import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../_ui/Button.tsx';
import { useEditing } from '../editing.ts';
import { addRegion } from '../edits/hexes.ts';
import styles from '../fields/Form.module.css';
import { LayoutSelect } from '../fields/LayoutSelect.tsx';
import { HarborPanel } from './HarborPanel.tsx';
import { RegionPanel } from './RegionPanel.tsx';
import { TokenPanel } from './TokenPanel.tsx';

export function TablesTab(): ReactNode {
  const t = useTranslations('editor.tables');
  const { scenario, layout, edit } = useEditing();
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <LayoutSelect />
        {Object.entries(layout.regions ?? {}).map(([id, region]) => (
          <RegionPanel key={id} id={id} region={region} />
        ))}
        <p className={styles.help}>{t('regionsHelp')}</p>
        <div>
          <Button icon={Plus} onClick={() => edit((_, board) => addRegion(board))}>
            {t('addRegion')}
          </Button>
        </div>
      </div>
      <div className={styles.stack}>
        {(scenario.overlays ?? []).flatMap((overlay, overlayIndex) =>
          Object.keys(overlay.tokens ?? {}).map((kind) => (
            <TokenPanel key={`${overlay.id}/${kind}`} {...{ overlay, overlayIndex, kind }} />
          )),
        )}
        <HarborPanel />
      </div>
    </div>
  );
}
