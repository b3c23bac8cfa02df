import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { BOT_NAMES, type BotName } from '../../bots/bots.ts';
import { DEFAULT_MAX_TURNS, recordGame, reportOf } from '../../playtest/playtest.ts';
import type { Report } from '../../playtest/report-types.ts';
import { compile } from '../../setup/compile.ts';
import { namesAmong, setupOf, type TableFlags, wholeNumber, withTableFlags } from '../arguments.ts';
import { EXIT, Failure } from '../failure.ts';
import { refuseOverwriting, writeText } from '../files.ts';
import { columns, counted, type Output } from '../output.ts';
import { loadScenario, type ScenarioFile, settingUp } from '../scenario-file.ts';
import { playOnThreads } from '../threads/pool.ts';

interface SimulateFlags extends TableFlags {
  readonly games: number;
  readonly bots: readonly BotName[];
  readonly workers: number;
  readonly maxTurns: number;
  readonly record?: string;
  readonly recordGame?: number;
}

const MOST_GAMES = 10_000_000;
const MOST_WORKERS = 64;
const MOST_TURNS = 1_000_000;

function seatBots(names: readonly BotName[], players: number): BotName[] {
  if (names.length === 1) return Array.from({ length: players }, () => names[0]);
  if (names.length === players) return [...names];
  const message = `--bots names ${names.length} bots for ${players} seats. Name one for each seat, or one for all.`;
  throw new Failure(EXIT.wrongCall, message);
}

function describe(report: Report & { readonly seconds: number }, bots: readonly BotName[]): string[] {
  const { games, finished, wins, meanTurns, moves, seconds, rules, unfinished, errors } = report;
  const share = (count: number, of: number): string => (of > 0 ? `${((100 * count) / of).toFixed(1)}%` : '');
  const table = (title: string, entries: readonly [string, number][], of: number): string[] => {
    const rows = entries.map(([name, count]) => [name, count, share(count, of)]);
    return rows.length === 0 ? [] : ['', title, ...columns(rows, '  ')];
  };
  const seats = wins.map((count, seat): [string, number] => [`seat ${seat} (${bots[seat]})`, count]);
  const reasons: [string, number][] = [
    ['turn limit', unfinished.turnLimit],
    ['rule error', unfinished.ruleError],
    ['no room to found', unfinished.noRoomToFound],
  ];
  return [
    `Bots played ${counted(games, 'game')} (${counted(moves, 'move')}) in ${seconds.toFixed(2)} s.`,
    finished > 0 ? `${finished} finished, after ${meanTurns.toFixed(1)} turns on average.` : 'None finished.',
    ...table('Wins', seats, finished),
    ...table('Unfinished', finished < games ? reasons : [], games),
    ...table('Rules that stopped a game', Object.entries(errors), games),
    ...table('Games in which each rule applied', Object.entries(rules), games),
  ];
}

async function simulate(file: ScenarioFile, flags: SimulateFlags, output: Output): Promise<void> {
  const { scenario } = file;
  const setup = setupOf(scenario, flags);
  const ruleset = compile(scenario, setup);
  const plan = { bots: seatBots(flags.bots, ruleset.figures.players), seed: flags.seed, maxTurns: flags.maxTurns };
  // First, so that a file that cannot be written does not cost a long run.
  if (flags.record !== undefined) {
    await writeText(flags.record, `${JSON.stringify(recordGame(ruleset, plan, flags.recordGame ?? 0))}\n`);
  }
  const showProgress = ({ played }: { played: number }): void => output.progress(`${played} of ${flags.games} games`);
  const {
    tallies: [tally],
    seconds,
  } = await playOnThreads(
    { jobs: [{ scenario, setup, plan }], games: flags.games, onProgress: showProgress },
    flags.workers,
  ).finally(() => output.progress(''));
  output.result(flags, { ...reportOf(ruleset, tally), seconds }, (report) => describe(report, plan.bots));
}

export function addSimulate(program: Command, output: Output): void {
  const readBots = (text: string): BotName[] => namesAmong(BOT_NAMES, text);
  withTableFlags(program.command('simulate <scenario>').description('have bots play many games, and report on them'))
    .option('--games <g>', 'how many games', wholeNumber(1, MOST_GAMES), 100)
    .option('--bots <a,b,..>', `a bot for each seat, or one for all: ${BOT_NAMES.join(', ')}`, readBots, ['planner'])
    .option('--workers <w>', 'how many threads', wholeNumber(1, MOST_WORKERS), availableParallelism())
    .option('--max-turns <t>', 'give a game up after this many turns', wholeNumber(1, MOST_TURNS), DEFAULT_MAX_TURNS)
    .option('--record <file>', 'also write the record of one game, for "replay"')
    .option('--record-game <i>', 'which game to record, counted from 0 (default: 0)', wholeNumber(0, MOST_GAMES))
    .option('--json', 'print JSON')
    .action(async (name: string, flags: SimulateFlags) => {
      if (flags.recordGame !== undefined && (flags.record === undefined || flags.recordGame >= flags.games)) {
        throw new Failure(EXIT.wrongCall, `--record-game needs --record, and a game from 0 to ${flags.games - 1}.`);
      }
      const file = await loadScenario(name);
      await refuseOverwriting(file.path, flags.record);
      await settingUp(file, () => simulate(file, flags, output));
    });
}
