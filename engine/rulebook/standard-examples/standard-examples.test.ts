import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readScenario } from '../../../scenario-schema/read/read-scenario.ts';
import { LANGUAGES } from '../../../scenario-schema/wording/languages.ts';
import { runExample } from '../../examples/run-example.ts';
import { catalogsIn } from '../../messages.ts';
import { writeHandbook } from '../handbook.ts';
import { sharing } from '../sharing.ts';
import { writeStandardBook } from '../standard/books.ts';
import { STANDARD_BOOKS } from '../standard/ids.ts';
import { STANDARD_SCENARIO } from '../standard/scenario.ts';
import { bookOf, bundled, changed, english, RAW, withOverlay } from '../testing/books.ts';
import { voiceOf } from '../voice.ts';
import { allSections } from '../walk.ts';
import { wordStandardExamples } from './place.ts';
import { STANDARD_EXAMPLES, standardExamplesFor } from './shelf.ts';

const titleOf = ({ example }) => example.title.en;
const indexesIn = ({ sections }) =>
  allSections(sections).flatMap(({ blocks }) =>
    blocks.flatMap((block) => (block.kind === 'example' ? block.index : [])),
  );

function shownAt(scenario, setup) {
  const offered = standardExamplesFor(scenario);
  const indexes = indexesIn(bookOf(scenario, setup)).map((index) => index - (scenario.examples?.length ?? 0));
  return indexes.filter((index) => index >= 0).map((index) => titleOf(offered[index]));
}

const withSettings = (settings) => changed('base', (scenario) => Object.assign(scenario.settings, settings));
const FOUR = { players: 4 };
const USUAL = shownAt(STANDARD_SCENARIO, FOUR);

function missingAt(scenario) {
  const shown = shownAt(scenario, FOUR);
  return USUAL.filter((title) => !shown.includes(title));
}

const EVERY_BOX = { players: 4, with: ['seafarers', 'cities-and-knights'] };
const ROUTES = STANDARD_EXAMPLES.filter(({ box, example }) => !box && example.rule === 'longest-route').map(titleOf);

test.each(['base', 'seafarers', 'cities-and-knights'])('%s.json is an ordinary scenario file', (name) => {
  expect(readScenario(readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8')).problems).toEqual([]);
});

test.each(STANDARD_EXAMPLES.map((standard) => [titleOf(standard), standard]))(
  '“%s” plays as it says, and has every language',
  (_, { scenario, example }) => {
    expect(runExample(scenario, example).failure).toBeUndefined();
    for (const text of [example.title, ...example.steps.map(({ note }) => note)])
      expect(Object.keys(text)).toEqual([...LANGUAGES]);
  },
);

test.each(LANGUAGES)('they are told in %s without a raw id', (language) => {
  const examples = wordStandardExamples(STANDARD_SCENARIO, voiceOf(catalogsIn(language), STANDARD_SCENARIO), sharing());
  const lines = examples.flatMap(({ scenes }) => scenes.flatMap(({ lines, standings }) => [...lines, ...standings]));
  expect(lines.length).toBeGreaterThan(100);
  expect(lines.filter(({ text }) => RAW.test(text))).toEqual([]);
});

describe('a scene', () => {
  const examples = wordStandardExamples(STANDARD_SCENARIO, english(STANDARD_SCENARIO), sharing());
  const scenesOf = (title) => examples.find((example) => example.title === title).scenes;
  const standingsOf = (scene) => scene.standings.map(({ text }) => text);

  test('gives the figures that its example is about', () => {
    expect(scenesOf('A settlement cuts a road').map(standingsOf)).toEqual([
      ['Red: route of 6 · Longest Route', 'Blue: route of 5', 'White: route of 2'],
      ['Red: route of 3', 'Blue: route of 5 · Longest Route', 'White: route of 2'],
    ]);
    expect(standingsOf(scenesOf('The bank runs short')[1]).at(-1)).toBe('Bank: 1 lumber · 0 brick');
  });

  test('marks the hexes that a roll names', () => {
    expect(scenesOf('The bank runs short')[1].highlights.toSorted()).toEqual(['0,-1', '0,1']);
  });

  test('crosses out the ship that is stuck, and says why', () => {
    const [, inner] = scenesOf('Which ship may move');
    expect(inner.board.pieces[inner.crossed[0]].piece).toBe('ship');
    expect(inner.lines[0].text).toMatch(
      /^Red may not move the ship .* Only a ship at the open end of a line can move\.$/,
    );
    const pinned = scenesOf('The pirate robs ships and blocks its hex').at(-1);
    expect(pinned.board.pieces[pinned.crossed[0]].piece).toBe('ship');
  });
});

describe('a table', () => {
  test('of two is shown no example that needs a third player', () => {
    const forTwo = changed('base', (scenario) => scenario.layouts[0].players.unshift(2));
    const shown = shownAt(forTwo, { players: 2 });
    expect(USUAL).toContain('A settlement cuts a road');
    expect(shown).not.toContain('A settlement cuts a road');
    expect(shown.length).toBeGreaterThan(0);
  });

  test('with every box shows them all, with the one phase that follows its turns', () => {
    const shown = shownAt(STANDARD_SCENARIO, { ...EVERY_BOX, players: 6 });
    expect(STANDARD_EXAMPLES.map(titleOf).filter((title) => !shown.includes(title))).toEqual(['The paired player']);
    const paired = shownAt(STANDARD_SCENARIO, { players: 6, options: { betweenTurns: 'pairedPlayers' } });
    expect(paired.filter((title) => /paired|between/.test(title))).toEqual(['The paired player']);
  });

  test('of the base game shows none of an expansion', () => {
    const plain = STANDARD_EXAMPLES.filter(({ box, example }) => !box && example.players <= 4).map(titleOf);
    expect(shownAt(bundled('base'), FOUR).toSorted()).toEqual(plain.toSorted());
  });

  test('keeps them when it changes only prices, supplies or the target', () => {
    const settings = { victoryPoints: 3, costs: { road: { ore: 3 } }, bank: { lumber: 30 }, pieces: { road: 5 } };
    expect(missingAt(withSettings(settings))).toEqual([]);
  });

  test('keeps them when it only strews tokens that pay', () => {
    const rules = [
      {
        id: 'strew',
        text: 'Gems.',
        when: 'setUp',
        do: [{ forEach: 'corners', as: 'spot', do: [{ place: 'gem', on: 'spot' }] }],
      },
      { id: 'find', text: 'Ore.', when: 'reached', if: "corner.has('gem')", do: [{ give: { ore: 1 } }] },
    ];
    expect(missingAt(withOverlay({ tokens: { gem: { faces: { plain: { count: 60 } } } }, rules }))).toEqual([]);
  });

  test.each([
    [{ handLimit: 9 }, ['Who discards on a 7']],
    [{ longestRoute: { enabled: false } }, ROUTES],
    [{ longestRoute: { minimum: 6 } }, ROUTES.slice(0, 3)],
  ])('with %j leaves out what that changes', (settings, missing) => {
    expect(missingAt(withSettings(settings))).toEqual(missing);
  });

  test.each([
    [{ replace: 'discardsOnSeven', do: [] }, ['Who discards on a 7']],
    [{ adjust: 'production', to: '0' }, ['The bank runs short']],
    [{ adjust: 'handLimit', if: 'seat.army > 0', to: '9' }, []],
  ])('with the rule %j leaves out %j', (rule, missing) => {
    expect(missingAt(withOverlay({ rules: [{ id: 'own', text: 'Ours.', ...rule }] }))).toEqual(missing);
  });
});

test('a handbook holds each example at the place that its books name', () => {
  const scenario = changed('base', (own) => {
    own.layouts = [{ ...own.layouts[0], players: [3] }];
    own.examples = [{ title: 'Mine', steps: [] }];
  });
  const { editions, examples } = writeHandbook(scenario, english(scenario));
  const { blocks } = allSections(editions[0].book.sections).find(({ anchor }) => anchor === 'longest-route');
  expect(blocks.flatMap((block) => (block.kind === 'example' ? examples[block.index].title : []))).toEqual(ROUTES);
});

test('the standard books show every example that the base game’s page for four does not', () => {
  const inBooks = STANDARD_BOOKS.flatMap((id) => {
    const { editions, examples } = writeStandardBook(id, english(STANDARD_SCENARIO));
    return indexesIn(editions[0].book).map((index) => examples[index].title);
  });
  const shown = [...USUAL, ...inBooks];
  expect(shown.toSorted()).toEqual(STANDARD_EXAMPLES.map(titleOf).toSorted());
});
