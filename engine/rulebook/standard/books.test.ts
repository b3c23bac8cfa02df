import { describe, expect, test } from 'vitest';
import { ALL_CARDS } from '../../../scenario-schema/format/names.ts';
import { readScenario } from '../../../scenario-schema/read/read-scenario.ts';
import { LANGUAGES } from '../../../scenario-schema/wording/languages.ts';
import messages from '../messages/en.json' with { type: 'json' };
import { STANDARD_RULES } from '../rules/index.ts';
import { ruleOfCard } from '../sections/cards.ts';
import {
  anchorsOf,
  BUNDLED_IDS,
  bookOf,
  bundled,
  linesAt,
  linesOf,
  linksIn,
  passageAt,
  RAW,
  standardBook,
  textAt,
} from '../testing/books.ts';
import { BEGINNERS_BOARD, KNIGHTLY_FIRST_BOARD, LARGE_FIRST_BOARD } from './first-boards.ts';
import { glossaryIn } from './glossary.ts';
import { STANDARD_BOOKS } from './ids.ts';

const base = bundled('base');
const shelfIn = (language) => ({
  base: bookOf(base, { players: 4 }, language),
  ...Object.fromEntries(STANDARD_BOOKS.map((id) => [id, standardBook(id, language)])),
});
const shelf = shelfIn('en');

test('no book has the id of a bundled scenario', () => {
  expect(STANDARD_BOOKS.filter((id) => BUNDLED_IDS.includes(id))).toEqual([]);
});

// People keep these links. Add to the list, but never rename or remove an anchor.
test('the anchors stay as they are', async () => {
  const lines = Object.entries(shelf).flatMap(([id, book]) => anchorsOf(book).map((anchor) => `${id}#${anchor}\n`));
  // Where an example stands is not pinned.
  await expect(
    lines
      .filter((line) => !line.endsWith('#examples\n'))
      .sort()
      .join(''),
  ).toMatchFileSnapshot('anchors.txt');
});

describe.each(LANGUAGES)('in %s', (language) => {
  const books = language === 'en' ? shelf : shelfIn(language);

  test.each(Object.keys(books))(
    '%s has the same anchors, each once, no raw id, and links that lead somewhere',
    (id) => {
      const anchors = anchorsOf(books[id]);
      expect(anchors).toEqual([...new Set(anchorsOf(shelf[id]))]);
      expect(linesOf(books[id].sections).filter((line) => RAW.test(line))).toEqual([]);
      expect(linksIn(books[id]).filter(({ book = id, anchor }) => !anchorsOf(books[book]).includes(anchor))).toEqual(
        [],
      );
    },
  );

  test('every rule stands in its book, under a short lead', () => {
    const leadOf = ({ book, id }) => passageAt(books[book], id)?.lead ?? '';
    expect(STANDARD_RULES.filter((rule) => !/^.{2,75}$/.test(leadOf(rule))).map(({ id }) => id)).toEqual([]);
  });

  test('every term has a name and a meaning', () => {
    expect(glossaryIn(language).filter(({ term, meaning }) => !term || !meaning)).toEqual([]);
  });
});

test('every message of a rule is shown', () => {
  const cards = ALL_CARDS.map(ruleOfCard);
  const shown = STANDARD_RULES.map(({ id, notes = [] }) => [
    id,
    [...(cards.includes(id) ? [] : ['lead']), 'text', ...notes].sort(),
  ]);
  const written = Object.entries(messages.rules).map(([id, parts]) => [id, Object.keys(parts).sort()]);
  expect(Object.fromEntries(shown)).toEqual(Object.fromEntries(written));
});

test('a book has only what its box adds, in the words of a table’s page', () => {
  expect(anchorsOf(shelf.seafarers)).not.toContain('road');
  expect(anchorsOf(shelf.seafarers)).not.toContain('knights-sail');
  expect(passageAt(shelf.seafarers, 'open-ship')).toEqual(passageAt(bookOf(bundled('four-islands')), 'open-ship'));
  const knightly = bookOf(base, { players: 4, with: ['cities-and-knights'] });
  expect(textAt(shelf['cities-and-knights'], 'barbarians')).toContain(textAt(knightly, 'pillage'));
});

test('the fixed figures of Cities & Knights are the rules’', () => {
  const book = shelf['cities-and-knights'];
  expect(textAt(book, 'metropolis-gain')).toMatch(/reach level 4 .* adds 2 points/);
  expect(textAt(book, 'card-medicine')).toContain('1 grain and 2 ore');
  expect(textAt(book, 'win')).toContain('13 points');
  expect(textAt(book, 'card-spy')).toMatch(/^Spy card \(×3\).* \[editions\] The 6th edition calls it Espionage\.$/);
});

test('a doubt marks a whole rule, or only the part that it concerns', () => {
  expect(passageAt(shelf.base, 'robber-must-steal').marks).toEqual(['unconfirmed']);
  const { marks, notes } = passageAt(shelf.seafarers, 'ship-just-built');
  expect([marks, notes[0].marks]).toEqual([undefined, ['unconfirmed']]);
});

test('a term has its other names, its translations and its rule', () => {
  expect(textAt(shelf.glossary, 'term.grain')).toBe(
    'Grain: The resource from fields. Also called: wheat, corn, hay. Rule: Collect Spanish: Cereales Korean: 밀',
  );
  expect(glossaryIn('ko').find(({ id }) => id === 'seafarers')).toMatchObject({
    term: '항해자',
    synonyms: ['항해사'],
    book: 'seafarers',
  });
});

test('the glossary takes the names of scenarios and of their tokens from their files', () => {
  const scenarios = ['desert-dragons', 'enchanted-land', 'four-islands'].map(bundled);
  const glossary = standardBook('glossary', 'en', scenarios);
  expect(textAt(glossary, 'term.scenario.enchanted-land')).toMatch(/Spanish: La Tierra Maldita Korean: 마법의 땅$/);
  expect(textAt(glossary, 'term.token.dragon')).toContain('The Desert Dragons, The Enchanted Land');
  expect(linesOf(glossary.sections).filter((line) => line.startsWith('Catan chit:'))).toHaveLength(1);
  const links = linksIn(glossary);
  for (const scenario of scenarios) {
    const wanted = links.filter(({ book }) => book === scenario.id).map(({ anchor }) => anchor);
    expect(anchorsOf(bookOf(scenario))).toEqual(expect.arrayContaining(wanted));
  }
});

describe('the boards for a first game', () => {
  const dealt = (values) => values.filter((value) => value !== undefined).sort();

  test.each([
    ['the beginners’', BEGINNERS_BOARD, 0],
    ['the large', LARGE_FIRST_BOARD, 1],
    ['the knights’', KNIGHTLY_FIRST_BOARD, 0],
  ])('%s one is valid, and uses exactly the box’s parts', (_name, layout, index) => {
    const { regions, harbors, players } = base.layouts[index];
    const { problems } = readScenario(
      JSON.stringify({ format: 1, id: 'a', title: 'A', layouts: [{ ...layout, players }] }),
    );
    expect(problems).toEqual([]);
    const hexes = Object.values(layout.hexes);
    const terrains = Object.entries(regions.island.terrains).flatMap(([id, count]) => Array(count).fill(id));
    expect(dealt(hexes.map(({ terrain }) => terrain))).toEqual(dealt(terrains));
    expect(dealt(hexes.map(({ number }) => number))).toEqual(dealt(regions.island.order));
    expect(dealt(Object.values(layout.harbors))).toEqual(dealt(Object.values(harbors)));
  });

  test('the beginners start with the printed cards', () => {
    expect(linesAt(shelf['first-game'], 'beginner-board')).toEqual(
      expect.arrayContaining([
        'Red | 2 lumber and 1 grain',
        'Blue | 1 lumber, 1 brick, and 1 ore',
        'Orange | 2 grain and 1 ore',
      ]),
    );
  });
});
