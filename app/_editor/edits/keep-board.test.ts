import { expect, test } from 'vitest';
import { arrangementOf, reshuffleBoard } from '../../../engine/analysis/balance/rearrange.ts';
import { movableHexes, NO_LOCKS } from '../../../engine/analysis/balance/shuffling.ts';
import { surveyOf } from '../../../engine/analysis/balance/survey.ts';
import { BUNDLED_IDS } from '../../../engine/rulebook/testing/books.ts';
import { compile } from '../../../engine/setup/compile.ts';
import { bundled, hexagon, scenarioOf } from '../../../engine/testing/scenarios.ts';
import { readScenario } from '../../../scenario-schema/read/read-scenario.ts';
import { defaultLocks, toggleLock } from '../balance/locks.ts';
import { setConstraint } from './constraints.ts';
import { isKept, keepBoard } from './keep-board.ts';

const tableOf = (scenario) => compile(scenario, { players: scenario.layouts[0].players[0] });
const codesOf = (scenario) =>
  readScenario(JSON.stringify(scenario)).problems.map(({ code, path }) => `${code} ${path}`);

function kept(scenario, arrangement) {
  const copy = structuredClone(scenario);
  keepBoard(copy, copy.layouts[0], arrangement);
  return copy;
}

test.each(BUNDLED_IDS)('a kept reshuffle of %s is what every seed then deals, with no new problem', (id) => {
  const scenario = { ...bundled(id), examples: [] };
  const rules = tableOf(scenario);
  const movable = movableHexes(surveyOf(rules, 1)).map((hex) => rules.grid.names.hex[hex]);
  for (const locks of [defaultLocks(scenario.layouts[0], movable), NO_LOCKS]) {
    const { arrangement } = reshuffleBoard(rules, 1, locks, 2);
    const after = kept(scenario, arrangement);
    expect([isKept(scenario.layouts[0], arrangement), isKept(after.layouts[0], arrangement)]).toEqual([false, true]);
    expect(codesOf(after)).toEqual(codesOf(scenario));
    expect(arrangementOf(surveyOf(tableOf(after), 'another'))).toEqual(arrangement);
  }
});

test('the tables keep just what the face-down hexes need', () => {
  const hexes = {
    '0,0': { region: 'r' },
    '2,0': { region: 'r', terrain: 'gold', number: 4 },
    '4,0': { region: 'r', faceDown: true },
  };
  const regions = { r: { terrains: { forest: 1, hills: 1 }, numbers: { 5: 1, 9: 1 } } };
  const swapped = {
    hexes: { '0,0': { terrain: 'gold', number: 9 }, '2,0': { terrain: 'hills', number: 4 } },
    harbors: {},
  };
  const [layout] = kept(scenarioOf(hexes, { layout: { regions } }), swapped).layouts;
  expect(layout.regions.r).toEqual({ terrains: { forest: 1 }, numbers: { 5: 1 } });
  expect(layout.hexes['4,0']).toEqual(hexes['4,0']);
});

test('the robber goes with its desert', () => {
  const scenario = scenarioOf({ '0,0': 'desert', '1,0': 'forest 5' }, { layout: { robber: '0,0' } });
  const swapped = { hexes: { '0,0': { terrain: 'forest', number: 5 }, '1,0': { terrain: 'desert' } }, harbors: {} };
  expect(kept(scenario, swapped).layouts[0]).toMatchObject({ robber: '1,0', hexes: swapped.hexes });
});

test('what a partly dealt board fixes starts locked, and nothing on a fixed board does', () => {
  const fixed = scenarioOf(hexagon(1, 'forest 5')).layouts[0];
  expect(defaultLocks(fixed, Object.keys(fixed.hexes))).toEqual(NO_LOCKS);
  const hexes = {
    '0,0': { region: 'r' },
    '1,0': { region: 'r', terrain: 'gold' },
    '2,0': { terrain: 'hills', number: 4 },
  };
  const locks = defaultLocks({ hexes, harbors: { '0,0,W': 'ore', '2,0,E': 'random' } }, Object.keys(hexes));
  expect(locks).toEqual({ terrains: ['1,0', '2,0'], numbers: ['2,0'], harbors: ['-1,0,E'] });
  expect(toggleLock(toggleLock(locks, '1,0'), '2,0')).toMatchObject({ terrains: ['1,0'], numbers: ['1,0'] });
});

test('a constraint at its default leaves the file', () => {
  const region = {};
  setConstraint(region, 'desertWithin', 0);
  setConstraint(region, 'redApart', false);
  expect(region).toEqual({ constraints: { redApart: false, desertWithin: 0 } });
  setConstraint(region, 'desertWithin', undefined);
  setConstraint(region, 'redApart', true);
  setConstraint(region, 'noRedOn', []);
  expect(region).toEqual({});
});
