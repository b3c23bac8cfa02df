import { describe, expect, test } from 'vitest';
import { playOnThreads } from '../cli/threads/pool.ts';
import { compile } from '../setup/compile.ts';
import { bundled, houseRules } from '../testing/scenarios.ts';
import { reportOf } from './report.ts';
import { baseWith, sentencesOf } from './testing/playing.ts';

const GAMES = 5000;
/** Short games: the faults do not need long ones. */
const SHORT = { victoryPoints: 4 };

/** On threads, where games also run much faster than among the test runner's modules. */
async function playtest(scenario, players) {
  const job = { scenario, setup: { players }, plan: { bots: ['planner'], seed: 'lab', maxTurns: 1000 } };
  const { tallies } = await playOnThreads({ jobs: [job], games: GAMES }, 2);
  return reportOf(compile(scenario, job.setup), tallies[0]);
}

describe(`in ${GAMES} games the lab finds`, () => {
  test('a favored seat', async () => {
    const dowry = { id: 'dowry', when: 'foundingEnded', do: [{ give: { ore: 2, grain: 1 }, to: 'seat(1)' }] };
    const scenario = baseWith({ settings: SHORT, overlays: [houseRules([dowry])] });
    const report = await playtest(scenario, 3);
    expect(report.findings.filter(({ kind }) => kind !== 'handicappedSeat')).toMatchObject([
      { kind: 'favoredSeat', seat: 1 },
    ]);
    expect(sentencesOf(scenario, report)[0]).toMatch(/^The second seat wins \d\d% \(\d\d–\d\d\), clearly more/);
  });

  test('an island that cannot be reached', async () => {
    // Without ships, nothing crosses the water.
    const scenario = baseWith({ settings: { ...SHORT, founding: { areas: ['island'] } } }, ({ hexes }) => {
      hexes['5,0'] = { terrain: 'fields', number: 5 };
      hexes['6,-1'] = { terrain: 'mountains', number: 9 };
    });
    const report = await playtest(scenario, 3);
    expect(sentencesOf(scenario, report)).toEqual(['Nobody reached the east island in 5,000 games.']);
    expect(report.heat.land['5,0']).toEqual({ games: GAMES, unused: GAMES });
  });

  test('a dead rule', async () => {
    const rules = [
      { id: 'eruption', title: 'Eruption', when: 'rolled', if: 'roll == 2 && roll == 12', do: [{ give: { ore: 1 } }] },
      { id: 'tremor', title: 'Tremor', when: 'rolled', if: 'roll == 2 && game.turn == 1', do: [{ give: { ore: 1 } }] },
    ];
    const scenario = baseWith({ settings: SHORT, overlays: [houseRules(rules)] });
    const report = await playtest(scenario, 3);
    expect(sentencesOf(scenario, report)).toEqual(['The rule “Eruption” never applied in 5,000 games.']);
    // The rare rule is not taken for a dead one. One first roll in 36 is a 2.
    const { low, high } = report.ruleUse[1].games;
    expect([low < 1 / 36, 1 / 36 < high]).toEqual([true, true]);
  });

  test('nothing in the base game', async () => {
    expect((await playtest(bundled('base'), 4)).findings).toEqual([]);
  }, 600_000);
});
