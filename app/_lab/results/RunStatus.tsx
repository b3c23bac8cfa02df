import { Download, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useTerms } from '../../_i18n/use-terms.ts';
import { Button } from '../../_ui/Button.tsx';
import type { Run } from '../run/session.ts';
import { downloadCsv, downloadJson } from './download.ts';
import styles from './Results.module.css';
import type { Reading } from './reading.ts';

/** The first games are slow, while the workers warm up, and would promise too long a wait. */
const WARM_UP = { seconds: 1, games: 20 };

interface RunStatusProps {
  readonly run: Run;
  readonly readings: readonly Reading[];
  readonly onCancel: () => void;
}

export function RunStatus({ run, readings, onCancel }: RunStatusProps): ReactNode {
  const t = useTranslations('lab.status');
  const terms = useTerms();
  const { experiment, reports, seconds, status } = run;
  const played = (reports.at(0)?.games ?? 0) * experiment.jobs.length;
  const games = experiment.games * experiment.jobs.length;
  const running = status === 'running';

  function timeLeft(): string {
    if (played < WARM_UP.games || seconds < WARM_UP.seconds) return '';
    const left = Math.ceil((seconds * (games - played)) / played);
    return left < 90 ? t('secondsLeft', { seconds: left }) : t('minutesLeft', { minutes: Math.round(left / 60) });
  }

  function table(): string {
    const { players, expansions, victoryPoints, seed } = reports[reports.length - 1].table;
    const sameTarget = reports.every(({ table }) => table.victoryPoints === victoryPoints);
    const target = sameTarget ? [t('target', { points: victoryPoints })] : [];
    return [terms.players([players]), ...expansions.map(terms.expansion), ...target, t('seed', { seed })].join(' · ');
  }

  return (
    <div className={styles.status} data-running={running}>
      <div>
        {/* It speaks when a run starts and ends, not at every count. */}
        <p role="status" className={running ? 'visually-hidden' : undefined}>
          <strong>{t(status, { played, games, seconds: Math.max(1, Math.round(seconds)) })}</strong>
        </p>
        {running && (
          <>
            <strong>{t('progress', { played, games })}</strong> <span className={styles.aside}>{timeLeft()}</span>
            <progress aria-label={t('running')} value={played} max={games} />
          </>
        )}
        {!running && played > 0 && <p className={styles.aside}>{table()}</p>}
      </div>
      {running && (
        <Button icon={X} onClick={onCancel}>
          {t('cancel')}
        </Button>
      )}
      {!running && played > 0 && (
        <div className={styles.links}>
          <Button size="small" icon={Download} onClick={() => downloadCsv(experiment, readings)}>
            {t('csv')}
          </Button>
          <Button size="small" icon={Download} onClick={() => downloadJson(experiment, readings)}>
            {t('json')}
          </Button>
        </div>
      )}
    </div>
  );
}
