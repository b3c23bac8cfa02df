import type { ReactNode } from 'react';
import styles from '../fields/Form.module.css';
import { AboutPanel } from './AboutPanel.tsx';
import { CreditsPanel } from './CreditsPanel.tsx';
import { ExamplesPanel } from './ExamplesPanel.tsx';
import { ExpansionsPanel } from './ExpansionsPanel.tsx';
import { ProvenancePanel } from './ProvenancePanel.tsx';

export function DetailsTab(): ReactNode {
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <AboutPanel />
        <CreditsPanel />
      </div>
      <div className={styles.stack}>
        <ExpansionsPanel />
        <ProvenancePanel />
        <ExamplesPanel />
      </div>
    </div>
  );
}
