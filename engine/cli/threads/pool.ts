/** Shares the games of a playtest among threads. */
import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import { addTallies, emptyTally, playGames, type Tally } from '../../playtest/playtest.ts';
import { compile } from '../../setup/compile.ts';
import { endpointOf } from './endpoint.ts';
import type { PlaytestJob, PlaytestWorker } from './playtest-job.ts';

type Player = (from: number, to: number) => Tally | Promise<Tally>;

/** Small enough to keep every thread busy to the end, large enough for messages to cost nothing. */
const BATCHES_PER_THREAD = 50;
const LARGEST_BATCH = 500;

function startWorker(): Worker {
  const extension = extname(import.meta.filename);
  const url = new URL(`./playtest-worker${extension}`, import.meta.url);
  if (extension === '.js') return new Worker(url);
  // Run from source, a thread has to load the TypeScript loader itself.
  const load = `import('tsx/esm/api').then((tsx) => { tsx.register(); return import(${JSON.stringify(url)}); })`;
  return new Worker(load, { eval: true });
}

async function connect(worker: Worker, job: PlaytestJob, playHere: Player): Promise<Player> {
  const remote = wrap<PlaytestWorker>(endpointOf(worker));
  // Comlink would wait forever for a thread that has died.
  const death = once(worker, 'exit').then((): never => {
    throw new Error('A worker thread stopped.');
  });
  await Promise.race([remote.prepare(job), death]);
  // An error loses its class between threads. Games are deterministic, so playing them here throws the real one.
  return (from: number, to: number): Promise<Tally> =>
    Promise.race([remote.play(from, to).catch(() => playHere(from, to)), death]);
}

export async function playOnThreads(
  job: PlaytestJob,
  { games, workers }: { readonly games: number; readonly workers: number },
  onProgress: (played: number) => void,
): Promise<{ tally: Tally; seconds: number }> {
  const ruleset = compile(job.scenario, job.setup);
  const playHere = (from: number, to: number): Tally => playGames(ruleset, job.plan, from, to);
  const count = Math.min(workers, games);
  const threads = count === 1 ? [] : Array.from({ length: count }, startWorker);
  const size = Math.min(LARGEST_BATCH, Math.ceil(games / count / BATCHES_PER_THREAD));
  const tallies: Tally[] = [];
  let nextBatch = 0;
  let played = 0;

  const keepPlaying = async (play: Player): Promise<void> => {
    while (nextBatch * size < games) {
      const batch = nextBatch++;
      const [from, to] = [batch * size, Math.min(games, (batch + 1) * size)];
      tallies[batch] = await play(from, to);
      played += to - from;
      onProgress(played);
    }
  };
  try {
    const players = count === 1 ? [playHere] : await Promise.all(threads.map((each) => connect(each, job, playHere)));
    const start = performance.now();
    await Promise.all(players.map(keepPlaying));
    const seconds = (performance.now() - start) / 1000;
    return { tally: tallies.reduce((sum, each) => addTallies(sum, each), emptyTally(ruleset)), seconds };
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
