import { createTranslator } from 'next-intl';
import { expect, test } from 'vitest';
import { home } from '../../../engine/analysis/playability/testing/boards.ts';
import words from '../../../engine/picture/messages/en.json';
import { termsOf } from '../../../engine/picture/terms.ts';
import { checkScenario } from '../../../engine/setup/check-scenario.ts';
import { houseRules } from '../../../engine/testing/scenarios.ts';
import { wordFinding } from '../../../scenario-schema/problems/messages.ts';
import { plainWording, whereaboutsOf } from './whereabouts.ts';

function firstProblemOf(scenario) {
  const { shaped, problems } = checkScenario(JSON.stringify(scenario));
  const terms = termsOf(createTranslator({ locale: 'en', messages: words }), 'en', shaped);
  return {
    ...whereaboutsOf(problems[0], shaped, terms),
    text: shaped && plainWording(problems[0], shaped, terms, wordFinding),
  };
}

const SHORT = home(
  { '1,0': { region: 'fog-2' } },
  { layout: { players: [4], regions: { 'fog-2': { title: 'The mist' } } } },
);

test.each([
  ['board', ['C4'], home({ '1,0': 'forest' })],
  ['tables', ['The mist'], SHORT],
  ['tables', [], home({}, { settings: { pieces: { settlement: 1 } } })],
  ['rules', [], home({}, { settings: { victoryPoints: 40 } })],
  [
    'rules',
    ['House rules', 'No cards'],
    home({}, { overlays: [houseRules([{ id: 'r', title: 'No cards', forbid: 'buyCard', if: '1 +' }])] }),
  ],
  ['details', ['For six'], home({}, { examples: [{ title: 'For six', players: 6, steps: [] }] })],
  ['json', [], home({}, { sumary: '' })],
])('a problem leads to %s, by %j', (tab, trail, scenario) => {
  expect(firstProblemOf(scenario)).toMatchObject({ tab, trail });
});

test('a problem without a hex still picks its layout, and names its region by title', () => {
  expect(firstProblemOf({ ...SHORT, layouts: [...home().layouts, ...SHORT.layouts] })).toMatchObject({
    visit: { layout: 1 },
    trail: ['4 players', 'The mist'],
    text: expect.stringContaining('The region "The mist"'),
  });
});

test('an unmet constraint leads to its field, and its key is not shown', () => {
  const regions = { row: { numbers: { 5: 1 }, constraints: { maxCornerPips: 3 } } };
  const { visit, text } = firstProblemOf(
    home({ '0,0': { terrain: 'forest', region: 'row' } }, { layout: { regions } }),
  );
  expect(visit.path).toBe('/layouts/0/regions/row/constraints/maxCornerPips');
  expect(text).toContain('with few enough pips at every corner.');
});

test('a face that runs out is named by its text', () => {
  const tokens = { gem: { title: 'Pearl', faces: { f2: { count: 0, text: 'Black' }, f3: { count: 1 } } } };
  const layout = { tokens: { '0,0': [{ kind: 'gem', face: 'f2' }] } };
  const { text } = firstProblemOf(home({}, { layout, overlays: [houseRules([], { tokens })] }));
  expect(text).toContain('"Pearl (Black)"');
});
