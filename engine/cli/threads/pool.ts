/** Runs a playtest on worker threads. This thread stays free, to show progress and to hear a Ctrl-C. */
import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import type { Playtester } from '../../playtest/playtester.ts';
import { type Progress, runPlaytest, type Schedule } from '../../playtest/scheduler.ts';
import { endpointOf } from './endpoint.ts';

function startWorker(): Worker {
  const extension = extname(import.meta.filename);
  const url = new URL(`./playtest-worker${extension}`, import.meta.url);
  if (extension === '.js') return new Worker(url);
  // Run from source, a thread has to load the TypeScript loader itself.
  const load = `import('tsx/esm/api').then((tsx) => { tsx.register(); return import(${JSON.stringify(url)}); })`;
  return new Worker(load, { eval: true });
}

async function deathOf(thread: Worker): Promise<never> {
  await once(thread, 'exit');
  throw new Error('A worker thread stopped.');
}

export async function playOnThreads(schedule: Omit<Schedule, 'workers' | 'now'>, count: number): Promise<Progress> {
  const threads = Array.from({ length: Math.min(count, schedule.games) }, startWorker);
  const workers = threads.map((thread) => wrap<Playtester>(endpointOf(thread)));
  try {
    // Comlink would wait forever for a thread that has died.
    return await Promise.race([
      runPlaytest({ ...schedule, workers, now: () => performance.now() }),
      ...threads.map(deathOf),
    ]);
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
