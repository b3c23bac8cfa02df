import { Bot, type LucideIcon, MoveRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Icon } from '../../_ui/Icon.tsx';
import { Panel } from '../../_ui/Panel.tsx';
import styles from './Results.module.css';
import type { ReadingProps } from './reading.ts';

interface SummaryProps extends ReadingProps {
  readonly icon: LucideIcon;
  readonly tone?: 'faults' | 'sound' | 'open';
  readonly title: string;
  readonly lead?: string;
  readonly children: ReactNode;
}

/** What stands above the charts. It always says whose results they are. */
export function Summary({ icon, tone = 'open', title, lead, reading, children }: SummaryProps): ReactNode {
  return (
    <Panel className={styles.verdict}>
      <div className={styles.headline} data-tone={tone}>
        <span>
          <Icon of={icon} />
        </span>
        <div>
          <h2>{title}</h2>
          {lead && <p className={styles.aside}>{lead}</p>}
        </div>
      </div>
      {children}
      <p className={styles.caveat}>
        <Icon of={Bot} /> {reading.words.caveat()}
      </p>
    </Panel>
  );
}

export function Sentences({ label, texts }: { readonly label: string; readonly texts: readonly string[] }): ReactNode {
  return (
    <ul aria-label={label} className={styles.sentences}>
      {texts.map((text, index) => (
        <li key={index} data-tone="open">
          <Icon of={MoveRight} />
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}
