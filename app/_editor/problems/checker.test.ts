import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { CHEST, FAR_ISLE, home } from '../../../engine/analysis/playability/testing/boards.ts';
import { jsonOf, useScratch } from '../../../engine/cli/testing/call.ts';
import { houseRules } from '../../../engine/testing/scenarios.ts';
import { Checker } from './checker.ts';
import messages from './messages/en.json';

const scratch = useScratch();
const textOf = (scenario) => `\ufeff// Mine\r\n${JSON.stringify(scenario, null, 2).replaceAll('\n', '\r\n')}`;

async function listOf(text, checker = new Checker()) {
  return [...checker.check(text).problems, ...(await checker.checkExamples())];
}

async function mended(scenario, name) {
  const text = textOf(scenario);
  return parse(new Checker().mend(text, (await listOf(text))[0], name).slice(1));
}

const ROW = Object.fromEntries(['-1,0', '0,0', '1,0'].map((hex) => [hex, { terrain: 'forest', region: 'row' }]));
const row = (region) => home(ROW, { layout: { regions: { row: region } } });
const pool = (region) => home({ '1,0': { region: 'pool' } }, { layout: { regions: { pool: region } } });
const laid = (layout, hexes = {}) => home(hexes, { layout, overlays: [houseRules([], CHEST)] });
const ruled = (rule, fields) => home({}, { overlays: [houseRules([{ id: 'r', forbid: 'buyCard', ...rule }], fields)] });
const example = (title, points) => ({ title, steps: [{ expect: [`seat(0).points == ${points}`] }] });
const SHORE = { '3,0': 'sea', '4,0': 'sea' };
const REDS = { '0,0': 'forest 6', '1,0': 'hills 8' };
const OPTIONS = { options: { price: { type: 'number', default: 1 } } };

const CASES = [
  ['tooFewTerrains', 'fitTable', pool({})],
  ['tooManyTerrains', 'fitTable', pool({ terrains: { desert: 3 } })],
  ['tooFewNumbers', 'fitTable', row({ numbers: { 5: 1 } })],
  ['tooManyNumbers', 'fitTable', row({ numbers: { 5: 9 } })],
  ['tooFewHarbors', 'fitTable', laid({ harbors: { '2,0,E': 'random' }, harborTable: {} })],
  ['harborInland', 'moveHarbor takeOff', laid({ harbors: { '1,0,W': 'ore' } })],
  ['harborAtSea', 'moveHarbor takeOff', laid({ harbors: { '3,0,E': 'ore' } }, SHORE)],
  ['offBoard', 'moveHarbor takeOff', laid({ harbors: { '9,0,E': 'ore' } })],
  ['offBoard', 'takeOff', laid({ tokens: { '9,0': ['chest'] } })],
  ['offBoard', 'takeOff', laid({ pieces: [{ roads: ['9,0,E'] }] })],
  ['placeUnfit', 'takeOff', laid({ pieces: [{ roads: ['3,0,E'] }] }, SHORE)],
  ['startsOnWrongTerrain', 'takeOff', laid({ robber: '3,0' }, SHORE)],
  ['startsFaceDown', 'takeOff', laid({ robber: '1,0' }, { '1,0': { terrain: 'desert', faceDown: true } })],
  ['tokensRunOut', 'fitTable takeOff', laid({ tokens: { '0,0': ['chest'], '1,0': ['chest'] } })],
  ['tokenOutOfReach', 'requireSeafarers takeOff', laid({ tokens: { '4,0': ['chest'] } }, SHORE)],
  ['landOutOfReach', 'requireSeafarers', home(FAR_ISLE)],
  ['redTogether', 'swapRed', home(REDS)],
  ['redTogetherInOrder', 'shuffleNumbers', row({ numbering: 'order', order: [6, 8, 5] })],
  ['orderMissing', 'shuffleNumbers', row({ numbering: 'spiral', numbers: { 5: 3 } })],
  ['orderDisagrees', 'keepOrder', row({ order: [4, 4, 4], numbers: { 5: 3 } })],
  ['constraintUnmet', 'dropConstraint', row({ numbers: { 6: 3 } })],
  ['constraintUnmet', 'dropConstraint', row({ numbers: { 5: 3 }, constraints: { sameApart: true } })],
  ['constraintUnmet', 'dropConstraint', row({ numbers: { 5: 3 }, constraints: { maxCornerPips: 3 } })],
  ['numberOnBarren', 'removeNumber', home({ '1,0': 'desert 5' })],
  ['hexWithoutNumber', 'addNumber', home({ '1,0': 'forest' })],
  ['targetTooHigh', 'lowerTarget', home({}, { settings: { victoryPoints: 40 } })],
  ['unknownName', 'useSuggestion', home({ '1,0': 'dessert' })],
  ['unknownName', 'useSuggestion', pool({ terrains: { dessert: 1 } })],
  ['unknownKey', 'useSuggestion', home({}, { sumary: 'Short.' })],
  ['notAChoice', 'useSuggestion', laid({ harbors: { '2,0,E': 'genric' } })],
  ['unknownWord', 'useSuggestion', ruled({ if: 'saet.points > 3' })],
  ['unknownMember', 'useSuggestion', ruled({ if: 'seat.poinst > 3' })],
  ['unknownName', 'useSuggestion', ruled({ if: "seat.hand('wheat') > 3" })],
  ['unknownPlaceholder', 'useSuggestion', ruled({ text: { en: 'Pay {prise}.', es: 'Paga {prise}.' } }, OPTIONS)],
  ['unquotedName', 'addQuotes', ruled({ if: 'seat.hand(ore) > 3' })],
  ['respelled', 'respell', home({ '1,0': { terrain: 'forest', number: '9' } })],
  ['exampleFails', 'removeExample', home({}, { examples: [example('Holds', 0), example('Fails', 9)] })],
];

test.each(CASES)(
  '%s is mended by %s, which leaves no problem and keeps the comments',
  async (code, names, scenario) => {
    const text = textOf(scenario);
    const checker = new Checker();
    const problems = await listOf(text, checker);
    expect(problems).toMatchObject([{ code, fixes: names.split(' ').map((name) => ({ name })) }]);
    for (const { name } of problems[0].fixes) {
      const result = checker.mend(text, problems[0], name);
      expect(await listOf(result)).toEqual([]);
      expect(result.startsWith('\ufeff// Mine\r\n')).toBe(true);
    }
  },
);

test('every fix has a case', () => {
  expect(new Set(CASES.flatMap(([, names]) => names.split(' ')))).toEqual(
    new Set(Object.keys(messages.problems.fixes)),
  );
});

test('a harbor goes to the nearest coast, and a red number trades with the next best', async () => {
  const moved = await mended(laid({ harbors: { '1,0,E': 'ore' } }, { '2,0': 'desert' }), 'moveHarbor');
  expect(Object.entries(moved.layouts[0].harbors)).toEqual([[expect.stringMatching(/^2,(0,(NE|SE)|-1,SE)$/), 'ore']]);
  const { hexes } = (await mended(home(REDS), 'swapRed')).layouts[0];
  expect([hexes['1,0'].number, hexes['-2,0'].number]).toEqual([9, 8]);
});

test('only the targets that are too high are lowered', async () => {
  const scenario = home(
    {},
    {
      settings: { victoryPoints: 'players == 3 ? 12 : 25' },
      expansions: { 'cities-and-knights': 'optional' },
      layout: { players: [3, 4] },
    },
  );
  expect((await mended(scenario, 'lowerTarget')).settings.victoryPoints).toBe(
    "uses('cities-and-knights') ? (players == 3 ? 12 : 25) : (players == 3 ? 12 : 22)",
  );
});

test('no fix is offered that would do harm, or go against the designer', async () => {
  const fixesOf = async (scenario) => (await listOf(textOf(scenario)))[0].fixes;
  expect(await fixesOf(pool({ terrains: { desert: 1, dessert: 0 } }))).toEqual([]);
  expect(await fixesOf(home(FAR_ISLE, { refuses: { seafarers: 'No ships.' } }))).toEqual([]);
});

test('a fix asked for twice is made once', async () => {
  const text = textOf(home({}, { examples: [example('Fails', 9), example('Fails too', 9)] }));
  const [first] = await listOf(text);
  const once = new Checker().mend(text, first, 'removeExample');
  expect(once).toContain('Fails too');
  expect(new Checker().mend(once, first, 'removeExample')).toBe(once);
});

test('the command line gives the list of the editor', async () => {
  const fields = {
    examples: [example('Fails', 9)],
    layout: { harbors: { '0,0,E': 'ore' } },
    overlays: [houseRules([{ id: 'r', text: '', forbid: 'buyCard' }])],
  };
  const text = textOf(home({ ...FAR_ISLE, ...REDS, '0,2': 'desert' }, fields));
  const { problems } = await jsonOf('check', scratch.write('mine.json', text));
  const listed = (await listOf(text)).map(({ fixes, ...problem }) => problem);
  expect(listed.map((problem) => problem.code).sort()).toEqual([
    'exampleFails',
    'harborInland',
    'landOutOfReach',
    'redTogether',
    'resourceNotProduced',
    'ruleWithoutText',
  ]);
  expect(problems).toEqual(listed);
});
