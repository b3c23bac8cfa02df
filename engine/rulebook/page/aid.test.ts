import { expect, test } from 'vitest';
import { catalogsIn } from '../../messages.ts';
import { houseRules, scenarioOf } from '../../testing/scenarios.ts';
import { bundled, changed, withOverlay } from '../testing/books.ts';
import { aidMarkdown } from './markdown.ts';
import { writeTableRules } from './rules-page.ts';

function aidOf(scenario, setup = { players: 4 }) {
  const catalogs = catalogsIn('en');
  const { book, aid } = writeTableRules(scenario, setup, catalogs);
  return aidMarkdown(book, aid, scenario, catalogs);
}

test('the base game’s aid has its costs, its turn and its scoring, and nothing that differs', () => {
  const aid = aidOf(bundled('base'));
  expect(aid).toContain('| City | 2 grain and 3 ore |');
  expect(aid).toContain('| Largest Army | 2 |');
  expect(aid).toContain('more than 7 cards');
  expect(aid).toContain('You win with 10 points');
  expect(aid).not.toMatch(/What differs|ship|barbarians|Special building/);
});

test('it is in the figures of the table', () => {
  const scenario = changed('base', (base) => {
    base.settings = { ...base.settings, costs: { city: { ore: 4 } }, handLimit: 9, tradeRates: { bank: 5 } };
  });
  const aid = aidOf(scenario, { players: 6, with: ['cities-and-knights'], options: { victoryPoints: 15 } });
  expect(aid).toContain('6 players, with Cities & Knights; 1 option changed');
  expect(aid).toContain('| City | 4 ore |');
  for (const said of ['more than 9 cards', 'bank at 5:1', 'You win with 15 points', 'barbarians', 'Special building'])
    expect(aid).toContain(said);
  expect(aid).not.toContain('development card a turn');
});

test('a step that a rule replaces gives way to that rule', () => {
  const rule = { id: 'calm', title: 'Calm sevens', text: 'Nothing moves.', replace: 'robberOnSeven', do: [] };
  const aid = aidOf(withOverlay({ rules: [rule] }));
  expect(aid).toContain('**Rob.** Replaced by: Calm sevens');
  expect(aid).toContain('**Calm sevens.** Nothing moves.');
  expect(aid).not.toContain('Move the robber');
});

test('rules that find no room are named, and one that scores is kept before them', () => {
  const text = 'A long rule. '.repeat(70).trim();
  const long = Array.from({ length: 8 }, (_, n) => ({ id: `long-${n}`, text, forbid: 'buyCard', if: 'false' }));
  const scoring = { id: 'bonus', text, adjust: 'points', to: 'value + 1' };
  const aid = aidOf(withOverlay({ rules: [...long, scoring] }));
  expect(aid).toContain(`**Bonus.** ${text}`);
  expect(aid).toMatch(/Only in the full rules: .*Long 7/);
  expect(aid).not.toContain('**Long 7.**');
});

const GRANT = { id: 'quay', when: 'setUp', do: [{ grantHarbor: "'ore'", on: "edge('0,0,E')" }] };
const EVERY_RATE = 'bank at 4:1, at a generic harbor at 3:1, and at a resource harbor at 2:1.';

test.each([
  [{}, [], [], 'bank at 4:1.'],
  [{ '0,0,E': 'generic' }, [], ['generic'], 'bank at 4:1 and at a generic harbor at 3:1.'],
  [{ '0,0,E': 'ore' }, [], ['special'], 'bank at 4:1 and at a resource harbor at 2:1.'],
  [{ '0,0,E': 'random' }, [], ['generic', 'special'], EVERY_RATE],
  [{}, [GRANT], ['generic', 'special'], EVERY_RATE],
])('the book and the aid speak only of harbors that there can be: %j, %j', (harbors, rules, kinds, rates) => {
  const scenario = scenarioOf({ '0,0': 'forest 8' }, { layout: { harbors }, overlays: [houseRules(rules)] });
  const book = JSON.stringify(writeTableRules(scenario, { players: 4 }, catalogsIn('en')).book);
  expect(['generic', 'special'].filter((kind) => book.includes(`"anchor":"${kind}-harbor"`))).toEqual(kinds);
  expect(book.includes('"anchor":"harbor-access"')).toBe(kinds.length > 0);
  expect(aidOf(scenario)).toContain(rates);
});
