/** Memory after 1,000 games and after 100,000: what the built library keeps, and the peak of the built command. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type * as Engine from '../../index.ts';
import { columns } from '../output.ts';

const SIZES = [1000, 10_000, 100_000];
/** Both bots take part, and the games are quicker than those of four planners. */
const BOTS = ['planner', 'random', 'random', 'random'] as const;
const PRINT_PEAK = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
const MEGABYTE = 2 ** 20;

function peakOfCommand(games: number): number {
  const call = `dist/engine/cli/main.js simulate base --players 4 --bots ${BOTS} --games ${games} --workers 2`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', PRINT_PEAK, ...call.split(' ')], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return 1024 * Number(stderr.trim().split('\n').at(-1));
}

/** Measured at the last batch, while the scheduler and the worker still hold whatever they hold. */
async function keptByLibrary(engine: typeof Engine, games: number): Promise<{ live: number; tally: number }> {
  setFlagsFromString('--expose-gc');
  const collectGarbage: () => void = runInNewContext('gc');
  const { scenario } = engine.checkScenario(readFileSync('public/scenarios/base.json', 'utf8'));
  if (!scenario) throw new Error('The base game has errors.');
  let live = 0;
  const { tallies } = await engine.runPlaytest({
    jobs: [
      { scenario, setup: { players: 4 }, plan: { bots: BOTS, seed: 'bench', maxTurns: engine.DEFAULT_MAX_TURNS } },
    ],
    games,
    workers: [new engine.Playtester()],
    now: () => performance.now(),
    onProgress({ played }: Engine.Progress): void {
      if (played < games) return;
      // The second collection finds the buffers that the first one only marked.
      collectGarbage();
      collectGarbage();
      live = process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
    },
  });
  return { live, tally: JSON.stringify(tallies).length };
}

export async function benchMemory(engine: typeof Engine): Promise<void> {
  const rows: (string | number)[][] = [
    ['games', 'live MB, one thread', 'tally as JSON, bytes', 'peak MB, command on two workers'],
  ];
  for (const games of SIZES) {
    const { live, tally } = await keptByLibrary(engine, games);
    rows.push([games, (live / MEGABYTE).toFixed(1), tally, (peakOfCommand(games) / MEGABYTE).toFixed(0)]);
  }
  console.log('Games of base between one planner and three random bots.');
  console.log(columns(rows).join('\n'));
}
