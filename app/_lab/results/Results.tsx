import { RefreshCw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import { useProblemText } from '../../_i18n/use-problem-text.ts';
import { Button } from '../../_ui/Button.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { useHost } from '../host.ts';
import type { Run } from '../run/session.ts';
import { Comparison } from './Comparison.tsx';
import { ReportView } from './ReportView.tsx';
import styles from './Results.module.css';
import { RunStatus } from './RunStatus.tsx';
import { type Reading, useJobNames, useReadings } from './reading.ts';
import { Sweep } from './Sweep.tsx';

function Failure({ run: { experiment, fault } }: { readonly run: Run }): ReactNode {
  const t = useTranslations('lab.failure');
  const problemText = useProblemText();
  const names = useJobNames(experiment);
  if (!fault) return <Notice tone="error">{t('worker')}</Notice>;
  return (
    <Notice
      tone="error"
      title={experiment.mode === 'single' ? t('setUp') : t('setUpOf', { name: names[fault.version] })}
    >
      {fault.findings.map(problemText).join(' ')}
    </Notice>
  );
}

/** The whole report of one job among several. */
function Details({ readings, label }: { readonly readings: readonly Reading[]; readonly label: string }): ReactNode {
  const [picked, pick] = useState(readings.length - 1);
  return (
    <>
      <div className={`${styles.switches} ${styles.details}`}>
        <h2>{label}</h2>
        {readings.map(({ name }, index) => (
          <Button key={index} size="small" aria-pressed={index === picked} onClick={() => pick(index)}>
            {name}
          </Button>
        ))}
      </div>
      <ReportView reading={readings[picked]} />
    </>
  );
}

function Body({ run: { experiment }, readings }: { readonly run: Run; readonly readings: Reading[] }): ReactNode {
  const t = useTranslations('lab.jobs');
  if (experiment.mode === 'single') return <ReportView reading={readings[0]} />;
  return (
    <>
      {experiment.mode === 'sweep' ? (
        <Sweep experiment={experiment} readings={readings} />
      ) : (
        <Comparison earlier={readings[0]} now={readings[1]} />
      )}
      <Details readings={readings} label={t('details')} />
    </>
  );
}

interface ResultsProps {
  readonly run: Run;
  readonly onCancel: () => void;
  /** Absent while the scenario cannot be played. */
  readonly onRunAgain?: () => void;
}

export function Results({ run, onCancel, onRunAgain }: ResultsProps): ReactNode {
  const t = useTranslations('lab.stale');
  const { scenario } = useHost();
  const readings = useReadings(run);
  const played = run.experiment.jobs.at(-1)?.scenario;
  const isStale = useMemo(() => JSON.stringify(played) !== JSON.stringify(scenario), [played, scenario]);
  const again = onRunAgain && (
    <Button size="small" icon={RefreshCw} onClick={onRunAgain}>
      {t('again')}
    </Button>
  );
  return (
    <div className={styles.stack}>
      <RunStatus run={run} readings={readings} onCancel={onCancel} />
      {isStale && (
        <Notice tone="warning" title={t('title')} actions={again}>
          {t('text')}
        </Notice>
      )}
      {run.status === 'failed' && <Failure run={run} />}
      {readings.length > 0 && <Body run={run} readings={readings} />}
    </div>
  );
}
