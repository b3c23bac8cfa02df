import { describe, expect, test } from 'vitest';
import { ask } from '../../../overlay/testing/probe.ts';
import { asked, BEFORE_ROLL, idle, NORTH, onBareLand, ready, realm } from '../../../testing/knightly.ts';
import { position } from '../../../testing/match.ts';
import {
  choose,
  city,
  dice,
  discard,
  endTurn,
  improve,
  pass,
  playCard,
  promote,
  road,
  wall,
} from '../../../testing/moves.ts';
import { corners, LINE, Z } from '../../../testing/places.ts';

describe('the Alchemist', () => {
  const alchemy = (red, yellow, seats = [{}]) =>
    position(realm({ '0,0': 'hills 8' }), [{ ...seats[0], cards: ['alchemist', 'alchemist'] }, ...seats.slice(1)], {
      ...BEFORE_ROLL,
      deck: ['spy'],
    }).play(playCard('alchemist'), choose(red), choose(yellow));
  const gate = { type: 'roll', event: 'politics' };

  test('is played only before the roll, and only one', () => {
    expect(onBareLand([{ cards: ['alchemist'] }]).refusal(playCard('alchemist'))).toBe('alreadyRolled');
    expect(alchemy(2, 6).game.legalMoves()).toEqual([{ type: 'roll' }]);
  });

  test('sets both dice for everybody, and its red die decides the draws', () => {
    const seats = [{}, { settlements: [Z[5]], improvements: { politics: 1 } }];
    const [low, high] = [alchemy(2, 6, seats), alchemy(6, 2, seats)].map((match) => match.play(gate).view.seats[1]);
    expect([low.hand, low.cards, high.hand, high.cards]).toEqual([{ brick: 1 }, ['spy'], { brick: 1 }, []]);
  });

  test('may choose a 7, leaves the event die to chance, and holds for one roll', () => {
    const match = alchemy(3, 4, [{}, { hand: { ore: 8 } }]);
    expect(match.refusal(dice(1, 1))).toBe('impossibleOutcome');
    match.play({ type: 'roll', event: 'ship' });
    expect([asked(match), match.view.knightly.barbarians.position]).toEqual([['discard', 1], 1]);
    expect(match.play(discard({ ore: 4 }), endTurn).refusal(dice(1, 1))).toBeNull();
  });
});

describe('the Crane', () => {
  const builder = (more) =>
    onBareLand([{ cities: [Z[0]], cards: ['crane', 'crane'], ...more }]).play(playCard('crane'));

  test('takes one commodity off one improvement, so that the first level is free', () => {
    const match = builder({ hand: { paper: 2 } }).play(improve('science'));
    expect(match.each('hand')[0]).toEqual({ paper: 2 });
    expect(match.play(improve('science')).each('hand')[0]).toEqual({});
  });

  test('is one to an improvement', () => {
    const match = builder({ improvements: { science: 1 }, hand: { paper: 3 } }).play(playCard('crane'));
    expect(match.play(improve('science')).each('hand')[0]).toEqual({ paper: 2 });
    expect(match.play(improve('science')).each('hand')[0]).toEqual({});
  });

  test('lapses with the turn', () => {
    expect(builder().passTo(0).play(dice(1, 1)).refusal(improve('science'))).toBe('cannotPay');
  });

  test('waives no other condition, and makes no city cheaper', () => {
    const seat = { metropolises: { trade: Z[0] }, improvements: { science: 3 }, settlements: [Z[4]] };
    const match = builder({ ...seat, hand: { paper: 4, ore: 2, grain: 2 } });
    expect([match.refusal(improve('science')), match.refusal(city(Z[4]))]).toEqual(['needsFreeCity', 'cannotPay']);
  });
});

describe('the Engineer', () => {
  const engineer = (walls) => onBareLand([{ cities: NORTH, settlements: [Z[0]], walls, cards: ['engineer'] }]);

  test('builds one free wall, under a city that has none', () => {
    const match = engineer([NORTH[0]]).play(playCard('engineer'));
    expect(match.places('wall')).toEqual(NORTH.slice(1));
    expect([asked(match.play(wall(NORTH[1])))[0], match.at(NORTH[1]).wall]).toEqual(['main', true]);
  });

  test('builds no fourth', () => {
    expect(engineer(NORTH.slice(1)).refusal(playCard('engineer'))).toBe('noEffect');
  });
});

describe('the Inventor', () => {
  const numbers = [2, 3, 6, 8, 9, 11, 12];
  const board = realm(Object.fromEntries(numbers.map((number, index) => [`${index - 3},0`, `hills ${number}`])));
  const inventor = () =>
    position(board, [{ cards: ['inventor'], settlements: [Z[1]] }], { robber: '1,0' }).play(playCard('inventor'));

  test('moves any number but 2, 6, 8 and 12', () => {
    const match = inventor();
    expect([match.choices, match.refusal(choose('0,0'))]).toEqual([['-2,0', '1,0', '2,0'], 'notACandidate']);
    expect(match.play(choose('1,0')).choices).toEqual(['-2,0', '2,0']);
  });

  test('swaps two, even under the robber, who stays; and the hexes pay on their new numbers', () => {
    const match = inventor().play(choose('1,0'), choose('-2,0'));
    expect(match.view.board).toMatchObject({ hexes: { '1,0': { number: 3 }, '-2,0': { number: 9 } }, robber: '1,0' });
    expect(match.play(endTurn, dice(4, 5)).each('hand')[0]).toEqual({ brick: 1 });
  });
});

describe.each([
  ['irrigation', 'fields', 'grain'],
  ['mining', 'mountains', 'ore'],
])('%s', (card, terrain, resource) => {
  const board = realm({ '0,0': `${terrain} 8`, '0,-1': `${terrain} 5`, '2,0': `${terrain} 4`, '1,-1': 'forest 3' });
  const seat = { cities: [Z[5]], settlements: [corners('0,0').S], knights: [ready(Z[9])], cards: [card] };
  const gain = (rival, more) => position(board, [seat, rival], more).play(playCard(card)).each('hand')[0];

  test('gives two cards for each such hex beside a building, whatever the buildings, and under the robber too', () => {
    expect([gain({}), gain({}, { robber: '0,0' })]).toEqual([{ [resource]: 4 }, { [resource]: 4 }]);
  });

  test('gives what a short bank has', () => {
    expect(gain({ hand: { [resource]: 16 } })).toEqual({ [resource]: 3 });
  });
});

describe('Medicine', () => {
  const doctor = (more, options) =>
    onBareLand([{ settlements: [Z[0], Z[4]], cards: ['medicine'], hand: { ore: 4, grain: 2 }, ...more }], { options });

  test('makes one city for two ore and one grain', () => {
    const match = doctor().play(playCard('medicine'), choose(Z[4]));
    expect([match.at(Z[4]).piece, match.each('hand')[0]]).toEqual(['city', { ore: 2, grain: 1 }]);
    expect(match.refusal(city(Z[0]))).toBe('cannotPay');
  });

  test('ends the trading, where all of it comes before building', () => {
    const trade = { type: 'bankTrade', give: { wool: 4 }, get: { brick: 1 } };
    const match = doctor({ hand: { ore: 2, grain: 1, wool: 4 } }, { tradeAfterBuilding: false });
    expect(match.refusal(trade)).toBeNull();
    expect(match.play(playCard('medicine'), choose(Z[4])).refusal(trade)).toBe('tradingClosed');
  });

  test('needs that price, and a city in stock', () => {
    for (const lack of [{ hand: { ore: 1, grain: 2 } }, { cities: NORTH }])
      expect(doctor(lack).refusal(playCard('medicine'))).toBe('noEffect');
  });
});

describe('Road Building', () => {
  const builder = (options) =>
    onBareLand([{ settlements: [Z[0]], cards: ['roadBuilding'] }], { options }).play(playCard('roadBuilding'));

  test('places two free roads, the second beyond the first', () => {
    const match = builder().play(road(LINE[0]), road(LINE[1]));
    expect([match.each('routeLength')[0], match.refusal(road(LINE[2]))]).toEqual([2, 'cannotPay']);
  });

  test('places one when only one is left', () => {
    expect(asked(builder({ 'pieces.road': 1 }).play(road(LINE[0])))).toEqual(['main', 0]);
  });
});

describe('the Smith', () => {
  const smith = (knights, politics = 0) =>
    onBareLand([{ knights, improvements: { politics }, cards: ['smith'], hand: { wool: 1, ore: 1 } }]);
  const strengths = (match) => ask(match, 'knights.map(k => k.strength)');

  test('promotes two different knights for free', () => {
    const match = smith([idle(Z[0]), ready(Z[2])], 3).play(playCard('smith'), choose(Z[0]));
    expect(match.choices).toEqual([Z[2]]);
    expect([strengths(match.play(choose(Z[2]))), match.each('handSize')[0]]).toEqual([[2, 2], 2]);
    expect(match.refusal(promote(Z[0]))).toBe('alreadyPromoted');
  });

  test('may stop after one', () => {
    expect(strengths(smith([idle(Z[0]), idle(Z[2])]).play(playCard('smith'), choose(Z[0]), pass))).toEqual([2, 1]);
  });

  test('needs the Fortress for a mighty knight, and skips one promoted this turn', () => {
    expect(
      smith([idle(Z[0], 2), idle(Z[2])])
        .play(promote(Z[2]))
        .refusal(playCard('smith')),
    ).toBe('noEffect');
  });

  test('works one after the other, so that the first may free the piece for the second', () => {
    const match = smith([idle(Z[0]), idle(Z[2], 2), idle(Z[4], 2)], 3).play(playCard('smith'));
    expect(match.choices).toEqual([Z[2], Z[4]].sort());
    expect(strengths(match.play(choose(Z[2]), choose(Z[0])))).toEqual([2, 3, 2]);
  });
});
