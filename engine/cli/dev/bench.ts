/** Games per second on one thread, and painting in the editor, each beside a baseline. It measures what was built. */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type * as Engine from '../../index.ts';
import { columns } from '../output.ts';
import { bundledFiles } from '../package-files.ts';
import { runOrExit } from './shell.ts';

const LOOP_STEPS = 2e8;
const SEATS = 4;

/** Named at run time, since the library need not be built when this file is checked. */
const LIBRARY: string = 'hexwright/engine';
const { checkScenario, compile, DEFAULT_MAX_TURNS, playGames }: typeof Engine = await import(LIBRARY);

function secondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function xorshiftLoop(): number {
  let x = 1;
  for (let step = 0; step < LOOP_STEPS; step++) {
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
  }
  return x;
}

/** Plays ever larger batches until one takes long enough. The earlier ones warm the compiler up. */
function gamesPerSecond(file: string, bot: Engine.BotName, leastSeconds: number): number {
  const { scenario } = checkScenario(readFileSync(file, 'utf8'));
  if (!scenario) throw new Error(`${file} has errors.`);
  const ruleset = compile(scenario, { players: SEATS });
  for (let games = 4; ; games *= 2) {
    const seconds = secondsOf(() =>
      playGames(ruleset, { bots: [bot], seed: 'bench', maxTurns: DEFAULT_MAX_TURNS }, 0, games),
    );
    if (seconds >= leastSeconds) return games / seconds;
  }
}

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string', default: '1.5' } },
  allowPositionals: true,
});
const wanted = (part: string): boolean => positionals.length === 0 || positionals.includes(part);
const loop = Math.min(secondsOf(xorshiftLoop), secondsOf(xorshiftLoop));
console.log(`One loop of ${LOOP_STEPS} xorshift32 steps: ${loop.toFixed(3)} s.`);
const rows = [...bundledFiles()]
  .filter(([id]) => wanted(id))
  .flatMap(([id, file]) =>
    (id === 'base' ? (['random', 'planner'] as const) : (['planner'] as const)).map((bot) => {
      const rate = gamesPerSecond(file, bot, Number(values.seconds));
      return [id, bot, rate.toFixed(0), (rate * loop).toFixed(0)];
    }),
  );
if (rows.length > 0) {
  console.log(`Whole games with ${SEATS} seats, dealing included.`);
  console.log(columns([['scenario', 'bots', 'games/s', 'games/loop'], ...rows]).join('\n'));
}
if (wanted('paint')) {
  runOrExit('tsx engine/cli/dev/build-if-stale.ts');
  runOrExit('tsx app/_editor/testing/paint-bench.ts', 'inherit');
}
