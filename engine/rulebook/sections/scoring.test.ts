import { expect, test } from 'vitest';
import { bookOf, textAt, withOverlay } from '../testing/books.ts';

test('scoring spells out the scenario’s own points, and no other rule of its own', () => {
  const rules = [
    {
      id: 'fame',
      title: 'Fame',
      text: 'Each city is a point more.',
      adjust: 'points',
      to: 'value + seat.cities.length',
    },
    { id: 'barn', title: 'Barn', text: 'Hold one more card.', adjust: 'handLimit', to: 'value + 1' },
  ];
  const scoring = textAt(bookOf(withOverlay({ rules })), 'scoring');
  expect(scoring).toContain('Each city is a point more.');
  expect(scoring).not.toContain('Hold one more card.');
});
