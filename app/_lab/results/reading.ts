import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import type { Translate } from '../../../engine/picture/terms.ts';
import type { PlaytestJob } from '../../../engine/playtest/plan.ts';
import type { Report } from '../../../engine/playtest/report-types.ts';
import { PlaytestWords } from '../../../engine/playtest/words.ts';
import { voiceOf } from '../../../engine/rulebook/voice.ts';
import { Wording } from '../../../engine/rulebook/wording.ts';
import { useCatalogs } from '../../_i18n/use-catalogs.ts';
import type { Experiment } from '../run/experiment.ts';
import type { Run } from '../run/session.ts';

/** One job's report, and the words for it. */
export interface Reading {
  /** Tells it from the other jobs of its experiment. */
  readonly name: string;
  readonly job: PlaytestJob;
  readonly report: Report;
  readonly w: Wording;
  readonly words: PlaytestWords;
}

export interface ReadingProps {
  readonly reading: Reading;
}

export function useJobNames(experiment: Experiment): string[] {
  const t = useTranslations('lab.jobs');
  return useMemo(() => {
    if (experiment.mode === 'single') return [t('now')];
    if (experiment.mode === 'compare') return [experiment.version ?? t('asWritten'), t('now')];
    return experiment.values.map((value) => {
      if (typeof value === 'boolean') return t(value ? 'on' : 'off');
      return experiment.field.choices.find((choice) => choice.value === value)?.label ?? `${value}`;
    });
  }, [experiment, t]);
}

export function useReadings({ experiment, reports }: Run): Reading[] {
  const t = useTranslations('playtest');
  const catalogs = useCatalogs();
  const names = useJobNames(experiment);
  const voices = useMemo(
    () => experiment.jobs.map(({ scenario }) => voiceOf(catalogs, scenario)),
    [experiment, catalogs],
  );
  return useMemo(
    () =>
      reports.map((report, index) => {
        const job = experiment.jobs[index];
        const w = new Wording(voices[index], job.scenario, report.table);
        return { name: names[index], job, report, w, words: new PlaytestWords(t as Translate, w) };
      }),
    [reports, experiment, voices, names, t],
  );
}
