/** What `simulate` can be asked, and the versions that it then plays. */
import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { OptionValue } from '../../../scenario-schema/format/basics.ts';
import { playerCountsOf } from '../../../scenario-schema/format/scenario.ts';
import { LANGUAGES, type Language } from '../../../scenario-schema/wording/languages.ts';
import { BOT_NAMES, type BotName } from '../../bots/bots.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { DEFAULT_MAX_TURNS, type PlaytestJob } from '../../playtest/plan.ts';
import { ODD_KINDS, type OddGame } from '../../playtest/report-types.ts';
import { MOST_SWEPT_VALUES, numbersFrom, sweepChoices, sweepJobs } from '../../playtest/sweep.ts';
import { compile } from '../../setup/compile.ts';
import {
  addOption,
  language,
  namesAmong,
  setupOf,
  splitList,
  type TableFlags,
  wholeNumber,
  withTableFlags,
} from '../arguments.ts';
import { EXIT, Failure } from '../failure.ts';
import { loadScenario, type ScenarioFile, settingUp } from '../scenario-file.ts';

export interface SimulateFlags extends TableFlags {
  readonly games: number;
  readonly bots: readonly BotName[];
  readonly workers: number;
  readonly maxTurns: number;
  readonly lang: Language;
  readonly csv?: string;
  readonly compare?: string;
  readonly compareOption?: TableFlags['option'];
  readonly sweep?: { readonly option: string; readonly values?: readonly string[] };
  readonly record?: string;
  readonly recordGame?: number | OddGame['kind'];
}

export interface Version {
  readonly name: string;
  readonly file: ScenarioFile;
  readonly job: PlaytestJob;
  readonly ruleset: Ruleset;
  /** That of the option which is swept. */
  readonly value?: OptionValue;
}

const MOST_GAMES = 10_000_000;
const MOST_WORKERS = 64;
const MOST_TURNS = 1_000_000;

function readSweep(text: string): SimulateFlags['sweep'] {
  const [, option, list] = /^([^=]*?)\s*(?:=(.*))?$/s.exec(text.trim()) ?? [];
  if (option && list === undefined) return { option };
  const [, from, to] = (/^\s*(-?\d+)\s*(?:\.\.|-)\s*(-?\d+)\s*$/.exec(list ?? '') ?? []).map(Number);
  const fits = (count: number): boolean => count >= 2 && count <= MOST_SWEPT_VALUES;
  const values =
    to === undefined
      ? [...new Set(splitList(list ?? ''))]
      : fits(to - from + 1)
        ? numbersFrom(from, to).map(String)
        : [];
  if (option && fits(values.length)) return { option, values };
  throw new InvalidArgumentError(`Write it as NAME, NAME=10..16 or NAME=A,B,C, with 2 to ${MOST_SWEPT_VALUES} values.`);
}

function readGame(text: string): SimulateFlags['recordGame'] {
  const game = /^\d+$/.test(text) ? Number(text) : ODD_KINDS.find((kind) => kind === text);
  if (game !== undefined) return game;
  throw new InvalidArgumentError(`It must be a game's number, or one of: ${ODD_KINDS.join(', ')}.`);
}

export function withSimulateFlags(command: Command): Command {
  const readBots = (text: string): BotName[] => namesAmong(BOT_NAMES, text);
  const comparing = ['compare', 'compareOption'];
  return withTableFlags(command)
    .option('--games <g>', 'how many games', wholeNumber(1, MOST_GAMES), 100)
    .option('--bots <a,b,..>', `a bot for each seat, or one for all: ${BOT_NAMES.join(', ')}`, readBots, ['planner'])
    .option('--workers <w>', 'how many threads', wholeNumber(1, MOST_WORKERS), availableParallelism())
    .option('--max-turns <t>', 'give a game up after this many turns', wholeNumber(1, MOST_TURNS), DEFAULT_MAX_TURNS)
    .option('--compare <scenario>', 'also play this second version on the same seeds')
    .option('--compare-option <name=value>', 'an option of the second version alone; may be repeated', addOption)
    .addOption(
      new Option('--sweep <name[=values]>', 'play each value of an option, as in victoryPoints=10..16')
        .argParser(readSweep)
        .conflicts(comparing),
    )
    .addOption(
      new Option('--record <file>', 'also write the record of one game, for "replay"').conflicts([
        ...comparing,
        'sweep',
      ]),
    )
    .option('--record-game <i>', 'which game: its number from 0, or a kind such as longest (default: 0)', readGame)
    .option('--csv <file>', 'also write every figure as CSV')
    .option('--lang <language>', `the language of findings and names: ${LANGUAGES.join(', ')}`, language, 'en')
    .option('--json', 'print JSON');
}

function seatBots(names: readonly BotName[], players: number): BotName[] {
  if (names.length === 1) return Array.from({ length: players }, () => names[0]);
  if (names.length === players) return [...names];
  const message = `--bots names ${names.length} bots for ${players} seats. Name one for each seat, or one for all.`;
  throw new Failure(EXIT.wrongCall, message);
}

function versionOf(file: ScenarioFile, flags: SimulateFlags, name: string = file.name): Promise<Version> {
  return settingUp(file, () => {
    const { scenario } = file;
    const setup = setupOf(scenario, flags);
    const ruleset = compile(scenario, setup);
    const plan = { bots: seatBots(flags.bots, ruleset.players), seed: flags.seed, maxTurns: flags.maxTurns };
    return { name, file, job: { scenario, setup, plan }, ruleset };
  });
}

async function comparedVersions(first: ScenarioFile, flags: SimulateFlags): Promise<Version[]> {
  const { compare, compareOption = [], option = [] } = flags;
  const second = compare === undefined ? first : await loadScenario(compare);
  const shared = playerCountsOf(first.scenario).filter((count) => playerCountsOf(second.scenario).includes(count));
  if (shared.length === 0) throw new Failure(EXIT.wrongCall, 'The two versions seat no number of players in common.');
  const table = { ...flags, players: flags.players ?? Math.max(...shared) };
  const blaming =
    (which: string) =>
    (error: unknown): never => {
      const ofCall = error instanceof Failure && error.exitCode === EXIT.wrongCall;
      throw ofCall ? new Failure(EXIT.wrongCall, `In the ${which} version: ${error.message}`) : error;
    };
  const name = [second.name, ...compareOption.map((pair) => pair.join('='))].join(' ');
  return [
    await versionOf(first, table).catch(blaming('first')),
    await versionOf(second, { ...table, option: [...option, ...compareOption] }, name).catch(blaming('second')),
  ];
}

function sweptVersions(
  { file, job, ruleset }: Version,
  flags: SimulateFlags,
  { option, values }: NonNullable<SimulateFlags['sweep']>,
): Promise<Version[]> {
  const choices = sweepChoices(ruleset.figures);
  const read = (text: string): OptionValue =>
    Object.values(setupOf(job.scenario, { ...flags, option: [[option, text]] }).options ?? {})[0];
  const swept = values?.map(read) ?? choices.find((choice) => `.${choice.option}`.endsWith(`.${option}`))?.values;
  if (!swept) {
    const known = choices.map((choice) => choice.option).join(', ');
    throw new Failure(EXIT.wrongCall, `Give the values to sweep, as in ${option}=1,2,3. These need none: ${known}.`);
  }
  return settingUp(file, () =>
    sweepJobs(job, option, swept).map((each, index) => ({
      name: `${option}=${swept[index]}`,
      file,
      job: each,
      ruleset: compile(each.scenario, each.setup),
      value: swept[index],
    })),
  );
}

/** Each is compiled here, so that a wrong call is refused before a thread starts. */
export async function versionsAsked(name: string, flags: SimulateFlags): Promise<Version[]> {
  const file = await loadScenario(name);
  if (flags.compare !== undefined || flags.compareOption) return comparedVersions(file, flags);
  const version = await versionOf(file, flags);
  return flags.sweep ? sweptVersions(version, flags, flags.sweep) : [version];
}
