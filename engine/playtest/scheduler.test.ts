import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { compile } from '../setup/compile.ts';
import { playGames, reportOf } from './playtest.ts';
import { Playtester } from './playtester.ts';
import { runPlaytest, VersionError } from './scheduler.ts';
import { baseWith } from './testing/playing.ts';

const plan = { bots: ['random'], seed: 'shared', maxTurns: 80 };
const jobWith = (victoryPoints) => ({ scenario: baseWith(), setup: { players: 3, options: { victoryPoints } }, plan });
const jobs = [jobWith(3), jobWith(4)];
const rulesets = jobs.map(({ scenario, setup }) => compile(scenario, setup));
const reportsOf = (tallies) => JSON.stringify(tallies.map((tally, version) => reportOf(rulesets[version], tally)));
const playedAtOnce = (games) => reportsOf(rulesets.map((ruleset) => playGames(ruleset, plan, 0, games)));

/** Answers after `delay` turns of the event loop, with a copy, as a thread does. */
function workerOf(delay, batches = []) {
  const playtester = new Playtester();
  return {
    prepare: (given) => playtester.prepare(structuredClone(given)),
    async play(from, to) {
      batches.push([from, to]);
      for (let turn = 0; turn <= delay; turn++) await setImmediate();
      return structuredClone(playtester.play(from, to));
    },
  };
}

const run = (schedule) => runPlaytest({ jobs, games: 120, workers: [workerOf(0)], now: () => 0, ...schedule });

test.each([[[0]], [[0, 0]], [[9, 0, 3]]])('workers with the delays %j give the report of one go', async (delays) => {
  const { played, tallies } = await run({ workers: delays.map((delay) => workerOf(delay)) });
  expect(played).toBe(120);
  expect(reportsOf(tallies)).toBe(playedAtOnce(120));
});

test('every partial result is that of a shorter playtest, and stays so', async () => {
  const seen = [];
  await run({ games: 24, workers: [workerOf(5), workerOf(0)], onProgress: (progress) => seen.push(progress) });
  expect(seen.length).toBeGreaterThan(3);
  for (const { played, tallies } of seen) expect(reportsOf(tallies)).toBe(playedAtOnce(played));
});

test('batches grow to a tenth of a second, and shrink at the end', async () => {
  const batches = [];
  const worker = workerOf(0, batches);
  let time = 0;
  const play = async (from, to) => {
    const batch = await worker.play(from, to);
    time += 10 * (to - from);
    return batch;
  };
  const { seconds } = await run({ workers: [{ ...worker, play }], now: () => time });
  const sizes = batches.map(([from, to]) => to - from);
  expect([sizes[0], Math.max(...sizes), sizes.at(-1), seconds]).toEqual([1, 10, 1, 1.2]);
});

test('a cancel keeps what is counted, waits for no worker, and hands out no more', async () => {
  const controller = new AbortController();
  const batches = [];
  const neverReady = { prepare: () => new Promise(() => {}) };
  const onProgress = ({ played }) => played >= 10 && controller.abort();
  const { played, tallies } = await run({
    workers: [workerOf(0, batches), neverReady],
    signal: controller.signal,
    onProgress,
  });
  const handedOut = batches.length;
  for (let turn = 0; turn < 5; turn++) await setImmediate();
  expect([played < 120, batches.length]).toEqual([true, handedOut]);
  expect(reportsOf(tallies)).toBe(playedAtOnce(played));
  expect(await run({ signal: controller.signal })).toMatchObject({ played: 0, tallies: [] });
});

test('a version that cannot be set up is named, and a worker that fails ends the playtest', async () => {
  const error = await run({ jobs: [jobs[0], { ...jobs[1], setup: { players: 7 } }] }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(VersionError);
  expect(error).toMatchObject({ version: 1, findings: [{ code: 'noLayout' }] });
  const broken = { prepare() {}, play: () => Promise.reject(new Error('gone')) };
  await expect(run({ workers: [workerOf(0), broken] })).rejects.toThrow('gone');
});

test('a tally takes as much room after 200 games as after 20', () => {
  const cells = (value) =>
    typeof value === 'object' ? Object.values(value).reduce((sum, each) => sum + cells(each), 0) : 1;
  const [few, many] = [20, 200].map((games) => cells({ ...playGames(rulesets[0], plan, 0, games), odd: {} }));
  expect(many).toBe(few);
});
