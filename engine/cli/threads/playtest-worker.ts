import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { playGames, type Tally } from '../../playtest/playtest.ts';
import { compile } from '../../setup/compile.ts';
import { endpointOf } from './endpoint.ts';
import type { PlaytestJob, PlaytestWorker } from './playtest-job.ts';

let playPrepared: PlaytestWorker['play'];

const worker: PlaytestWorker = {
  prepare({ scenario, setup, plan }: PlaytestJob): void {
    const ruleset = compile(scenario, setup);
    playPrepared = (from: number, to: number): Tally => playGames(ruleset, plan, from, to);
  },
  play: (from: number, to: number): Tally => playPrepared(from, to),
};

if (parentPort) expose(worker, endpointOf(parentPort));
