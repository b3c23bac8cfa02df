import { type ReactNode, useEffect, useState } from 'react';
import styles from './RulesView.module.css';

const SHOWN_FOR = 5000;

/** Tells of something for a moment. Each new `news` object shows afresh. A lasting text stays while it is given. */
export function Toast({ news, lasting }: { readonly news?: { text: string }; readonly lasting?: string }): ReactNode {
  const [past, setPast] = useState<unknown>();
  useEffect(() => {
    const timer = setTimeout(() => setPast(news), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [news]);
  const text = lasting ?? (news === past ? undefined : news?.text);
  return (
    <div role="status" className={styles.toast}>
      {text && <p>{text}</p>}
    </div>
  );
}
