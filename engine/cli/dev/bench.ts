/** Games on one thread, and painting in the editor, each beside a baseline. It measures what was built. */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type * as Engine from '../../index.ts';
import { columns } from '../output.ts';
import { bundledFiles } from '../package-files.ts';
import { benchMemory } from './bench-memory.ts';
import { benchWorkers } from './bench-workers.ts';
import { runOrExit } from './shell.ts';

const LOOP_STEPS = 2e8;
const SEATS = 4;
/** A row is timed in this many rounds, each with its part of the loop, so that both meet the same disturbances. */
const ROUNDS = 5;
/** How many times as long as it is timed a row is played first: V8 needs seconds to compile the planner. */
const WARM_UP = 2;

interface Goal {
  /** In games per loop. */
  readonly reach: number;
  readonly aim: number;
}

const SCENARIO_GOAL: Goal = { reach: 20, aim: 60 };
const GOALS: Readonly<Record<string, Goal | undefined>> = {
  'base random': { reach: 800, aim: 2400 },
  'base planner': { reach: 120, aim: 250 },
};

/** The processor's time, so that waiting for a busy machine does not count. Compiling and collecting garbage do. */
function secondsOf(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

function xorshift(steps: number): number {
  let x = 1;
  for (let step = 0; step < steps; step++) {
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
  }
  return x;
}

/** Gives a function that plays so many games, each one new. */
async function playerOf(file: string, bot: Engine.BotName): Promise<(games: number) => void> {
  // A copy of the library for each row, which V8 compiles for that row alone, as in a playtest's worker.
  const library = `${import.meta.resolve('hexwright/engine')}?${encodeURIComponent(file + bot)}`;
  const { checkScenario, compile, DEFAULT_MAX_TURNS, playGames }: typeof Engine = await import(library);
  const { scenario } = checkScenario(readFileSync(file, 'utf8'));
  if (!scenario) throw new Error(`${file} has errors.`);
  const [players] = scenario.layouts
    .flatMap((layout) => layout.players)
    .sort((first, second) => Math.abs(first - SEATS) - Math.abs(second - SEATS));
  const ruleset = compile(scenario, { players });
  let played = 0;
  return (games) => {
    playGames(ruleset, { bots: [bot], seed: 'bench', maxTurns: DEFAULT_MAX_TURNS }, played, played + games);
    played += games;
  };
}

/** Plays for about this long, and returns the games per second that it came to. */
function warmUp(play: (games: number) => void, seconds: number): number {
  let rate = 0;
  for (let games = 1, spent = 0; spent < seconds; games = Math.ceil((rate * seconds) / ROUNDS)) {
    const taken = secondsOf(() => play(games));
    rate = games / taken;
    spent += taken;
  }
  return rate;
}

async function rowOf(id: string, file: string, bot: Engine.BotName, seconds: number): Promise<string[]> {
  const play = await playerOf(file, bot);
  const batch = Math.ceil((warmUp(play, WARM_UP * seconds) * seconds) / ROUNDS);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    loop: secondsOf(() => xorshift(LOOP_STEPS / ROUNDS)),
    games: secondsOf(() => play(batch)),
  }));
  const total = (part: 'loop' | 'games'): number => rounds.reduce((sum, round) => sum + round[part], 0);
  const perSecond = (batch * ROUNDS) / total('games');
  const perLoop = perSecond * total('loop');
  const each = rounds.map(({ games }) => (batch / games) * total('loop'));
  const { reach, aim } = GOALS[`${id} ${bot}`] ?? SCENARIO_GOAL;
  const shown = (figure: number): string => figure.toFixed(figure < 100 ? 1 : 0);
  return [
    ...[id, bot, String(batch * ROUNDS), total('loop').toFixed(3), shown(perSecond), shown(perLoop)],
    `${shown(Math.min(...each))}-${shown(Math.max(...each))}`,
    `${reach} ${perLoop >= reach ? 'met' : 'MISSED'}`,
    `${aim}${perLoop >= aim ? ' met' : ''}`,
  ];
}

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string', default: '3' }, games: { type: 'string', default: '10000' } },
  allowPositionals: true,
});
const wanted = (part: string): boolean => positionals.length === 0 || positionals.includes(part);
const rows: string[][] = [];
xorshift(LOOP_STEPS / ROUNDS);
for (const [id, file] of [...bundledFiles()].filter(([each]) => wanted(each))) {
  for (const bot of id === 'base' ? (['random', 'planner'] as const) : (['planner'] as const)) {
    console.error(`Timing ${id} with ${bot}.`);
    rows.push(await rowOf(id, file, bot, Number(values.seconds)));
  }
}
if (rows.length > 0) {
  const head = ['scenario', 'bots', 'games', 'loop (s)', 'games/s', 'games/loop', 'range', 'reach', 'aim'];
  console.log(
    `Whole games with ${SEATS} seats, or as near as allowed, dealing included. A loop is ${LOOP_STEPS} xorshift32 steps.`,
  );
  console.log(columns([head, ...rows]).join('\n'));
}
// These take minutes, so they run only when they are named.
if (positionals.includes('workers')) await benchWorkers(Number(values.games));
if (positionals.includes('memory')) await benchMemory(await import(import.meta.resolve('hexwright/engine')));
if (positionals.includes('growth')) runOrExit('tsx app/_editor/testing/growth-bench.ts', 'inherit');
if (wanted('paint')) {
  runOrExit('tsx engine/cli/dev/build-if-stale.ts');
  runOrExit('tsx app/_editor/testing/paint-bench.ts', 'inherit');
}
