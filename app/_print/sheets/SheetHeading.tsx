import type { ReactNode } from 'react';
import styles from './Sheets.module.css';

export function SheetHeading({
  title,
  children,
}: {
  readonly title: string;
  readonly children?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.heading}>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
    </div>
  );
}
