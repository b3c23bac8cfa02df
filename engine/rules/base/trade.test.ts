import { describe, expect, test } from 'vitest';
import { position, RICH } from '../../testing/match.ts';
import { accept, bankTrade, decline, offer, settlement } from '../../testing/moves.ts';
import { corners } from '../../testing/places.ts';
import { island } from '../../testing/scenarios.ts';

const C = corners('3,0');
const atHarbor = (kind, pieces = { settlements: [C.NE] }, more = {}) =>
  position(island({}, { layout: { harbors: { '3,0,E': kind } } }), [{ ...pieces, hand: RICH }], more);
/** The listed price of a brick, in ore and in wool. */
const rates = (match) => {
  const given = Object.assign(
    {},
    ...match
      .legal('bankTrade')
      .filter(({ get }) => get.brick)
      .map(({ give }) => give),
  );
  return [given.ore, given.wool];
};

describe('the bank', () => {
  const holding = (hand, other = {}) => position(island(), [{ hand }, { hand: other }]);

  test('gives one card for four of a kind', () => {
    const match = holding({ ore: 5 }).play(bankTrade({ ore: 4 }, { wool: 1 }));
    expect(match.each('hand')[0]).toEqual({ ore: 1, wool: 1 });
    expect(match.view.bank).toMatchObject({ ore: 18, wool: 18 });
  });

  test.each([
    [{ ore: 3 }, { wool: 1 }, 'wrongRate'],
    [{ ore: 5 }, { wool: 1 }, 'wrongRate'],
    [{ ore: 2, grain: 2 }, { wool: 1 }, 'wrongRate'],
    [{ ore: 4 }, { wool: 2 }, 'wrongRate'],
    [{ ore: 8 }, { wool: 1 }, 'wrongRate'],
    [{ ore: 4 }, { ore: 1 }, 'sameResource'],
    [{ ore: 4 }, {}, 'gift'],
    [{}, { wool: 1 }, 'gift'],
    [{ grain: 4 }, { wool: 1 }, 'cannotPay'],
    [{ ore: 4 }, { brick: 1 }, 'bankLacks'],
  ])('refuses %o for %o', (give, get, reason) => {
    expect(holding({ ore: 8, grain: 3 }, { brick: 19 }).refusal(bankTrade(give, get))).toBe(reason);
  });

  test('trades only with the player on turn', () => {
    expect(holding({}, { ore: 4 }).refusal(bankTrade({ ore: 4 }, { wool: 1 }), 1)).toBe('notYourDecision');
  });

  test('makes several trades in one move, each at its own rate', () => {
    const match = atHarbor('ore').play(bankTrade({ ore: 4, wool: 4 }, { brick: 2, grain: 1 }));
    expect(match.each('hand')[0]).toEqual({ lumber: 6, brick: 8, wool: 2, grain: 7, ore: 2 });
  });

  test('makes all of several trades or none', () => {
    const match = holding({ ore: 8 }, { brick: 18 });
    expect(match.refusal(bankTrade({ ore: 8 }, { brick: 2 }))).toBe('bankLacks');
    expect(() => match.play(bankTrade({ ore: 12 }, { wool: 3 }))).toThrow(/does not have the cards/);
    expect(match.each('hand')[0]).toEqual({ ore: 8 });
  });
});

describe('a harbor', () => {
  test.each([
    ['a settlement on one end', { settlements: [C.NE] }, [3, 3]],
    ['a city on the other end', { cities: [C.SE] }, [3, 3]],
    ['no road along it', { settlements: [C.N], roads: ['3,0,NE', '3,0,E'] }, [4, 4]],
  ])('serves %s', (_name, pieces, expected) => {
    expect(rates(atHarbor('generic', pieces))).toEqual(expected);
  });

  test('of one resource takes two of it, and betters no other rate', () => {
    const match = atHarbor('ore');
    expect(rates(match)).toEqual([2, 4]);
    expect(match.refusal(bankTrade({ wool: 2 }, { ore: 1 }))).toBe('wrongRate');
    expect([3, 4].map((ore) => match.refusal(bankTrade({ ore }, { wool: 1 })))).toEqual(['wrongRate', null]);
  });

  test('does not serve a rival', () => {
    const match = position(island(), [{ hand: RICH }, { settlements: [C.NE] }], { harbors: { '3,0,E': 'ore' } });
    expect(rates(match)).toEqual([4, 4]);
  });

  test('works on the turn it is settled', () => {
    expect(rates(atHarbor('ore', { roads: ['3,0,NE'] }).play(settlement(C.NE)))).toEqual([2, 4]);
  });

  test('and the bank follow the rates of the scenario', () => {
    const options = { 'tradeRates.bank': 6, 'tradeRates.generic': 5, 'tradeRates.special': 1 };
    expect(['ore', 'generic'].map((kind) => rates(atHarbor(kind, undefined, { options })))).toEqual([
      [1, 6],
      [5, 5],
    ]);
  });
});

describe('players', () => {
  const HANDS = [{ ore: 3 }, { wool: 2 }, { wool: 1, grain: 1 }];
  const table = (more) =>
    position(
      island(),
      HANDS.map((hand) => ({ hand, cards: ['knight'] })),
      more,
    );

  test('swap any cards that both agree on, in the open and as often as they like', () => {
    const match = table().play(offer({ ore: 1 }, { wool: 1, grain: 1 }, 2));
    expect(match.game.view(1).decision).toEqual({
      kind: 'trade',
      seats: [2],
      offer: { from: 0, give: { ore: 1 }, get: { wool: 1, grain: 1 } },
    });
    expect(match.refusal(accept, 0)).toBe('notYourDecision');
    match.play(accept, offer({ ore: 2 }, { wool: 1 }, 1), accept);
    expect(match.each('hand')).toEqual([{ wool: 2, grain: 1 }, { wool: 1, ore: 2 }, { ore: 1 }]);
  });

  test('may counter an offer, to its maker alone and by the same rules', () => {
    const match = table().play(offer({ ore: 1 }, { wool: 1 }));
    expect(match.refusal(offer({ wool: 1 }, { grain: 1 }, 2))).toBe('wrongPartner');
    expect(match.refusal(offer({ wool: 3 }, { ore: 2 }))).toBe('cannotPay');
    expect(match.refusal(offer({}, { ore: 2 }))).toBe('gift');
    expect(match.refusal(offer({ wool: 1 }, { ore: 2 }), 2)).toBe('notYourDecision');
    match.play(offer({ wool: 1 }, { ore: 3 }));
    expect(match.decision).toMatchObject({ seats: [0], offer: { from: 1, give: { wool: 1 }, get: { ore: 3 } } });
    match.play(offer({ ore: 2 }, { wool: 1 }), decline);
    expect(match.decision).toMatchObject({ seats: [2], offer: { from: 0, give: { ore: 1 }, get: { wool: 1 } } });
    expect(match.each('hand')).toEqual(HANDS);
  });

  test('are not asked about an offer once a counter-offer to it is accepted', () => {
    const match = table().play(offer({ ore: 1 }, { wool: 1 }), offer({ wool: 1 }, { ore: 3 }), accept);
    expect(match.decision).toMatchObject({ kind: 'main', seats: [0] });
    expect(match.each('hand')).toEqual([{ wool: 1 }, { wool: 1, ore: 3 }, HANDS[2]]);
  });

  test('answer an open offer in turn, and only the first to accept trades', () => {
    const open = () => table().play(offer({ ore: 1 }, { wool: 1 }));
    expect(open().play(accept).each('hand')).toEqual([{ ore: 2, wool: 1 }, { wool: 1, ore: 1 }, HANDS[2]]);
    expect(open().play(decline, accept).each('hand')).toEqual([{ ore: 2, wool: 1 }, HANDS[1], { grain: 1, ore: 1 }]);
    expect(open().play(decline, decline).each('hand')).toEqual(HANDS);
    expect(open().play(accept).decision).toEqual({ kind: 'main', seats: [0] });
  });

  test('who lack the cards are still asked, and can only decline', () => {
    const match = table().play(offer({ ore: 1 }, { grain: 1 }));
    expect([match.game.decider, match.game.legalMoves(), match.refusal(accept)]).toEqual([1, [decline], 'cannotPay']);
  });

  test('may counter, and the player on turn answers', () => {
    const match = table()
      .play(offer({ ore: 1 }, { wool: 2 }, 1), decline)
      .playAs(1, offer({ wool: 2 }, { ore: 2 }));
    expect(match.decision.seats).toEqual([0]);
    expect(match.play(accept).each('hand')).toEqual([{ wool: 2, ore: 1 }, { ore: 2 }, HANDS[2]]);
    expect(match.decision).toEqual({ kind: 'main', seats: [0] });
  });

  test('never trade past the player on turn, nor with themselves or an empty seat', () => {
    expect(table().refusal(offer({ wool: 1 }, { grain: 1 }, 2), 1)).toBe('wrongPartner');
    expect(
      table()
        .playAs(1, offer({ wool: 1 }, { grain: 1 }))
        .play(decline).decision.kind,
    ).toBe('main');
    expect([0, 3].map((to) => table().refusal(offer({ ore: 1 }, { wool: 1 }, to)))).toEqual([
      'wrongPartner',
      'wrongPartner',
    ]);
  });

  test.each([
    [{ ore: 1 }, {}, 'gift'],
    [{ ore: 0 }, { wool: 1 }, 'gift'],
    [{ ore: 2 }, { ore: 1, wool: 1 }, 'sameResource'],
    [{ ore: 4 }, { wool: 1 }, 'cannotPay'],
    [{ ore: -1 }, { wool: 1 }, 'malformed'],
    [{ knight: 1 }, { wool: 1 }, 'malformed'],
  ])('cannot offer %o for %o', (give, get, reason) => {
    expect(table().refusal(offer(give, get))).toBe(reason);
  });

  test('cannot propose before the roll', () => {
    expect(table({ phase: 'roll' }).refusal(offer({ wool: 1 }, { ore: 1 }), 1)).toBe('rollFirst');
  });

  test('do not trade in a scenario that says so', () => {
    expect(table({ options: { playerTrades: false } }).refusal(offer({ ore: 1 }, { wool: 1 }))).toBe('notInPlay');
  });
});

test('offers that are declined do not use up the moves of a turn', () => {
  const match = position(island(), [{ hand: { ore: 1 } }, { hand: { wool: 1 } }]);
  const ask = offer({ ore: 1 }, { wool: 1 }, 1);
  for (let times = 0; times < 1001; times++) match.play(ask, decline);
  expect(match.play(ask, accept).each('hand')[0]).toEqual({ wool: 1 });
});
