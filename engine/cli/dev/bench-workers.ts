/** Two workers against one, through the built command, beside what two cores give to work that shares nothing. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { columns } from '../output.ts';

const SPIN = 'let x = 1; for (let i = 0; i < 1e9; i++) { x ^= x << 13; x ^= x >>> 17; x ^= x << 5; } console.log(x);';

async function timed(...args: string[]): Promise<{ stdout: string; seconds: number }> {
  const start = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, args);
  return { stdout, seconds: (performance.now() - start) / 1000 };
}

async function simulate(games: number, workers: number): Promise<{ report: string; playing: number; whole: number }> {
  const call = `dist/engine/cli/main.js simulate base --players 4 --games ${games} --workers ${workers} --json`;
  const { stdout, seconds: whole } = await timed(...call.split(' '));
  const { seconds: playing, ...report } = JSON.parse(stdout);
  return { report: JSON.stringify(report), playing, whole };
}

export async function benchWorkers(games: number): Promise<void> {
  const [one, two] = [await simulate(games, 1), await simulate(games, 2)];
  if (one.report !== two.report) throw new Error('One worker and two gave different reports.');
  const alone = await timed('-e', SPIN);
  const together = await Promise.all([timed('-e', SPIN), timed('-e', SPIN)]);
  const row = (name: string, first: number, second: number): string[] => [
    name,
    ...[first, second, first / second].map((figure) => figure.toFixed(2)),
  ];
  const rows = [
    ['seconds', 'one', 'two', 'times as fast'],
    row('the games', one.playing, two.playing),
    row('the whole command', one.whole, two.whole),
    row('baseline: two xorshift32 processes', 2 * alone.seconds, Math.max(...together.map(({ seconds }) => seconds))),
  ];
  console.log(`${games} games of base between four planners, on one worker and on two. The reports are the same.`);
  console.log(columns(rows).join('\n'));
}
