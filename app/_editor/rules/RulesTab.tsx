import { type ReactNode, useState } from 'react';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import { useEditing } from '../editing.ts';
import { addOverlay } from '../edits/overlays.ts';
import styles from '../fields/Form.module.css';
import { SettingsPanel } from '../settings/SettingsPanel.tsx';
import { useWorkbench } from '../workbench.ts';
import { LibraryPanel } from './LibraryPanel.tsx';
import { OverlayPanel } from './OverlayPanel.tsx';

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

export function RulesTab(): ReactNode {
  const { library } = useWorkbench();
  const { scenario, edit } = useEditing();
  const { overlays = [] } = scenario;
  // The library is long, so the view and the focus follow an overlay to its form.
  const [added, setAdded] = useState<string>();
  function add(overlay: Overlay): void {
    edit((file) => addOverlay(file, overlay, library));
    setAdded(overlay.id);
  }
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <SettingsPanel />
      </div>
      <div className={styles.stack}>
        {overlays.map((overlay, index) => (
          <div
            key={overlays.findIndex(({ id }) => id === overlay.id) === index ? overlay.id : index}
            tabIndex={-1}
            ref={overlay.id === added ? takeFocus : undefined}
          >
            <OverlayPanel overlay={overlay} index={index} />
          </div>
        ))}
        <LibraryPanel library={library} onAdd={add} />
      </div>
    </div>
  );
}
