import type { ReactNode } from 'react';
import { Panel } from '../../_ui/Panel.tsx';
import styles from './Chart.module.css';

interface ChartProps {
  readonly title: string;
  /** What it shows, in a sentence. */
  readonly lead?: string;
  readonly children: ReactNode;
}

export function Chart({ title, lead, children }: ChartProps): ReactNode {
  return (
    <Panel title={title} className={styles.chart}>
      {lead && <p className={styles.lead}>{lead}</p>}
      {children}
    </Panel>
  );
}

export function ChartGrid({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}
