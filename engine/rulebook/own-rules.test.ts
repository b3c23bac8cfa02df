import { describe, expect, test } from 'vitest';
import { anchorsOf, bookOf, bundled, linesAt, linksIn, passageAt, textAt, withOverlay } from './testing/books.ts';

const KNIGHTLY = { players: 4, with: ['cities-and-knights'] };

describe('an overlay’s rules', () => {
  const pick = [{ pick: 1 }];

  test.each([
    ['startingCards', 'starting-cards', 'earns 1 resource card for each'],
    ['discardsOnSeven', 'discard', 'returns half'],
    ['robberOnSeven', 'rob', 'must then move the robber'],
    ['knightCard', 'card-knight', 'Move the robber'],
    ['roadBuildingCard', 'card-road-building', 'for free'],
    ['yearOfPlentyCard', 'card-year-of-plenty', 'Take any 2'],
    ['monopolyCard', 'card-monopoly', 'Name a resource'],
  ])('replacing %s', (replace, anchor, standard) => {
    const rule = { id: 'gift', title: 'A gift', text: 'Take a card.', replace, do: pick };
    const rules = [{ anchor: 'rule.house.gift', title: 'A gift' }];
    const text = expect.stringContaining(standard);
    const always = bookOf(withOverlay({ rules: [rule] }));
    expect(passageAt(always, anchor)).toMatchObject({
      text,
      replaced: true,
      changes: [{ label: 'Follow instead:', rules }],
    });
    expect(linksIn(always).map((link) => link.anchor)).toContain(anchor);
    const sometimes = passageAt(bookOf(withOverlay({ rules: [{ ...rule, if: 'seat.points < 3' }] })), anchor);
    expect(sometimes).toMatchObject({ text, changes: [{ label: 'In some cases, follow instead:', rules }] });
    expect(sometimes.replaced).toBeUndefined();
  });

  test('that replace the robber’s work show the standard rule even with no robber, and drop its finer points', () => {
    const book = bookOf(bundled('desert-dragons'));
    expect(passageAt(book, 'card-knight')).toMatchObject({
      replaced: true,
      text: expect.stringContaining('Move the robber'),
    });
    expect(anchorsOf(book)).not.toContain('knight-before-roll');
  });

  test.each([
    [{ forbid: 'build', if: "piece == 'city' && via != 'founding'" }, ['city', 'card-medicine']],
    [
      { forbid: 'build', if: "piece == 'road' && via == 'founding'" },
      ['set-up.round-1', 'set-up.round-2', 'starting-road', 'starting-ship'],
    ],
    [{ forbid: 'playCard', if: "card == 'spy'" }, ['card-spy']],
    [{ forbid: 'playCard', if: 'seat.points > 5' }, ['progress-play']],
    [{ adjust: 'production', to: 0 }, ['collect']],
  ])('such as %j are linked from %j alone', (shape, expected) => {
    const overlay = { rules: [{ id: 'ban', title: 'The ban', text: 'No.', ...shape }] };
    const book = bookOf(withOverlay(overlay, 'treasure-islands'), KNIGHTLY);
    expect(
      anchorsOf(book).filter((anchor) => JSON.stringify(passageAt(book, anchor) ?? '').includes('house.ban')),
    ).toEqual(expected);
  });

  test('are linked from the standard rules that they change', () => {
    const book = bookOf(
      withOverlay({
        rules: [
          { id: 'deep-pockets', text: 'Hold more.', adjust: 'handLimit', to: 'value + 2' },
          {
            id: 'dusk',
            title: 'Dusk',
            text: 'It ends.',
            when: 'turnEnded',
            do: [{ if: 'true', do: [{ endGame: 'seat' }] }],
          },
          { id: 'beg', action: 'Beg for a card', text: 'Take a card.', phase: 'roll', do: pick },
        ],
      }),
    );
    expect(textAt(book, 'seven')).toContain('Each picks which. Changed by: Deep pockets');
    expect(textAt(book, 'winning')).toContain('See also: Dusk');
    expect(book.target.changes[0].rules).toEqual([{ anchor: 'rule.house.dusk', title: 'Dusk' }]);
    expect(linesAt(book, 'turn')[1]).toContain('See also: Beg for a card');
  });

  test.each([
    ["piece == 'road' && seat.points > 2", []],
    ["piece != 'ship' && via != 'founding'", []],
    ["(piece == 'road' || piece == 'ship') && seat.points > 2", ['ship']],
    ["piece == 'road' || seat.points > 2", ['set-up', 'ship']],
  ])('that forbid building if %s are linked from %j', (condition, expected) => {
    const rules = [{ id: 'ban', title: 'The ban', text: 'No.', forbid: 'build', if: condition }];
    const book = bookOf(withOverlay({ rules }, 'treasure-islands'));
    expect(['set-up', 'ship'].filter((anchor) => textAt(book, anchor).includes('The ban'))).toEqual(expected);
  });

  test('fill in options by their labels, and leave other braces and markup as written', () => {
    const scenario = withOverlay({
      options: {
        goods: { type: 'resource', default: 'wool' },
        where: { type: 'area', default: 'island' },
        rolls: { type: 'numbers', default: [2, 12] },
      },
      rules: [{ id: 'a', text: "{goods} on {where} at {rolls}, <b>{other}</b> it's #1", when: 'turnEnded', do: pick }],
    });
    expect(linesAt(bookOf(scenario), 'rule.house.a')[1]).toBe("Wool on The island at 2 and 12, <b>{other}</b> it's #1");
  });
});

test.each([
  ['enchanted-land', 'knight-link', 'The ships may sail on'],
  ['enchanted-land', 'knight-displace', 'No other way in'],
  ['enchanted-land', 'open-ship', 'The ships may sail on'],
  ['enchanted-land', 'knights-sail', 'No other way in'],
  ['enchanted-land', 'knight-act', 'Fighting a dragon'],
  ['enchanted-land', 'card-medicine', 'No cities'],
  ['great-canal', 'harbor-access', 'Knights at harbors'],
  ['great-canal', 'starting-cards', 'Drought'],
  ['great-canal', 'collect', 'Drought'],
  ['great-canal', 'card-irrigation', 'Drought'],
  ['great-canal', 'card-inventor', 'Drought'],
  ['great-canal', 'gold-field', 'Gathering gold'],
  ['great-canal', 'settle-from-ship', 'No building on the islets'],
  ['great-canal', 'knights-sail', 'Knights come from home'],
  ['great-canal', 'card-warlord', 'Digging'],
  ['desert-dragons', 'settlement', 'Building from a blocked road'],
  ['into-the-unknown', 'before-rolling', 'Two treasures: a harbor'],
])('in %s, the standard rule %s points to its exception', (id, anchor, title) => {
  expect(textAt(bookOf(bundled(id)), anchor)).toContain(title);
});

test('the order of a roll points to a move that a scenario allows before it', () => {
  expect(textAt(bookOf(bundled('into-the-unknown'), KNIGHTLY), 'roll-order')).toContain('Two treasures: a harbor');
});

test('a played Knight stays face up only where there is a Largest Army to count it for', () => {
  expect(textAt(bookOf(bundled('base')), 'play-card')).toContain('stays face up');
  expect(textAt(bookOf(bundled('desert-dragons')), 'play-card')).not.toContain('stays face up');
});

test('a knight closes a ring of ships as a building does, where there are knights', () => {
  const textWith = (setup) => textAt(bookOf(bundled('treasure-islands'), setup), 'ship-loops');
  expect([textWith(KNIGHTLY), textWith({})].map((text) => text.includes('knight'))).toEqual([true, false]);
});

test.each([
  ['en', 'Keep it in'],
  ['es', 'Deja esta ficha en'],
  ['ko', ': 1개를 '],
])('in %s, set-up speaks of a single token as one', (language, words) => {
  const scenario = withOverlay({ tokens: { crown: { title: 'Crown', faces: { crown: { count: 1 } } } } });
  const text = textAt(bookOf(scenario, {}, language), 'set-up.token.crown');
  expect([text.includes(words), text.includes('모두')]).toEqual([true, false]);
});

test('dragons block no ship, so the rule for ships points to no exception', () => {
  expect(passageAt(bookOf(bundled('desert-dragons')), 'ship').changes).toBeUndefined();
});
