import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Panel } from '../../_ui/Panel.tsx';
import styles from '../fields/Form.module.css';
import { RulingList } from '../rulings/RulingList.tsx';
import { AboutPanel } from './AboutPanel.tsx';
import { CreditsPanel } from './CreditsPanel.tsx';
import { ExamplesPanel } from './ExamplesPanel.tsx';
import { ExpansionsPanel } from './ExpansionsPanel.tsx';
import { ProvenancePanel } from './ProvenancePanel.tsx';

export function DetailsTab(): ReactNode {
  const t = useTranslations('editor.rulings');
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        <AboutPanel />
        <CreditsPanel />
        <Panel title={t('title')}>
          <RulingList />
        </Panel>
      </div>
      <div className={styles.stack}>
        <ExpansionsPanel />
        <ProvenancePanel />
        <ExamplesPanel />
      </div>
    </div>
  );
}
