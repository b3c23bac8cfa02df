import { compareReports } from '../../../engine/playtest/compare.ts';
import { reportsCsv } from '../../../engine/playtest/csv.ts';
import { sweepOf } from '../../../engine/playtest/sweep.ts';
import { offerFile } from '../../_browser/offer-file.ts';
import type { Experiment } from '../run/experiment.ts';
import type { Reading } from './reading.ts';

const FILE_NAMES = { single: 'playtest', compare: 'comparison', sweep: 'sweep' };

function fileName({ mode, jobs }: Experiment, extension: string): string {
  return `${jobs[jobs.length - 1].scenario.id}-${FILE_NAMES[mode]}.${extension}`;
}

export function downloadCsv(experiment: Experiment, readings: readonly Reading[]): void {
  const comparison = experiment.mode === 'compare' ? compareReports(readings[0].report, readings[1].report) : undefined;
  offerFile(new Blob([reportsCsv(readings, comparison)], { type: 'text/csv' }), fileName(experiment, 'csv'));
}

function exported(experiment: Experiment, readings: readonly Reading[]): object {
  const reports = readings.map(({ report, words }) => words.worded(report));
  if (experiment.mode === 'single') return reports[0];
  if (experiment.mode === 'compare') return { comparison: compareReports(reports[0], reports[1]), reports };
  return { sweep: sweepOf(experiment.field.key, experiment.values, reports), reports };
}

export function downloadJson(experiment: Experiment, readings: readonly Reading[]): void {
  const text = `${JSON.stringify(exported(experiment, readings), null, 2)}\n`;
  offerFile(new Blob([text], { type: 'application/json' }), fileName(experiment, 'json'));
}
