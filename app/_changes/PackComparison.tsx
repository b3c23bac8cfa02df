import { useTranslations } from 'next-intl';
import { type ReactNode, useCallback } from 'react';
import { changedPlaces } from '../../engine/analysis/changes/compare-scenarios.ts';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import { fingerprintOf } from '../../scenario-schema/share/fingerprint.ts';
import { useText } from '../_i18n/use-text.ts';
import { Notice } from '../_ui/Notice.tsx';
import { BoardPair } from './BoardPair.tsx';
import styles from './Changes.module.css';
import { ReportView } from './ReportView.tsx';
import { useChanges } from './use-changes.ts';

export function PackComparison({ before, after }: { readonly before: Pack; readonly after: Pack }): ReactNode {
  const t = useTranslations('changes');
  const textOf = useText();
  const answer = useChanges(
    useCallback((api, catalogs) => api.comparePacks([before, after], catalogs), [before, after]),
  );
  if (answer.status !== 'ready') {
    return answer.status === 'failed' ? (
      <Notice tone="error">{t('failed')}</Notice>
    ) : (
      <p role="status">{t('comparing')}</p>
    );
  }
  const { report, boards } = answer.value;
  const labelOf = ({ scenarios }: Pack, key: string): string =>
    `${textOf(scenarios[key].title)} (${fingerprintOf(scenarios[key])})`;
  return (
    <div className={styles.stack}>
      <ReportView report={report}>
        {report.scenarios.map(
          (key, index) =>
            boards[index].layouts.some((layout) => changedPlaces(layout).length > 0) && (
              <BoardPair key={key} {...boards[index]} labels={[labelOf(before, key), labelOf(after, key)]} />
            ),
        )}
      </ReportView>
      {report.scenarios.map((key) => (
        <p key={key} className="small-note">
          {t('reprint', {
            title: textOf(after.scenarios[key].title),
            before: fingerprintOf(before.scenarios[key]),
            after: fingerprintOf(after.scenarios[key]),
          })}
        </p>
      ))}
    </div>
  );
}
