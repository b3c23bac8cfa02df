import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Checkbox } from '../_ui/Checkbox.tsx';
import styles from './Enlargeable.module.css';

/** On a narrow screen, offers a board at a size where its labels can be read, to be scrolled sideways. */
export function Enlargeable({ children }: { readonly children: ReactNode }): ReactNode {
  const t = useTranslations('reference');
  const [large, setLarge] = useState(false);
  return (
    <div className={styles.enlargeable}>
      <div className={styles.window} tabIndex={large ? 0 : undefined}>
        <div className={styles.sheet}>{children}</div>
      </div>
      <div className={styles.toggle}>
        <Checkbox label={t('enlarge')} checked={large} onChange={setLarge} />
      </div>
    </div>
  );
}
