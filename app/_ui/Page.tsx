import type { ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './Page.module.css';

interface PageProps {
  /** The page's one `h1`. Leave it out only where the content brings its own. */
  readonly title?: ReactNode;
  readonly lead?: ReactNode;
  readonly actions?: ReactNode;
  readonly width?: 'narrow' | 'normal' | 'wide';
  readonly children?: ReactNode;
}

export function Page({ title, lead, actions, width = 'normal', children }: PageProps): ReactNode {
  return (
    <div className={classNames(styles.page, styles[width])}>
      {title !== undefined && (
        <div className={styles.heading}>
          <div className={styles.titles}>
            <h1>{title}</h1>
            {lead && <div className={styles.lead}>{lead}</div>}
          </div>
          {actions && <div className={styles.actions}>{actions}</div>}
        </div>
      )}
      {children}
    </div>
  );
}
