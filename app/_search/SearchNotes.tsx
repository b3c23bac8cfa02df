import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../_ui/Button.tsx';
import styles from './SearchDialog.module.css';
import type { Search } from './use-search.ts';

interface SearchNotesProps {
  readonly question: string;
  readonly search: Search;
  readonly onAsk: (question: string) => void;
}

const SAMPLES = ['samples.robber', 'samples.harbor', 'samples.cost', 'samples.barbarians'] as const;

/** What stands above the results, or in their place. */
export function SearchNotes({ question, search: { status, answer }, onAsk }: SearchNotesProps): ReactNode {
  const t = useTranslations('search');
  const asked = question.trim() !== '';
  const count = answer?.question.trim() ? answer.results.length : undefined;
  const showsStatus = status === 'failed' || (asked && status !== 'ready');
  return (
    <>
      <div role="status" className={styles.notes}>
        {showsStatus && <p>{t(`status.${status}`)}</p>}
        {asked && count === 0 && <p>{t('nothing')}</p>}
        {asked && !!count && <span className="visually-hidden">{t('count', { count })}</span>}
      </div>
      {!asked && status !== 'failed' && (
        <div className={styles.samples}>
          <p>{t('hint')}</p>
          {SAMPLES.map((key) => (
            <Button key={key} size="small" onClick={() => onAsk(t(key))}>
              {t(key)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
