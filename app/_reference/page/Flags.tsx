import { Fragment, type ReactNode } from 'react';
import { type Flag, KEY_ANCHOR } from '../../../engine/rulebook/page/flags.ts';
import styles from './Passage.module.css';
import { useReading } from './reading.ts';

/** Each leads to the key. */
export function Flags({ flags }: { readonly flags: readonly Flag[] }): ReactNode {
  const { words } = useReading();
  return flags.map((flag) => (
    <Fragment key={flag}>
      {' '}
      <a href={`#${KEY_ANCHOR}`} className={styles.flag} data-flag={flag}>
        {words.flags[flag].label}
      </a>
    </Fragment>
  ));
}

export function FlagKey({ flags }: { readonly flags: readonly Flag[] }): ReactNode {
  const { words } = useReading();
  return (
    <dl className={styles.key}>
      {flags.map((flag) => (
        <div key={flag}>
          <dt className={styles.flag} data-flag={flag}>
            {words.flags[flag].label}
          </dt>{' '}
          <dd>{words.flags[flag].meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
