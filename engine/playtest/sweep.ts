/** One playtest for each value of one option. */
import { optionTargetsOf, rangeOf } from '../../scenario-schema/check/options.ts';
import type { OptionValue } from '../../scenario-schema/format/basics.ts';
import { RESOURCES } from '../../scenario-schema/format/names.ts';
import type { Option } from '../../scenario-schema/format/overlay.ts';
import type { Figures } from '../setup/figures.ts';
import { unfinishedShare } from './compare.ts';
import type { PlaytestJob } from './plan.ts';
import type { Mean, PlaytestFinding, Report, Share } from './report-types.ts';

export const MOST_SWEPT_VALUES = 20;

const POINTS_TO_WIN = { from: 10, to: 16 };
/** How far a number is swept on each side of its value. */
const REACH = 3;

export interface SweepChoice {
  /** A setting's key, or `overlay.name`. */
  readonly option: string;
  readonly values: readonly OptionValue[];
}

export interface SweepRow {
  readonly value: OptionValue;
  readonly games: number;
  readonly unfinished: Share;
  readonly turns: Mean;
  readonly winShares: readonly Share[];
  readonly leadChanges: Mean;
  readonly findings: readonly PlaytestFinding[];
}

export interface Sweep {
  readonly option: string;
  readonly rows: readonly SweepRow[];
}

export function numbersFrom(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, step) => from + step);
}

function valuesToTry(option: Option, value: OptionValue): readonly OptionValue[] {
  if (option.type === 'boolean') return [false, true];
  if (option.type === 'choice') return Object.keys(option.choices ?? {}).slice(0, MOST_SWEPT_VALUES);
  if (option.type === 'resource') return RESOURCES;
  if (typeof value !== 'number') return [];
  const { min, max } = rangeOf(option);
  const least = option.min === undefined && value >= 0 ? 0 : min;
  return numbersFrom(Math.max(least, value - REACH), Math.min(max, value + REACH));
}

/** The points to win, and each option of an overlay that has values to go through. */
export function sweepChoices({ scenario, settings, options }: Figures): SweepChoice[] {
  const target = settings.victoryPoints;
  const usual = target >= POINTS_TO_WIN.from && target <= POINTS_TO_WIN.to;
  const points = usual
    ? numbersFrom(POINTS_TO_WIN.from, POINTS_TO_WIN.to)
    : numbersFrom(Math.max(Math.min(target, REACH), target - REACH), target + REACH);
  const own = (scenario.overlays ?? [])
    .flatMap(optionTargetsOf)
    .map(({ key, option }) => ({ option: key, values: valuesToTry(option, options[key]) }));
  return [{ option: 'victoryPoints', values: points }, ...own.filter(({ values }) => values.length > 1)];
}

export function sweepJobs(job: PlaytestJob, option: string, values: readonly OptionValue[]): PlaytestJob[] {
  // Last, since the set-up may give the same option under its other name.
  const { [option]: _, ...others } = job.setup.options ?? {};
  return values.map((value) => ({ ...job, setup: { ...job.setup, options: { ...others, [option]: value } } }));
}

export function sweepOf(option: string, values: readonly OptionValue[], reports: readonly Report[]): Sweep {
  const rows = reports.map((report, version) => ({
    value: values[version],
    games: report.games,
    unfinished: unfinishedShare(report),
    turns: report.length.turns,
    winShares: report.winShares,
    leadChanges: report.lead.changes,
    findings: report.findings,
  }));
  return { option, rows };
}
