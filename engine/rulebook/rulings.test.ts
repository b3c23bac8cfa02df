import { describe, expect, test } from 'vitest';
import { bookOf, changed, linesAt, passageAt, withOverlay } from './testing/books.ts';
import { allSections } from './walk.ts';

const sectionAt = (book, anchor) => allSections(book.sections).find((part) => part.anchor === anchor);
const gift = { id: 'gift', title: 'A gift', text: 'Take a card.', when: 'turnEnded', do: [{ pick: 1 }] };

describe('a scenario’s rulings', () => {
  const scenario = withOverlay({
    options: { most: { type: 'number', default: 3 } },
    tokens: { gem: { title: 'Gem', faces: { plain: { count: 5 } } } },
    rules: [gift],
    rulings: [
      { id: 'often', mark: 'ruling', rule: 'gift', title: 'How often', text: 'At most {most} times.' },
      { id: 'doubt', mark: 'unconfirmed', rule: 'gift' },
      { id: 'count', mark: 'assumed', token: 'gem', text: 'No source counts them.' },
      { id: 'start', mark: 'editions', topic: 'setUp', text: 'Older rules differ.' },
      { id: 'loose', mark: 'ruling', text: 'Be kind.', enabled: 'players == 4' },
    ],
  });
  const book = bookOf(scenario, { players: 4, options: { most: 2 } });

  test('stand beside what they concern, with live figures', () => {
    expect(linesAt(book, 'rule.house.gift')).toContain('[ruling] How often: At most 2 times.');
    expect(linesAt(book, 'token.gem')).toContain('[assumed] No source counts them.');
    expect(linesAt(book, 'set-up')).toContain('[editions] Older rules differ.');
    expect(linesAt(book, 'rulings')).toEqual(['Rulings', '[ruling] Be kind.']);
    expect(passageAt(book, 'ruling.house.often').lead).toBe('How often');
  });

  test('mark a rule that they say nothing about, and assumed counts', () => {
    expect(sectionAt(book, 'rule.house.gift').marks).toEqual(['unconfirmed']);
    expect(sectionAt(book, 'token.gem').marks).toEqual(['assumed']);
    expect(sectionAt(book, 'set-up').marks).toBeUndefined();
  });

  test('are left out where they do not hold', () => {
    expect(sectionAt(bookOf(scenario, { players: 3 }), 'rulings')).toBeUndefined();
  });
});

test.each([
  ['own-design', 'ownBoard'],
  ['second-hand', 'unconfirmed'],
  ['published', undefined],
])('a board that is %s is marked %s', (kind, mark) => {
  const scenario = changed('base', ({ layouts }) => Object.assign(layouts[0], { provenance: { kind } }));
  expect(passageAt(bookOf(scenario, { players: 4 }), 'board-source').marks?.[0]).toBe(mark);
});

test.each([
  [{ en: 'Take a card.', es: 'Coge una carta.' }, 'es', 'Coge una carta.', undefined],
  [{ en: 'Take a card.', es: 'Coge una carta.' }, 'ko', 'Take a card.', 'en'],
  [{ fr: 'Prends une carte.' }, 'en', 'Prends une carte.', 'fr'],
  ['Take a card.', 'en', 'Take a card.', undefined],
  ['Take a card.', 'es', 'Take a card.', 'en'],
  ['Coge una carta.', 'es', 'Coge una carta.', undefined],
  ['카드를 받습니다.', 'en', '카드를 받습니다.', 'ko'],
])('the text %j on a page in %s reads %j, flagged as %s', (text, language, shown, lang) => {
  const book = bookOf(withOverlay({ rules: [{ ...gift, text }] }), {}, language);
  expect(sectionAt(book, 'rule.house.gift').blocks).toEqual([{ kind: 'paragraph', text: shown, lang }]);
});
