import { describe, expect, test } from 'vitest';
import { TWIN_ISLES } from '../../../scenario-schema/testing/scenarios.ts';
import { checkScenario } from '../../setup/check-scenario.ts';
import { hexagon, houseRules } from '../../testing/scenarios.ts';
import { CHEST, FAR_ISLE, home, SEAFARERS, strait } from './testing/boards.ts';

const problemsOf = (scenario) => checkScenario(JSON.stringify(scenario)).problems;
const codesOf = (scenario) => problemsOf(scenario).map(({ code }) => code);
const onTurn = (effect, fields) => ({
  overlays: [houseRules([{ id: 'r', when: 'turnStarted', do: [effect] }], fields)],
});

test('the island that these tests start from has no problem', () => {
  expect(problemsOf(home())).toEqual([]);
});

test('the smallest sample of the format has warnings, and can be played', () => {
  const { scenario, problems } = checkScenario(TWIN_ISLES);
  expect(scenario).toBeDefined();
  expect(problems.map(({ code }) => code)).toContain('landOutOfReach');
});

describe('starting places', () => {
  const settings = { founding: { rounds: [] } };
  const seats = ['0,0,N', '0,0,S', '-2,0,N'].map((corner) => ({ settlements: [corner] }));

  test('without founding, every seat needs a piece', () => {
    expect(codesOf(home({}, { settings, layout: { pieces: seats.slice(1) } }))).toEqual(['noStart']);
    expect(codesOf(home({}, { settings, layout: { pieces: seats } }))).toEqual([]);
  });
});

describe('land out of reach', () => {
  const obstaclesOf = (scenario) => problemsOf(scenario).map(({ code, values }) => values.obstacle ?? code);

  test('an island is one warning, at its first hex, unless Seafarers is required', () => {
    expect(problemsOf(home(FAR_ISLE))).toMatchObject([
      { code: 'landOutOfReach', severity: 'warning', place: '4,0', values: { count: 2, obstacle: 'needsShips' } },
    ]);
    expect(obstaclesOf(home(FAR_ISLE, { expansions: { seafarers: 'optional' } }))).toEqual(['needsShips']);
    expect(obstaclesOf(home(FAR_ISLE, SEAFARERS))).toEqual([]);
  });

  test('ships do not cross the frame', () => {
    expect(obstaclesOf(home({ '5,0': 'gold 5' }, SEAFARERS))).toEqual(['cutOff']);
  });

  test('land that players may start on, by founding or with a piece, is reached', () => {
    expect(obstaclesOf(home(FAR_ISLE, { settings: {} }))).toEqual([]);
    expect(obstaclesOf(home(FAR_ISLE, { layout: { pieces: [{ settlements: ['5,0,N'] }] } }))).toEqual([]);
  });

  test('nobody founds on a face-down island', () => {
    const hidden = { '3,0': 'sea', '4,0': { terrain: 'gold', number: 5, faceDown: true } };
    expect(obstaclesOf(home(hidden, { settings: {} }))).toEqual(['needsShips']);
  });

  test('barren land is scenery', () => {
    expect(obstaclesOf(home({ '3,0': 'sea', '4,0': 'desert' }))).toEqual([]);
  });

  test('a dealt, face-down hex is a way if it may be land', () => {
    const across = (terrains) =>
      home({ ...FAR_ISLE, '3,0': { region: 'fog' } }, { layout: { regions: { fog: { terrains, faceDown: true } } } });
    expect(codesOf(across({ sea: 1 }))).toEqual(['landOutOfReach']);
    expect(codesOf(across({ sea: 1, desert: 1 }))).toEqual(['tooManyTerrains']);
  });

  test('a rule that makes land may bridge the sea, and one that makes sea does not', () => {
    const turningInto = (to) => home(FAR_ISLE, onTurn({ setTerrain: "hex('3,0')", to }));
    expect(obstaclesOf(turningInto("'desert'"))).toEqual([]);
    expect(obstaclesOf(turningInto("'sea'"))).toEqual(['needsShips']);
  });

  test('each hex of a strait takes two ships', () => {
    const withShips = (ship) =>
      home(strait(4), { ...SEAFARERS, settings: { founding: { areas: ['home'] }, pieces: { ship } } });
    expect(obstaclesOf(withShips(7))).toEqual(['tooFar']);
    expect(obstaclesOf(withShips(8))).toEqual([]);
  });
});

describe('tokens out of reach', () => {
  const withChest = (place, fields = { overlays: [houseRules([], CHEST)] }) =>
    home({ '3,0': 'sea', '4,0': 'desert' }, { ...fields, layout: { tokens: { [place]: ['chest'] } } });

  test.each(['4,0', '4,0,N', '4,0,E'])('one on %s, across the sea', (place) => {
    expect(problemsOf(withChest(place))).toMatchObject([{ code: 'tokenOutOfReach', place }]);
  });

  test('not one on the sea beside the shore, nor one that a rule moves', () => {
    expect(codesOf(withChest('3,0'))).toEqual([]);
    expect(codesOf(withChest('4,0', onTurn({ move: 'chest', from: "hex('4,0')", to: "hex('0,0')" }, CHEST)))).toEqual(
      [],
    );
  });
});

describe('a resource that nothing produces', () => {
  const NO_ORE = { '0,2': 'desert' };
  const missingIn = (scenario) => problemsOf(scenario).map(({ code, values }) => values.resource ?? code);

  test('is named', () => {
    expect(missingIn(home({ ...NO_ORE, '0,0': 'desert' }))).toEqual(['lumber', 'ore']);
    expect(missingIn(home(hexagon(2, 'desert')))).toEqual(['nothingProduced']);
  });

  test('mountains count only within reach and with a number', () => {
    const far = { ...NO_ORE, '3,0': 'sea', '4,0': 'mountains 5' };
    expect(missingIn(home(far))).toEqual(['ore', 'landOutOfReach']);
    expect(missingIn(home(far, SEAFARERS))).toEqual([]);
    expect(missingIn(home({ '0,2': 'mountains' }))).toEqual(['ore', 'hexWithoutNumber']);
  });

  test('gold, a dealt hex, a custom terrain and a rule all supply it', () => {
    const regions = { pool: { terrains: { mountains: 1 }, numbers: { 5: 1 } } };
    const terrains = { mine: { produces: 'ore', numbers: [2, 12] } };
    expect(missingIn(home({ '0,2': 'gold 5' }))).toEqual([]);
    expect(missingIn(home({ '0,2': { region: 'pool' } }, { layout: { regions } }))).toEqual([]);
    expect(missingIn(home({ '0,2': 'mine' }, { overlays: [houseRules([], { terrains })] }))).toEqual([]);
    expect(missingIn(home(NO_ORE, onTurn({ give: { ore: 1 } })))).toEqual([]);
    expect(missingIn(home(NO_ORE, onTurn({ give: { wool: 1 } })))).toEqual(['ore']);
  });

  test('is no fault if nothing costs it', () => {
    expect(missingIn(home(NO_ORE, { settings: { costs: { city: { grain: 5 }, card: { wool: 3 } } } }))).toEqual([]);
  });
});

describe('a target above the points on offer', () => {
  const knightly = { expansions: { 'cities-and-knights': 'required' } };

  test.each([
    ['4 cities, 5 settlements, 2 awards and 5 cards', 22, {}, {}],
    ['fewer pieces', 14, { pieces: { city: 1, settlement: 3 } }, {}],
    ['too few roads and knights for the awards', 18, { pieces: { road: 4 }, deck: { knight: 2 } }, {}],
    ['no longest road, and one card', 16, { longestRoute: { enabled: false }, deck: { victoryPoint: 1 } }, {}],
    ['13 in buildings, the road, 3 metropolises, the merchant, 2 cards and 6 Defenders', 30, {}, knightly],
  ])('%s make %i', (_, offer, settings, fields) => {
    const aimingAt = (victoryPoints) => home({}, { ...fields, settings: { ...settings, victoryPoints } });
    expect(problemsOf(aimingAt(offer))).toEqual([]);
    expect(problemsOf(aimingAt(offer + 1))).toMatchObject([
      { code: 'targetTooHigh', path: '/settings/victoryPoints', values: { offer } },
    ]);
  });

  test('one hex has three sites, of which the other player takes one', () => {
    const layout = { players: [2], hexes: { '0,0': { terrain: 'gold', number: 5 } } };
    const aimingAt = (victoryPoints) => home({}, { layout, settings: { victoryPoints, founding: { rounds: [{}] } } });
    expect(codesOf(aimingAt(2 * 2 + 9))).toEqual([]);
    expect(codesOf(aimingAt(2 * 2 + 10))).toEqual(['targetTooHigh']);
  });

  test('a rule in play that scores, or ends the game, may make up the rest', () => {
    const withRule = (rule) =>
      home({}, { settings: { victoryPoints: 40 }, overlays: [houseRules([{ id: 'r', ...rule }])] });
    expect(codesOf(withRule({ adjust: 'points', to: 'value * 2' }))).toEqual([]);
    expect(codesOf(withRule({ when: 'turnEnded', do: [{ if: 'roll == 2', do: [{ endGame: 'seat' }] }] }))).toEqual([]);
    expect(codesOf(withRule({ adjust: 'points', to: 'value * 2', enabled: false }))).toEqual(['targetTooHigh']);
  });
});

describe('red numbers together', () => {
  test('fixed ones are named by their labels, unless their region allows it', () => {
    expect(problemsOf(home({ '0,0': 'forest 6', '1,0': 'hills 8' }))).toMatchObject([
      { code: 'redTogether', path: '/layouts/0/hexes/1,0/number', values: { first: 'C3', second: 'C4' } },
    ]);
    expect(codesOf(home({ '0,0': 'forest 6', '2,0': 'hills 8' }))).toEqual([]);
    const free = { '0,0': 'forest 6', '1,0': { terrain: 'hills', number: 8, region: 'free' } };
    expect(codesOf(home(free, { layout: { regions: { free: { constraints: { redApart: false } } } } }))).toEqual([]);
  });

  const row = Object.fromEntries(['-1,0', '0,0', '1,0'].map((hex) => [hex, { terrain: 'forest', region: 'row' }]));
  const withRow = (region) => home(row, { layout: { regions: { row: region } } });

  test('a given order can lay them together', () => {
    expect(codesOf(withRow({ numbering: 'order', order: [6, 8, 5] }))).toEqual(['redTogetherInOrder']);
    expect(codesOf(withRow({ numbering: 'order', order: [6, 5, 8] }))).toEqual([]);
  });

  test('a shuffle that cannot part them is an error', () => {
    expect(problemsOf(withRow({ numbers: { 6: 3 } }))).toMatchObject([{ code: 'constraintUnmet', severity: 'error' }]);
    expect(codesOf(withRow({ numbers: { 5: 1, 6: 2 } }))).toEqual([]);
  });
});

test('a rule needs a text in some language', () => {
  const withText = (text) => home({}, { overlays: [houseRules([{ id: 'r', text, forbid: 'buyCard' }])] });
  for (const text of [undefined, ' ', { en: '' }]) expect(codesOf(withText(text))).toEqual(['ruleWithoutText']);
  expect(codesOf(withText({ es: 'No hay cartas.' }))).toEqual([]);
});
