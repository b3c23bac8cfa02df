import { expect, test } from 'vitest';
import { flagsOf } from './page/flags.ts';
import { bookOf, bundled, changed, linesAt, passageAt, textAt, withOverlay } from './testing/books.ts';

const _islands = bundled('treasure-islands');

test('a terrain with numbers of its own lists them', () => {
  const terrains = { lake: { produces: 'any', numbers: [2, 3, 12] } };
  expect(textAt(bookOf(withOverlay({ terrains })), 'terrains')).toContain('It pays on a roll of 2, 3, or 12.');
});

test('a custom terrain is described', () => {
  const terrains = { reef: { title: 'Reef', produces: 'ore', roads: false, ships: true } };
  expect(linesAt(bookOf(withOverlay({ terrains })), 'terrains')[2]).toBe(
    'Reef | It pays: Ore. It takes a number token. It counts as water. Land beside it is coast. The robber may not stand on it.',
  );
});

test('a second-hand board says so, even without a note', () => {
  const scenario = changed('base', ({ layouts }) => Object.assign(layouts[0], { provenance: { kind: 'second-hand' } }));
  expect(textAt(bookOf(scenario, { players: 4 }), 'board')).toContain('This board is second-hand: It was copied');
});

test('the picture keeps what is fixed under a face-down hex secret', () => {
  const scenario = changed('treasure-islands', ({ layouts }) => {
    layouts[0].hexes['-1,-3'] = { terrain: 'gold', number: 12, faceDown: true };
  });
  const book = bookOf(scenario);
  const [{ view }] = book.sections.find(({ anchor }) => anchor === 'board').blocks;
  expect(view.hexes['-1,-3']).toEqual({ faceDown: true });
  expect(textAt(book, 'set-up')).toContain('Lay these face down, as the scenario’s file gives them: A1.');
});

test('a number that is fixed on a dealt hex is part of the set-up', () => {
  const scenario = changed('base', ({ layouts: [layout] }) => Object.assign(layout.hexes['0,-2'], { number: 9 }));
  const setUp = textAt(bookOf(scenario, { players: 4 }), 'set-up');
  expect(setUp).toContain('Fixed numbers: Lay the numbers that the picture shows on A1.');
  expect(textAt(bookOf(bundled('base'), { players: 4 }), 'set-up')).not.toContain('Fixed numbers');
});

test('starting pieces are listed for the seats at the table', () => {
  const scenario = changed('base', ({ layouts }) => {
    layouts[0].pieces = [{ cities: ['0,-2,N'], hand: { ore: 2 } }, {}, {}, { settlements: ['0,2,S'] }];
  });
  const starts = (players) => linesAt(bookOf(scenario, { players }), 'set-up').filter((line) => /^Player/.test(line));
  expect(starts(3)).toEqual(['Player 1 (Red): Starts with a city on the north corner of A1 and 2 ore in hand.']);
  expect(starts(4)).toHaveLength(2);
});

test('the set-up words each constraint that binds the deal, and no other', () => {
  const constraints = { rareApart: true, maxCornerPips: 11, redSpread: true, largestGroup: 2, desertWithin: 0 };
  const setUpWith = (fields) =>
    textAt(
      bookOf(
        changed('base', ({ layouts }) => Object.assign(layouts[0].regions.island, fields)),
        { players: 4 },
      ),
      'set-up',
    );
  const spiral = setUpWith({ constraints });
  expect(spiral).toContain('At most 2 land hexes of one terrain may lie together. A desert must lie in the middle.');
  expect(spiral).toContain('No resource may have two more of the 6s and 8s than another.');
  expect(spiral).not.toMatch(/No 2 or 12|at a corner/);
  expect(setUpWith({ constraints, numbering: 'random' })).toContain(
    'No 2 or 12 may lie beside another. The numbers at a corner may have at most 11 dots together.',
  );
});

test('numbers that the picture hides are listed apart, and are laid before the rest are dealt', () => {
  const book = bookOf(bundled('great-canal'));
  const { blocks } = book.sections.find(({ anchor }) => anchor === 'set-up');
  expect(blocks.filter(({ folded }) => folded).flatMap(({ items }) => items.map(({ text }) => text))).toContain(
    '6 on A1, 5 on A2, 3 on A3, 10 on B1, 12 on B3, and 4 on C2.',
  );
  expect(textAt(book, 'set-up')).toMatch(/Hidden numbers: .*\nHome island: .* Deal its remaining numbers at random/);
});

test('a step that is headed by an untranslated title says so', () => {
  const scenario = changed('treasure-islands', ({ layouts, overlays }) => {
    layouts[0].regions.home.title = { en: 'Home' };
    overlays[0].tokens.treasure.title = { en: 'Chest' };
  });
  const flagsIn = (language) =>
    ['set-up.region.home', 'set-up.token.treasure', 'set-up.cards'].map((anchor) =>
      flagsOf(passageAt(bookOf(scenario, undefined, language), anchor)),
    );
  expect(flagsIn('ko')).toEqual([['untranslated'], ['untranslated'], []]);
  expect(flagsIn('en')).toEqual([[], [], []]);
});
