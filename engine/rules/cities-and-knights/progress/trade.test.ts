import { describe, expect, test } from 'vitest';
import { asked, onBareLand, realm } from '../../../testing/knightly.ts';
import { position } from '../../../testing/match.ts';
import { bankTrade, choose, dice, endTurn, exchange, pass, playCard } from '../../../testing/moves.ts';
import { corners, Z } from '../../../testing/places.ts';

const passed = (match, viewer) => match.entries('cardPassed', viewer).map(({ resource }) => resource);

describe('the Commercial Harbor', () => {
  const harbor = () =>
    onBareLand([
      { cards: ['commercialHarbor', 'commercialHarbor'], hand: { ore: 3, wool: 4 } },
      { hand: { paper: 1, coin: 2, brick: 1 } },
      { hand: { brick: 1 } },
    ]).play(playCard('commercialHarbor'));

  test("trades a resource for a commodity of the other's choice, at any time in the turn", () => {
    const match = harbor().play(bankTrade({ wool: 4 }, { grain: 1 }), exchange(1, 'grain'));
    expect([asked(match), match.choices]).toEqual([
      ['commodityInReturn', 1],
      ['coin', 'paper'],
    ]);
    expect(match.refusal(pass)).toBe('mustChoose');
    expect(match.play(choose('coin')).each('hand').slice(0, 2)).toEqual([
      { ore: 3, coin: 1 },
      { paper: 1, coin: 1, brick: 1, grain: 1 },
    ]);
  });

  test('offers its resource face down, and tells only the two what changed hands', () => {
    const [ore, wool] = ['ore', 'wool'].map((resource) => harbor().play(exchange(1, resource)));
    expect([ore.game.view(1), ore.log]).toEqual([wool.game.view(1), wool.log]);
    ore.play(choose('coin'));
    expect([0, 1, 2].map((viewer) => passed(ore, viewer))).toEqual([
      ['ore', 'coin'],
      ['ore', 'coin'],
      [undefined, undefined],
    ]);
  });

  test('gets its resource back from a player with no commodity, and that offer is spent', () => {
    const match = harbor().play(exchange(2, 'ore'));
    expect([match.each('hand')[0].ore, match.refusal(exchange(2, 'ore'))]).toEqual([3, 'noExchangeLeft']);
  });

  test('allows one offer to each opponent for each card, of a resource that is held', () => {
    const match = harbor();
    expect([match.refusal(exchange(0, 'ore')), match.refusal(exchange(1, 'grain'))]).toEqual([
      'noExchangeLeft',
      'cannotPay',
    ]);
    match.play(playCard('commercialHarbor'), exchange(1, 'ore'), choose('coin'), exchange(1, 'ore'), choose('coin'));
    expect(match.refusal(exchange(1, 'ore'))).toBe('noExchangeLeft');
  });

  test('may skip opponents, and lapses with the turn', () => {
    expect(harbor().play(endTurn, dice(1, 1)).refusal(exchange(2, 'brick'))).toBe('noExchangeLeft');
  });
});

describe('the Master Merchant', () => {
  const master = (hand) =>
    onBareLand([
      { cards: ['masterMerchant'], defenderPoints: 1 },
      { defenderPoints: 2, hand },
      { defenderPoints: 1, hand: { ore: 1 } },
    ]).play(playCard('masterMerchant'));

  test('takes any two cards from an opponent with more points', () => {
    const match = master({ coin: 2, wool: 1 });
    expect(match.choices).toEqual([1]);
    match.play(choose(1), choose('coin'), choose('wool'));
    expect([match.each('hand')[0], asked(match)[0]]).toEqual([{ coin: 1, wool: 1 }, 'main']);
  });

  test('takes a lone card', () => {
    expect(asked(master({ coin: 1 }).play(choose(1), choose('coin')))[0]).toBe('main');
  });

  test('shows the hand to its player alone', () => {
    const match = master({ coin: 2, wool: 1 }).play(choose(1));
    expect([0, 2, 'public'].map((viewer) => match.game.view(viewer).decision.shown)).toEqual([
      { seat: 1, hand: { coin: 2, wool: 1 } },
      undefined,
      undefined,
    ]);
    expect(['coin', 'ore'].map((good) => match.refusal(choose(good), 2))).toEqual([
      'notYourDecision',
      'notYourDecision',
    ]);
    expect(passed(match.play(choose('coin')), 2)).toEqual([undefined]);
  });
});

describe('the Merchant', () => {
  const board = realm({ '0,0': 'forest 8', '0,-1': 'sea' });
  const hand = { lumber: 4, paper: 2 };
  const seats = [
    { settlements: [Z[5]], cards: ['merchant', 'merchant'], hand },
    { settlements: [corners('0,0').S], cards: ['merchant'], hand },
  ];
  const placed = (hex, more) => position(board, seats, more).play(playCard('merchant'), choose(hex));
  const TWO_LUMBER = bankTrade({ lumber: 2 }, { coin: 1 });

  test("goes on land beside one's own building", () => {
    expect(position(board, seats).play(playCard('merchant')).choices).toEqual(['0,0', '1,-1']);
  });

  test("is worth a point, and trades its hex's resource two for one at once, but not the commodity", () => {
    const match = placed('0,0').play(TWO_LUMBER);
    expect([match.each('points'), match.view.board.merchant]).toEqual([[2, 1, 0], { at: '0,0', seat: 0 }]);
    expect(match.refusal(bankTrade({ paper: 2 }, { coin: 1 }))).toBe('wrongRate');
  });

  test('serves only its controller, until another plays the card', () => {
    const match = placed('0,0').play(endTurn, dice(1, 1));
    expect(match.refusal(TWO_LUMBER)).toBe('wrongRate');
    expect(match.play(playCard('merchant'), choose('0,0'), TWO_LUMBER).each('points')).toEqual([1, 2, 0]);
    expect(match.passTo(0).play(dice(1, 1)).refusal(TWO_LUMBER)).toBe('wrongRate');
  });

  test('moves with a new card; on a desert it keeps the point and gives no rate', () => {
    const match = placed('0,0').play(playCard('merchant'), choose('1,-1'));
    expect([match.each('points')[0], match.refusal(TWO_LUMBER)]).toEqual([2, 'wrongRate']);
  });

  test('shares a hex with the robber, and neither minds', () => {
    const match = placed('0,0', { robber: '0,0' }).play(TWO_LUMBER, endTurn, dice(4, 4));
    expect(match.each('hand')[0]).toEqual({ lumber: 2, paper: 2, coin: 1 });
  });
});

describe('the Merchant Fleet', () => {
  test.each(['wool', 'cloth'])('trades %s two for one, as often as wished, for the rest of the turn', (good) => {
    const hand = { [good]: 6, ore: 2 };
    const trade = bankTrade({ [good]: 2 }, { coin: 1 });
    const match = onBareLand([{ cards: ['merchantFleet'], hand }, { hand }]);
    match.play(playCard('merchantFleet'), choose(good), trade, trade);
    expect(match.refusal(bankTrade({ ore: 2 }, { coin: 1 }))).toBe('wrongRate');
    expect(match.play(endTurn, dice(1, 1)).refusal(trade)).toBe('wrongRate');
    expect(match.passTo(0).play(dice(1, 1)).refusal(trade)).toBe('wrongRate');
  });
});

describe('a monopoly', () => {
  const monopoly = (card) =>
    onBareLand([{ cards: [card] }, { hand: { ore: 3, coin: 3 } }, { hand: { ore: 1, coin: 1 } }, {}], {
      players: 4,
    }).play(playCard(card));

  test('of a resource takes two from each opponent, or the one that they have', () => {
    const match = monopoly('resourceMonopoly');
    expect(match.choices).toEqual(['brick', 'grain', 'lumber', 'ore', 'wool']);
    expect(match.play(choose('ore')).each('hand')).toEqual([{ ore: 3 }, { ore: 1, coin: 3 }, { coin: 1 }, {}]);
  });

  test('of a commodity takes one from each', () => {
    const match = monopoly('tradeMonopoly');
    expect(match.choices).toEqual(['cloth', 'coin', 'paper']);
    expect(match.play(choose('coin')).each('hand')).toEqual([{ coin: 2 }, { ore: 3, coin: 2 }, { ore: 1 }, {}]);
  });
});
