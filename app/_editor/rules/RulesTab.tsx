import type { ReactNode } from 'react';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import { useEditing } from '../editing.ts';
import styles from '../fields/Form.module.css';
import { LibraryPanel } from './LibraryPanel.tsx';
import { OverlayPanel } from './OverlayPanel.tsx';
import { ScenarioPanel } from './ScenarioPanel.tsx';
import { SettingsPanel } from './SettingsPanel.tsx';

export function RulesTab({ library }: { readonly library: readonly Overlay[] }): ReactNode {
  const { overlays = [] } = useEditing().scenario;
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <ScenarioPanel />
        <SettingsPanel />
      </div>
      <div className={styles.stack}>
        {overlays.map((overlay, index) => (
          <OverlayPanel key={`${index}/${overlay.id}`} overlay={overlay} index={index} />
        ))}
        <LibraryPanel library={library} />
      </div>
    </div>
  );
}
