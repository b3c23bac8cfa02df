import { expect, test } from 'vitest';
import { pipsOf } from '../../../scenario-schema/format/names.ts';
import { baseWith, hexwright, jsonOf, useScratch } from '../testing/call.ts';

const scratch = useScratch();

test('it measures the board that "deal" gives for the same table and seed', async () => {
  const table = ['base', '--players', '3', '--seed', 'cup'];
  const { hexes } = await jsonOf('deal', ...table);
  const report = await jsonOf('balance', ...table, '--shuffles', '20');
  const ore = Object.values(hexes).filter(({ terrain }) => terrain === 'mountains');
  expect(report).toMatchObject({ players: 3, shuffles: 20, regions: { island: { hexes: 18, pips: 58 } } });
  expect(report.resources.ore.pips).toBe(ore.reduce((sum, { number }) => sum + pipsOf(number), 0));
  expect(report.draft.seats.map(({ corners }) => corners.length)).toEqual([2, 2, 2]);
});

test('it words a verdict, with labels and titles for places and regions', async () => {
  const hexes = Object.fromEntries(
    ['forest 6', 'forest 8', 'hills 2', 'hills 12', 'fields 4', 'gold 10'].map((hex, q) => {
      const [terrain, number] = hex.split(' ');
      return [`${q},0`, { terrain, number: Number(number) }];
    }),
  );
  const file = scratch.write('row.json', baseWith({ layouts: [{ players: [2], hexes }] }));
  const { code, stdout } = await hexwright('balance', file, '--shuffles', '50');
  expect(code).toBe(0);
  expect(stdout).toContain('uneven board. More even than');
  expect(stdout).toContain('Two red numbers lie side by side.');
  expect(stdout).toContain('Lumber is plentiful: 10 pips, where 6 would be fair.');
  expect(stdout).toContain('Brick is scarce: 2 pips, where 6 would be fair.');
  expect(stdout).toMatch(/Any resource +1 +3 +3/);
  expect(stdout).not.toMatch(/\d,\d,[NS]|CIBI/);
});

test('it says how far the last seat starts behind', async () => {
  // A hex holds three buildings, so the fourth seat gets 1.35 + 0.61 where the others get 6.75 + 0.61.
  const hexes = { '0,0': { terrain: 'fields', number: 6 }, '3,0': { terrain: 'fields', number: 2 } };
  const scenario = baseWith({ layouts: [{ players: [4], hexes }], settings: { founding: { rounds: [{}] } } });
  const { stdout } = await hexwright('balance', scratch.write('two.json', scenario), '--shuffles', '1');
  expect(stdout).toContain('Seat 4 starts 73% behind seat 1.');
});

test('a constraint that cannot be met is a fault of the file, and a bad count one of the call', async () => {
  const scenario = baseWith();
  scenario.layouts[0].regions.island.constraints = { maxResourcePips: 5 };
  expect(await hexwright('balance', scratch.write('tight.json', scenario))).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/tight\.json:\d+:\d+: .*maxResourcePips/),
  });
  expect((await hexwright('balance', 'base', '--shuffles', '0')).code).toBe(2);
});
