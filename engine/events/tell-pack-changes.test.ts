import { expect, it } from 'vitest';
import { packOf } from '../../scenario-schema/events/testing/packs.ts';
import { changeCatalogsIn } from '../analysis/changes/catalogs.ts';
import { bundled, houseRules } from '../testing/scenarios.ts';
import { tellPackChanges } from './tell-pack-changes.ts';

const original = packOf([{ ...bundled('base'), examples: [] }]);

function report(change) {
  const corrected = structuredClone(original);
  change(corrected);
  return tellPackChanges(original, corrected, changeCatalogsIn('en'));
}
const outline = ({ sections }) =>
  sections.map(({ title, changes }) => [title, ...changes.map(({ sentence }) => sentence)]);

it('finds nothing in a seed that is spelled out, or in another date', () => {
  const same = report((pack) => {
    pack.writtenAt = '2030-01-01T00:00:00Z';
    Object.assign(pack.rounds[0].tables[0], { seed: 'first', with: [], options: {} });
  });
  expect(same).toMatchObject({ affects: 'nothing', boards: 'same', tables: [], scenarios: [] });
});

it('keeps the boards when a target or a scenario’s setting is corrected', () => {
  const corrected = report(({ rounds, scenarios }) => {
    for (const table of rounds[1].tables) table.options = { victoryPoints: 12 };
    scenarios.base.settings = { ...scenarios.base.settings, handLimit: 9 };
  });
  expect(corrected).toMatchObject({ affects: 'play', boards: 'same', scenarios: ['base'] });
  expect(corrected.summary[1]).toBe('Every table has the same board as before.');
  expect(corrected.summary[2]).toMatch(/print these cards again: Round 2 › Tables 1 and 2\.$/);
  expect(outline(corrected)).toEqual([
    ['Round 2', 'Tables 1 and 2 › Points to win changed from the scenario’s own to 12.'],
    [expect.stringMatching(/ › Settings$/), 'Hand limit changed from 7 to 9.'],
  ]);
});

it('names the tables whose cards must be printed again, and never a seed', () => {
  const corrected = report(({ rounds }) => {
    rounds[0].tables[1].seed = 'whisper';
    rounds[1].tables.push({ players: 4 });
  });
  expect(corrected.tables).toEqual([
    { round: 0, table: 1, board: 'different' },
    { round: 1, table: 2, board: 'new' },
  ]);
  expect(corrected.summary[1]).toBe('Another board, so print these cards again: Round 1 › Table 2.');
  expect(JSON.stringify(corrected)).not.toContain('whisper');
});

it.each([
  ['starting pieces', (base) => Object.assign(base.layouts[0], { pieces: [{ settlements: ['0,0,N'] }] })],
  ['a harbor’s rate', (base) => Object.assign(base, { settings: { ...base.settings, tradeRates: { generic: 2 } } })],
  [
    'a house rule',
    (base) =>
      Object.assign(base, {
        overlays: [houseRules([{ id: 'toast', text: 'Raise a glass.', when: 'setUp', do: [] }])],
      }),
  ],
])('outdates the cards that show %s', (_, change) => {
  const { tables } = report(({ scenarios }) => change(scenarios.base));
  expect(tables.map(({ board }) => board)).toEqual(['same', 'same', 'same', 'same']);
});

it('says when the other pack is another event', () => {
  expect(outline(report((pack) => Object.assign(pack, { id: 'autumn-cup' })))).toEqual([
    ['The event', 'The event’s id changed from “spring-cup” to “autumn-cup”.'],
  ]);
});
