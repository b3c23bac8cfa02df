import { Pin, RefreshCw, Scale, Shuffle, Undo2, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useRef } from 'react';
import { Button } from '../../_ui/Button.tsx';
import { useEditing } from '../editing.ts';
import { isKept } from '../edits/keep-board.ts';
import styles from './BalanceTab.module.css';
import type { Balance } from './use-balance.ts';

/** A button that cannot be used just now keeps the focus, so none of them is ever `disabled`. */
export function Actions({ balance }: { readonly balance: Balance }): ReactNode {
  const t = useTranslations('editor.balance');
  const { layout } = useEditing();
  const { job, measured, isCurrent, isTrial, isStalled } = balance;
  const first = useRef<HTMLButtonElement>(null);
  const isBusy = !isCurrent || job.status === 'running';
  const isInFile = useMemo(() => measured && isKept(layout, measured.arrangement), [layout, measured]);
  const leaving = (act: () => void) => (): void => {
    first.current?.focus();
    act();
  };

  function state(): ReactNode {
    if (job.status === 'running')
      return (
        <>
          <label>
            {t(`jobs.${job.name}`)}
            <progress value={job.done} />
          </label>
          <Button key="cancel" size="small" icon={X} onClick={leaving(balance.cancel)}>
            {t('cancel')}
          </Button>
        </>
      );
    if (isStalled)
      return (
        <Button key="measure" size="small" icon={RefreshCw} onClick={leaving(balance.measure)}>
          {t('measure')}
        </Button>
      );
    if (!isTrial) return <p>{isCurrent && t(isInFile ? 'state.fixed' : 'state.dealt')}</p>;
    return (
      <>
        <p>{t('state.trial')}</p>
        <Button key="drop" size="small" icon={Undo2} onClick={leaving(balance.dropTrial)}>
          {t('dropTrial')}
        </Button>
      </>
    );
  }

  return (
    <div className={styles.actions}>
      <Button ref={first} variant="primary" icon={Scale} aria-disabled={isBusy} onClick={balance.improve}>
        {t('improve')}
      </Button>
      <Button icon={Shuffle} aria-disabled={isBusy} onClick={balance.reshuffle}>
        {t('reshuffle')}
      </Button>
      <Button icon={Pin} aria-disabled={isBusy || isInFile} onClick={balance.keep}>
        {t('keep')}
      </Button>
      <div className={styles.state}>{state()}</div>
    </div>
  );
}
