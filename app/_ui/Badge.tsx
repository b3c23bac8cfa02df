import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Badge.module.css';
import { Icon } from './Icon.tsx';

export function Badge({ icon, children }: { readonly icon?: LucideIcon; readonly children: ReactNode }): ReactNode {
  return (
    <span className={styles.badge}>
      {icon && <Icon of={icon} />}
      {children}
    </span>
  );
}
