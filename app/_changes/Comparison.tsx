import { useTranslations } from 'next-intl';
import { type ReactNode, useCallback } from 'react';
import { BoardPair } from './BoardPair.tsx';
import styles from './Changes.module.css';
import { ReportView } from './ReportView.tsx';
import { TextDifference } from './TextDifference.tsx';
import { useChanges } from './use-changes.ts';

export interface Side {
  readonly label: string;
  readonly text: string;
}

/** Two texts of a scenario: what changed in words, both boards, and the lines that differ. */
export function Comparison({ before, after }: { readonly before: Side; readonly after: Side }): ReactNode {
  const t = useTranslations('changes');
  const answer = useChanges(
    useCallback((api, catalogs) => api.compareTexts([before.text, after.text], catalogs), [before.text, after.text]),
  );
  if (answer.status === 'waiting') return <p role="status">{t('comparing')}</p>;
  const { boards, report } = answer.status === 'ready' ? answer.value : { boards: undefined, report: undefined };
  const pair = boards && <BoardPair {...boards} labels={[before.label, after.label]} />;
  const same = before.text === after.text;
  return (
    <div className={styles.stack}>
      {report && !same ? (
        <ReportView report={report}>{pair}</ReportView>
      ) : (
        <>
          <p>{t(same ? 'same' : boards ? 'unreadable' : 'failed')}</p>
          {pair}
        </>
      )}
      {!same && <TextDifference before={before.text} after={after.text} unfolded={!report} />}
    </div>
  );
}
