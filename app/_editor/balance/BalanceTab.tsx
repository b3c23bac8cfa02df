import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Panel } from '../../_ui/Panel.tsx';
import { useEditing } from '../editing.ts';
import { Actions } from './Actions.tsx';
import styles from './BalanceTab.module.css';
import { Charts } from './Charts.tsx';
import { ConstraintFields } from './ConstraintFields.tsx';
import { HeatMap } from './HeatMap.tsx';
import { Notices } from './Notices.tsx';
import { TableChoices } from './TableChoices.tsx';
import { useBalance } from './use-balance.ts';
import { VerdictPanel } from './VerdictPanel.tsx';

function ConstraintPanel(): ReactNode {
  const t = useTranslations('editor.balance.constraints');
  const { scenario, layout } = useEditing();
  const terms = useTerms(scenario);
  const regions = Object.keys(layout.regions ?? {});
  return (
    <Panel title={t('title')} className={styles.constraints}>
      <p className="field-help">{t(regions.length > 0 ? 'intro' : 'noRegion')}</p>
      {regions.map((id) => (
        <details key={id} className={styles.fold} open={regions.length === 1}>
          <summary>{terms.region(id)}</summary>
          <ConstraintFields region={id} />
        </details>
      ))}
    </Panel>
  );
}

export function BalanceTab(): ReactNode {
  const balance = useBalance();
  const { measured } = balance;
  return (
    <div className={styles.tab}>
      <HeatMap balance={balance} />
      <div className={styles.side}>
        <VerdictPanel balance={balance} />
        <Actions balance={balance} />
        <Notices balance={balance} />
        <TableChoices balance={balance} />
      </div>
      {measured && <Charts measured={measured} />}
      <ConstraintPanel />
    </div>
  );
}
