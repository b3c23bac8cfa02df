import type { ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './Panel.module.css';

interface PanelProps {
  readonly title?: ReactNode;
  readonly actions?: ReactNode;
  readonly className?: string;
  readonly children?: ReactNode;
}

export function Panel({ title, actions, className, children }: PanelProps): ReactNode {
  return (
    <section className={classNames(styles.panel, className)}>
      {(title || actions) && (
        <div className={styles.heading}>
          {title && <h2>{title}</h2>}
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}
