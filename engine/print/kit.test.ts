import { expect, test } from 'vitest';
import { catalogsIn } from '../messages.ts';
import { inkSceneOf } from '../picture/ink/ink-scene.ts';
import { legendOf } from '../picture/ink/legend.ts';
import { termsOf } from '../picture/terms.ts';
import { figuresOf } from '../setup/figures.ts';
import { bundled, hexagon, scenarioOf } from '../testing/scenarios.ts';
import { dealToPrint } from './dealt-board.ts';
import { writeKit } from './kit.ts';
import { playersSvg } from './players-svg.ts';
import { HOSTILE, mistyLake } from './testing/scenarios.ts';

const en = catalogsIn('en');
const SEEDS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];
const svgOf = (scenario, seed, title = 'Board') => playersSvg(dealToPrint(figuresOf(scenario, {}), seed), title);

test('all that the players get is the same, whatever lies face down', () => {
  const scenario = mistyLake();
  const kits = SEEDS.map((seed) => writeKit(scenario, {}, seed, en));
  expect(new Set(kits.map(({ key }) => JSON.stringify(key?.listings))).size).toBe(SEEDS.length);
  expect(new Set(kits.map(({ key: _, ...open }) => JSON.stringify(open))).size).toBe(1);
  expect(new Set(SEEDS.map((seed) => svgOf(scenario, seed))).size).toBe(1);
});

test('a number that the file fixes face down is on the key, and not in the rules', () => {
  const { key, book, setUp } = writeKit(mistyLake(), {}, 'first', en);
  expect(key?.listings.find(({ kind }) => kind === 'numbers')?.entries).toEqual([{ place: 'D5', what: '6' }]);
  expect(JSON.stringify(book)).not.toContain('6 on D5');
  expect(setUp.board.view.hexes['1,0']).toEqual({ terrain: 'gold', numberFaceDown: true });
});

test('the key tells every hidden thing as the game has it', () => {
  const scenario = mistyLake();
  const { board, numberPiles } = dealToPrint(figuresOf(scenario, {}), 'first').view('all');
  const { key } = writeKit(scenario, {}, 'first', en);
  const told = (kind) => key?.listings.find((listing) => listing.kind === kind)?.entries ?? [];
  const names = { swamp: 'Swamp', gold: 'Gold field', forest: 'Forest', sea: 'Sea' };
  const mist = { B6: '4,-2', C7: '4,-1', D8: '4,0', E7: '3,1' };
  expect(told('hexes')).toEqual(
    Object.entries(mist).map(([place, hex]) => ({ place, what: names[board.hexes[hex].terrain] })),
  );
  expect(told('numberPile').map(({ what }) => Number(what))).toEqual(numberPiles.mist);
  expect([told('tokens').length, told('pile').length, key?.seed]).toEqual([3, 3, 'first']);
});

test.each([
  ['base', true],
  ['four-islands', true],
  ['fog-islands', false],
  ['treasure-islands', false],
])('%s shows its seed: %s', (id, shown) => {
  const { setUp, key } = writeKit(bundled(id), {}, 'first', en);
  expect([setUp.seed, key?.seed]).toEqual(shown ? ['first', undefined] : [undefined, 'first']);
});

test('counts the parts of the base game', () => {
  const [{ blocks }] = writeKit(bundled('base'), { players: 4 }, 'first', en).setUp.parts;
  expect(blocks.slice(0, 3).map(({ title }) => title)).toEqual(['19 hexes', '18 number tokens', '9 harbors']);
});

test('cuts out each token and hex, with backs for those that lie face down', () => {
  const { tokens, hexes } = writeKit(mistyLake(), {}, 'first', en).cutOuts;
  expect(tokens[0].sides.map(({ side, count }) => `${count} ${side}`)).toEqual([
    '2 front',
    '2 front',
    '2 front',
    '6 back',
  ]);
  expect(hexes.map(({ title, count, backs }) => [title, count, backs])).toEqual([
    ['Lake', 1, 0],
    ['Swamp', 1, 1],
  ]);
  const canal = writeKit(bundled('great-canal'), {}, 'first', en).cutOuts.tokens.flatMap(({ sides }) => sides);
  expect(canal.find(({ side }) => side === 'turned')).toMatchObject({ text: 'Water', count: 9 });
});

test('the board on paper has no color, and marks the starting area', () => {
  const scenario = mistyLake();
  const scene = inkSceneOf(writeKit(scenario, {}, 'first', en).key.board, scenario);
  const colors = JSON.stringify(scene).match(/(?<="(fill|stroke)":")#\w+/g);
  expect([...new Set(colors)].sort()).toEqual(['#000', '#777', '#e2e2e2', '#fff']);
  // Nineteen hexes, less the lake, the gold field and the desert.
  expect(scene.picture.children.find(({ key }) => key === 'start').children).toHaveLength(16);
});

test('the board on paper shows the course of a channel, and its legend names it', () => {
  const coursesOf = (id) => {
    const scenario = bundled(id);
    const { board } = writeKit(scenario, { players: 3 }, 'first', en).setUp;
    const { children } = inkSceneOf(board, scenario).picture.children.find(({ key }) => key === 'courses');
    const staked = children.find(({ attributes }) => attributes.strokeDasharray)?.attributes.d ?? '';
    const legend = legendOf(board, scenario, termsOf(String, 'en', scenario), String);
    return [staked.split('Q').length - 1, legend.filter(({ text }) => text === 'course').length];
  };
  // One bend on each of the canal's nine hexes.
  expect([coursesOf('great-canal'), coursesOf('base')]).toEqual([
    [9, 1],
    [0, 0],
  ]);
});

test('a map is fixed only if no hex, number or harbor is dealt', () => {
  const isFixed = (hex, layout = {}) =>
    writeKit(scenarioOf({ ...hexagon(2, { terrain: 'forest', number: 5 }), '0,0': hex }, { layout }), {}, 'first', en)
      .isFixed;
  const regions = (region) => ({ regions: { middle: region } });
  expect(isFixed('desert')).toBe(true);
  expect(isFixed('desert', { harbors: { '2,0,E': 'random' } })).toBe(false);
  expect(isFixed({ region: 'middle' }, regions({ terrains: { desert: 1, sea: 1 } }))).toBe(false);
  expect(isFixed({ region: 'middle', terrain: 'hills' }, regions({ numbers: { 4: 1, 9: 1 } }))).toBe(false);
});

test('hostile text stays text in the picture', () => {
  const svg = svgOf(mistyLake({}, HOSTILE), 'first', HOSTILE);
  expect(svg).toContain('&#60;script&#62;');
  expect(svg).not.toMatch(/<(script|img)/);
});

test('the sheet states a scenario’s own set-up rules, where a link would lead nowhere', () => {
  const overlay = {
    id: 'house',
    title: 'House rules',
    rules: [{ id: 'toast', title: 'A toast', text: 'Raise a glass to the host.', when: 'setUp', do: [] }],
  };
  const { steps } = writeKit({ ...bundled('base'), overlays: [overlay] }, {}, 'first', en).setUp;
  expect(steps.at(-1)).toMatchObject({ lead: 'A toast', text: 'Raise a glass to the host.' });
  expect(steps.filter(({ text }) => text === '')).toEqual([]);
});
