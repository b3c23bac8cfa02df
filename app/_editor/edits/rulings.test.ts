import { expect, test } from 'vitest';
import { houseRules, island } from '../../../engine/testing/scenarios.ts';
import { readScenario } from '../../../scenario-schema/read/read-scenario.ts';
import { renameRule } from '../builder/model/renaming.ts';
import { addBundle } from './overlay-transfer.ts';
import { removeOverlay } from './overlays.ts';
import { removeTokenKind } from './token-tables.ts';

const on = (id, subject) => ({ id, mark: 'ruling', text: id, ...subject });
const house = () =>
  houseRules([{ id: 'ban', forbid: 'buyCard' }], {
    tokens: { gem: { faces: { plain: { count: 1 } } } },
    rulings: [on('short', { rule: 'ban' }), on('long', { rule: 'house/ban' }), on('gems', { token: 'gem' })],
  });

/** What each ruling is about after the change, which must leave no problem. */
function subjectsAfter(change) {
  const rulings = [on('a', { rule: 'house/ban' }), on('b', { token: 'gem' }), on('c', { topic: 'turn' })];
  const scenario = island({}, { overlays: [house()], rulings });
  change(scenario, scenario.overlays[0]);
  expect(readScenario(JSON.stringify(scenario)).problems).toEqual([]);
  return [scenario, ...scenario.overlays].map(({ rulings = [] }) =>
    rulings.map(({ rule, token, topic }) => rule ?? token ?? topic).join(' '),
  );
}

test('rulings follow a renamed rule', () => {
  expect(subjectsAfter((scenario, overlay) => renameRule(scenario, overlay, overlay.rules[0], 'veto'))).toEqual([
    'house/veto gem turn',
    'veto house/veto gem',
  ]);
});

test('the rulings of a second copy of an overlay are about that copy', () => {
  expect(subjectsAfter((scenario) => addBundle(scenario, { overlay: house(), needed: [] }))).toEqual([
    'house/ban gem turn',
    'ban house/ban gem',
    'ban house-2/ban gem-2',
  ]);
});

test('rulings go with their token or overlay', () => {
  expect(subjectsAfter((scenario, overlay) => removeTokenKind({ scenario, overlay, kind: 'gem' }))).toEqual([
    'house/ban turn',
    'ban house/ban',
  ]);
  expect(subjectsAfter(removeOverlay)).toEqual(['turn']);
  const bare = { overlay: houseRules([]), needed: [] };
  expect(subjectsAfter((scenario) => addBundle(scenario, bare, true))).toEqual(['turn', '']);
});
