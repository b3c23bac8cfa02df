import type { Command } from 'commander';
import { compareReports } from '../../playtest/compare.ts';
import { type NamedReport, reportsCsv } from '../../playtest/csv.ts';
import { recordGame, reportOf } from '../../playtest/playtest.ts';
import type { Report } from '../../playtest/report-types.ts';
import { type Progress, VersionError } from '../../playtest/scheduler.ts';
import { sweepOf } from '../../playtest/sweep.ts';
import { playtestWordsIn } from '../../playtest/words-in.ts';
import { EXIT, Failure } from '../failure.ts';
import { refuseOverwriting, refuseUnwritable, writeText } from '../files.ts';
import type { Output } from '../output.ts';
import { settingUp } from '../scenario-file.ts';
import { playOnThreads } from '../threads/pool.ts';
import { type SimulateFlags, type Version, versionsAsked, withSimulateFlags } from './simulate-flags.ts';
import { comparisonLines, progressLine, reportLines, sweepLines } from './simulate-lines.ts';

/** A Ctrl-C ends the games, and keeps those that are counted. */
async function play(
  versions: readonly Version[],
  { games, workers }: SimulateFlags,
  output: Output,
): Promise<Progress> {
  const controller = new AbortController();
  const interrupt = (): void => controller.abort();
  const onProgress = (progress: Progress): void => output.progress(progressLine(progress));
  process.once('SIGINT', interrupt);
  try {
    const jobs = versions.map(({ job }) => job);
    return await playOnThreads({ jobs, games, onProgress, signal: controller.signal }, workers);
  } catch (error) {
    if (!(error instanceof VersionError)) throw error;
    return await settingUp(versions[error.version].file, () => Promise.reject(error));
  } finally {
    process.off('SIGINT', interrupt);
    output.progress('');
  }
}

function print(
  versions: readonly Version[],
  named: readonly NamedReport[],
  seconds: number,
  flags: SimulateFlags,
  output: Output,
): void {
  const reports = named.map(({ report, words }) => words.worded(report));
  if (flags.sweep) {
    const { scenario } = versions[0].job;
    const values = versions.map(({ value }) => value).filter((value) => value !== undefined);
    const sweep = sweepOf(flags.sweep.option, values, reports);
    const data = { option: sweep.option, values, sentences: named[0].words.sweep(sweep, scenario), reports, seconds };
    output.result(flags, data, () => sweepLines(named, sweep, scenario, seconds));
  } else if (named.length === 2) {
    const comparison = compareReports(named[0].report, named[1].report);
    const data = { ...comparison, sentences: named[1].words.comparison(comparison, named[0].words), reports, seconds };
    output.result(flags, data, () => comparisonLines(named, comparison, seconds));
  } else output.result(flags, { ...reports[0], seconds }, () => reportLines(named[0], seconds));
}

async function writeRecord(
  path: string,
  { file, ruleset, job }: Version,
  report: Report,
  { recordGame: wanted = 0 }: SimulateFlags,
): Promise<void> {
  const index = typeof wanted === 'number' ? wanted : report.oddGames.find(({ kind }) => kind === wanted)?.index;
  if (index === undefined)
    throw new Failure(EXIT.wrongCall, `No game was of the kind "${wanted}", so no record is written.`);
  await writeText(path, `${JSON.stringify(await settingUp(file, () => recordGame(ruleset, job.plan, index)))}\n`);
}

/** Before the games, so that a slip does not cost a long run. */
async function refuseBadOutputs(
  versions: readonly Version[],
  { games, csv, record, recordGame: wanted }: SimulateFlags,
): Promise<void> {
  if (wanted !== undefined && (record === undefined || (typeof wanted === 'number' && wanted >= games))) {
    throw new Failure(EXIT.wrongCall, `--record-game needs --record, and a game from 0 to ${games - 1}.`);
  }
  if (csv !== undefined && csv === record) throw new Failure(EXIT.wrongCall, '--csv and --record name the same file.');
  for (const path of [csv, record].filter((each) => each !== undefined)) {
    for (const { file } of versions) await refuseOverwriting(file.path, path);
    await refuseUnwritable(path);
  }
}

async function simulate(name: string, flags: SimulateFlags, output: Output): Promise<void> {
  const versions = await versionsAsked(name, flags);
  await refuseBadOutputs(versions, flags);
  const { played, games, tallies, seconds } = await play(versions, flags, output);
  if (played === 0) throw new Failure(EXIT.interrupted, 'Stopped before any game was counted.');
  const named = versions.map(({ name: version, ruleset, job }, index): NamedReport => {
    const report = reportOf(ruleset, tallies[index]);
    return { name: version, report, words: playtestWordsIn(flags.lang, job.scenario, report) };
  });
  print(versions, named, seconds, flags, output);
  if (flags.csv !== undefined) {
    const compared = !flags.sweep && named.length === 2;
    await writeText(
      flags.csv,
      reportsCsv(named, compared ? compareReports(named[0].report, named[1].report) : undefined),
    );
  }
  if (flags.record !== undefined) await writeRecord(flags.record, versions[0], named[0].report, flags);
  if (played < games) throw new Failure(EXIT.interrupted, `Stopped after ${played} of ${games} games.`);
}

export function addSimulate(program: Command, output: Output): void {
  withSimulateFlags(
    program.command('simulate <scenario>').description('have bots play many games, and report on them'),
  ).action((name: string, flags: SimulateFlags) => simulate(name, flags, output));
}
