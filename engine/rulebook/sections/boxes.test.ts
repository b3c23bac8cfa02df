import { expect, test } from 'vitest';
import { bookOf, bundled, textAt } from '../testing/books.ts';

const partsOf = (id, setup) => textAt(bookOf(bundled(id), setup), 'parts');

test('the boxes follow the players and the expansions', () => {
  expect(partsOf('base', { players: 4 })).toContain('Bring the base game.\n');
  expect(partsOf('base', { players: 6, with: ['cities-and-knights'] })).toContain(
    'Bring the base game and Cities & Knights, each with its extension for 5–6 players.\n',
  );
});

test('what those boxes lack is counted', () => {
  expect(partsOf('base', { players: 6 })).not.toContain('To add');
  expect(partsOf('great-canal')).toMatch(/To add to the standard boxes.*9 × Canal tile/);
});
